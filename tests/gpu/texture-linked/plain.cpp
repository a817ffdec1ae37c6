#include <cuda_runtime_api.h>

cudaError_t bind_in_plain_file(const void* symbol, const float* numbers) {
  const textureReference* reference;
  const cudaError_t error = cudaGetTextureReference(&reference, symbol);
  return error ? error : cudaBindTexture(0, reference, numbers, &reference->channelDesc, 4);
}
