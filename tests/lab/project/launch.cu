#include "scale.h"

__global__ void scale_all(float* values) { values[threadIdx.x] = scaled(values[threadIdx.x]); }

int launch(float* values) {
  scale_all<<<1, 32>>>(values);
  return cudaGetLastError();
}
