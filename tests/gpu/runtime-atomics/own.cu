// The file's own overloads count their calls, which tells them from the toolkit's.
#include <stdio.h>

__managed__ int calls;
__managed__ double total, in_block, shuffled;
__managed__ float single;

static __device__ double atomicAdd(double* cell, double amount) {
  atomicAdd(&calls, 1);
  return atomicAdd_system(cell, amount);
}

__device__ inline double __shfl_down(double value, unsigned delta, int width = 32) {
  atomicAdd(&calls, 1);
  return __hiloint2double(__shfl_down(__double2hiint(value), delta, width),
                          __shfl_down(__double2loint(value), delta, width));
}

__global__ void add_each() {
  atomicAdd(&shuffled, __shfl_down(threadIdx.x + 0.5, 1));
  atomicAdd(&total, 0.5);
  atomicAdd(&total, 0.25f);
  atomicAdd(&total, 1);
  atomicAdd(&single, 2);
  atomicAdd_block(&in_block, 3.0);
}

bool own_is_called() {
  add_each<<<1, 32>>>();
  cudaDeviceSynchronize();
  printf("%d of 160 calls reached the file's own overloads\n", calls);
  return calls == 160 && total == 56 && single == 64 && in_block == 96 && shuffled == 543;
}
