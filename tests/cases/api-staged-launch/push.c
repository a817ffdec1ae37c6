#include <cuda_runtime_api.h>

void push(const void* bytes, size_t size, size_t offset) {
  if (cudaSetupArgument(bytes, size, offset) != cudaSuccess)
    __builtin_trap();
}
