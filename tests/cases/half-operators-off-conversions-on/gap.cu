#include <cstdio>
#include <cuda_fp16.h>

__global__ void gap(float* out, float x) {
  *out = __half2float(__float2half(x) - __float2half(0.5f));
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  gap<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 1.5f ? 0 : 1;
}
