#include <cstdio>
#include <cuda_fp16.h>

__device__ __align__(4) __half cells[2];

__device__ void atomicAdd(__half* address, __half value) {
  const size_t at = reinterpret_cast<size_t>(address);
  unsigned* word = reinterpret_cast<unsigned*>(at & ~size_t(3));
  const unsigned shift = at & 2 ? 16 : 0;
  unsigned old = *word, seen;
  do {
    seen = old;
    const unsigned sum = __half_as_ushort(__hadd(__ushort_as_half(seen >> shift), value));
    old = atomicCAS(word, seen, (seen & ~(0xffffu << shift)) | sum << shift);
  } while (old != seen);
}

__global__ void deposit(float* out, float x) {
  if (threadIdx.x == 0) cells[0] = cells[1] = __float2half(0.0f);
  __syncthreads();
  atomicAdd(&cells[1], __float2half(x));
  __syncthreads();
  atomicAdd(out, __half2float(cells[1]));
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  deposit<<<1, 4>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 32.0f ? 0 : 1;
}
