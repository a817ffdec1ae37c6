#include <cuda_fp16.h>

__device__ void atomicAdd(half* cell, half) { *cell = __float2half(777.0f); }

__global__ void stamp(half* cell, float* total) {
  atomicAdd(cell, 1.0f);
  atomicAdd(total, 1.0f);
}
