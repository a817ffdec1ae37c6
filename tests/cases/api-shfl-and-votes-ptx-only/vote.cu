#include <cuda_fp16.h>

#include <cuda/std/functional>

__global__ void vote(__half2* pairs, double* wide, unsigned* out) {
  pairs[threadIdx.x] = __shfl_xor(pairs[threadIdx.x], 1, 16);
  wide[threadIdx.x] = __shfl_up(wide[threadIdx.x], 2);
  out[threadIdx.x] = __ballot(threadIdx.x & 1) + __any(out[0]) + __all(out[1]);
}
