#include <cstdio>
#include <cuda_fp16.h>

__device__ __half2 operator+(const __half2& a, const __half2& b) { return __hadd2(a, b); }

__global__ void doubled(float* out, float x) {
  const __half2 v = __float2half2_rn(x);
  *out = __high2float(v + v);
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  doubled<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 4.0f ? 0 : 1;
}
