#include <GL/glew.h>
#include <cublas.h>
#include <cuda.h>
#include <cufft.h>
#include <stdio.h>

typedef unsigned short half;
typedef unsigned long long uint64_t;

int gap(unsigned from, unsigned to);

__global__ void add(uint64_t* sum) {
  __constant__ int steps[2] = {3, 4};
  atomicAdd(sum, (uint64_t)steps[threadIdx.x]);
}

inline CUjit_target target_of(CUdevice device) {
  unsigned int total;
  cuDeviceTotalMem(&total, device);
  return total < 1000 ? CU_TARGET_COMPUTE_13 : CU_TARGET_COMPUTE_20;
}

void plan_if_room(cufftHandle plan) {
  unsigned int unused, total;
  cudaMemGetInfo(&unused, &total);
  cufftSetCompatibilityMode(plan, CUFFT_COMPATIBILITY_FFTW_PADDING);
}

int main() { printf("%d %d\n", (int)sizeof(half), gap(2, 5)); }
