#include <cuda_runtime.h>

extern "C" {
int stored_in_c();
int stored_in_cuda();
int asked_in_cuda();
int asked_in_cpp();

const cudaDeviceProp* filled_elsewhere() {
  static cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  return &properties;
}

size_t size_elsewhere() { return sizeof(cudaDeviceProp); }
}

int main() { return stored_in_c() + stored_in_cuda() + asked_in_cuda() + asked_in_cpp() == 4 ? 0 : 1; }
