#include <cstdio>
#include <mutex>

std::timed_mutex launch_lock;

__global__ void swing(float* out, float x) {
  *out = sinpif(x / 4) - cospif(x / 2);
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  swing<<<1, 1>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 2.0f ? 0 : 1;
}
