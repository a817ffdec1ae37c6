#include <cuda_fp16.h>

__global__ void multiply_add(const __half* a, const __half* b, __half* out, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
#ifdef WITH_INTRINSICS
    out[i] = __hadd(__hmul(a[i], b[i]), a[i]);
#else
    out[i] = a[i] * b[i] + a[i];  // PyTorch's flags turn these operators off.
#endif
  }
}

/// Gives the name of the CUDA error, which is cudaSuccess if the kernel ran.
const char* launch(const void* a, const void* b, void* out, int count) {
  multiply_add<<<(count + 255) / 256, 256>>>(static_cast<const __half*>(a), static_cast<const __half*>(b),
                                             static_cast<__half*>(out), count);
  const cudaError_t launched = cudaGetLastError();
  return cudaGetErrorName(launched != cudaSuccess ? launched : cudaDeviceSynchronize());
}
