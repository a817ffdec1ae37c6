#include <cstdio>

__global__ void dot(float* out, float x) {
  *out = __dp4a(0x01020304, 0x01010101, static_cast<int>(x));
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  dot<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 12.0f ? 0 : 1;
}
