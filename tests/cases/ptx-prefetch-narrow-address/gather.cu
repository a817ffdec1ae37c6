#include <cstdio>

__managed__ int order[4] = {3, 2, 1, 0}, values[4] = {10, 20, 30, 40}, gathered[4];

__global__ void gather() {
  const int from = order[threadIdx.x];
  asm volatile("prefetch.global.L2 [%0];" ::"r"(from));
  gathered[threadIdx.x] = values[from];
}

int main() {
  gather<<<1, 4>>>();
  if (cudaDeviceSynchronize() != cudaSuccess) return 2;
  std::printf("%d %d\n", gathered[0], gathered[3]);
  return gathered[0] != 40 || gathered[3] != 10;
}
