#include <cstdio>

__global__ void gather(float* out, float x) {
  const unsigned sum = __reduce_add_sync(0xffffffffu, threadIdx.x);
  if (threadIdx.x == 0) *out = sum * x;
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  gather<<<1, 32>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 992.0f ? 0 : 1;
}
