#include <cstdio>
#include <algorithm>

__global__ void larger(float* out, float x) {
  *out = std::max(x, 5.0f);
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  larger<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 5.0f ? 0 : 1;
}
