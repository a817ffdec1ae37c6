#include <cuda_runtime_api.h>

int is_managed(const void* pointer) {
  struct cudaPointerAttributes attributes;
  return cudaPointerGetAttributes(&attributes, pointer) == cudaSuccess && attributes.isManaged;
}
