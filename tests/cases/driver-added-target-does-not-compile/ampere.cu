#include <cstdio>

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
#error "these kernels are written for Ampere"
#endif

__global__ void ampere(float* out, float x) {
  *out = x + 1;
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  ampere<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 3.0f ? 0 : 1;
}
