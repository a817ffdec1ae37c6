#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__device__ __half operator*(const __half& a, const __half& b) { return __hmul(a, b); }

__global__ void brain(float* out, float x) {
  const __nv_bfloat16 b = static_cast<__nv_bfloat16>(x);
  *out = static_cast<float>(b) + __half2float(__float2half(x) * __float2half(x));
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  brain<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 6.0f ? 0 : 1;
}
