__device__ int twice(int x) { return 2 * x; }
__global__ void fill(int* out) { *out = twice(21); }

extern "C" int compute() {
  int *device, got = 0;
  cudaMalloc(&device, sizeof got);
  fill<<<1, 1>>>(device);
  cudaMemcpy(&got, device, sizeof got, cudaMemcpyDeviceToHost);
  return got;
}
