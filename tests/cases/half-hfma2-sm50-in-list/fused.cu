#include <cstdio>
#include <cuda_fp16.h>

__global__ void fused(float* out, float x) {
  const __half2 v = __float2half2_rn(x);
  *out = __low2float(__hfma2(v, v, v));
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  fused<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 6.0f ? 0 : 1;
}
