#include <cutil_inline.h>

int expected(int value);

__global__ void scale(int* value) { *value *= FACTOR; }

int main() {
  int value = 7;
  int* on_device;
  cutilSafeCall(cudaMalloc(&on_device, sizeof value));
  cutilSafeCall(cudaMemcpy(on_device, &value, sizeof value, cudaMemcpyHostToDevice));
  scale<<<1, 1>>>(on_device);
  cutilSafeCall(cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost));
  return value == expected(7) ? 0 : 1;
}
