// Correct code, but under PyTorch's flags __half has no operators.
#include <cuda_fp16.h>

__global__ void add_bias(__half* values, __half bias, int count) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) {
    values[index] = values[index] + bias;
  }
}
