#include <cstdio>
#include <cuda_fp16.h>

__device__ __half operator+(const __half& a, const __half& b) { return __hadd(a, b); }

__global__ void pairs(float* out, float x) {
  const __half2 v = __floats2half2_rn(x, 3.0f);
  const __half2 squares = v * v;
  *out = __half2float(__low2half(squares) + __high2half(squares));
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  pairs<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 13.0f ? 0 : 1;
}
