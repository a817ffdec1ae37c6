#include <cstdio>
#include <cub/warp/warp_reduce.cuh>

static_assert(__cplusplus <= 201703L, "the standard rises no further than needed");

__global__ void total(float* out, float x) {
  using Reduce = cub::WarpReduce<float>;
  __shared__ Reduce::TempStorage scratch;
  const float sum = Reduce(scratch).Sum(x);
  if (threadIdx.x == 0) *out = sum;
}

int main() {
  float *out, got = 0;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  total<<<1, 32>>>(out, 2.0f);
  const cudaError_t launch = cudaGetLastError();
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  std::printf("%s, %g\n", cudaGetErrorString(launch), got);
  return got == 64.0f ? 0 : 1;
}
