// Prints a checksum for each type, over all four shuffles, all widths and lanes, and whole and partial warps.
#include <cuda_fp16.h>
#include <stdio.h>
#include <string.h>

typedef unsigned long long Bits;

__device__ Bits mixed(Bits bits) {
  bits = (bits ^ (bits >> 31)) * 0x9e3779b97f4a7c15ULL;
  return bits ^ (bits >> 29);
}

template <class T>
__device__ Bits with(Bits sum, T value) {
  Bits bits = 0;
  memcpy(&bits, &value, sizeof value);
  return mixed(sum + bits + sizeof value);
}

template <class T>
__global__ void shuffle(Bits* total, unsigned active) {
  if (threadIdx.x % 32 >= active) {
    return;
  }
  Bits sum = mixed(threadIdx.x + 1);
  T value;
  memcpy(static_cast<void*>(&value), &sum, sizeof value);
  // A thread that has left has no value to give, so no segment reaches beyond the active ones.
  for (int width = 1; width <= static_cast<int>(active); width *= 2) {
    for (int lane = 0; lane < static_cast<int>(active); ++lane) {
      sum = with(sum, __shfl(value, lane, width));
      sum = with(sum, __shfl_up(value, lane, width));
      sum = with(sum, __shfl_down(value, lane, width));
      sum = with(sum, __shfl_xor(value, lane, width));
    }
  }
  sum = with(sum, __shfl(value, 3));
  sum = with(sum, __ballot(sum & 1));
  sum = with(sum, __any(threadIdx.x == 20));
  sum = with(sum, __all(threadIdx.x % 32 < 16));
  atomicAdd(total, sum);
}

template <class T>
bool show(const char* name) {
  Bits *total, result = 0;
  cudaMalloc(&total, sizeof result);
  cudaMemset(total, 0, sizeof result);
  for (unsigned active = 8; active <= 32; active *= 2) {
    shuffle<T><<<1, 64>>>(total, active);
  }
  cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost);
  printf("%s %llx\n", name, result);
  return cudaGetLastError() == cudaSuccess && result != 0;
}

#define SHOW(Type) show<Type>(#Type)

int main() {
  return SHOW(char) && SHOW(short) && SHOW(int) && SHOW(unsigned) && SHOW(float) && SHOW(long) && SHOW(unsigned long) &&
                 SHOW(long long) && SHOW(Bits) && SHOW(double) && SHOW(__half) && SHOW(__half2)
             ? 0
             : 1;
}
