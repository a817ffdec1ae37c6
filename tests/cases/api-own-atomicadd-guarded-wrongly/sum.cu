#include <cuda_fp16.h>

#if __CUDA_ARCH__ < 600
static __inline__ __device__ double atomicAdd(double* cell, double amount) {
  asm volatile("pmevent 7;");
  return *cell += amount;
}
#endif

__global__ void sum(double* wide, float* narrow, unsigned* count, __half* small) {
  atomicAdd(wide, *narrow);
  atomicAdd(narrow, 1);
  atomicAdd(count, 1);
#if __CUDA_ARCH__ >= 700
  atomicAdd(small, small[1]);
  atomicAdd_block(wide, 1.0);
#endif
}
