#include <cstdio>
#include <cuda_fp16.h>

__device__ bool operator<(const __half& a, const __half& b) { return __half2float(a) < __half2float(b); }

__global__ void least(float* out, float x) {
  const __half a = __float2half(x), b = __float2half(-1.0f);
  *out = __half2float(a < b ? a : b);
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  least<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == -1.0f ? 0 : 1;
}
