#include <cstdio>
#include <cuda_fp16.h>

__global__ void invalid(float* out, float x) {
  const float bad = sqrtf(-x);
  *out = (isnan(__float2half(bad)) ? 1 : 0) + (isnan(__float2half(x)) ? 2 : 0) + (isnan(bad) ? 4 : 0);
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  invalid<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 5.0f ? 0 : 1;
}
