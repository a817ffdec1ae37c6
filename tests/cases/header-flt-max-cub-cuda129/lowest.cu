#include <cstdio>
#include <cub/block/block_reduce.cuh>

__global__ void lowest(float* out, float x) {
  *out = fmaxf(-FLT_MAX, -x);
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  lowest<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == -2.0f ? 0 : 1;
}
