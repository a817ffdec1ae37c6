#include <cstdio>
#include <cuda_fp16.h>

__global__ void accrue(float* out, float x) {
  __half sum = 0.5f;
  sum += __float2half(x);
  *out = sum;
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  accrue<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 2.5f ? 0 : 1;
}
