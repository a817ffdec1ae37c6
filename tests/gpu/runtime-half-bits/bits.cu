// Reads and writes all 65536 patterns through x, on the host and the device. The reference is __half_raw.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <stdio.h>

__managed__ int wrong_on_device;

__host__ __device__ bool is_wrong(unsigned short bits) {
  __half_raw raw;
  raw.x = bits;
  const half read = raw;
  half written;
  written.x = bits;
  const float value = __half2float(written);
  return read.x != bits || static_cast<__half_raw>(written).x != bits ||
         (value == value && __float2half(value).x != bits);
}

__global__ void check() {
  if (is_wrong(static_cast<unsigned short>(blockIdx.x * blockDim.x + threadIdx.x))) {
    atomicAdd(&wrong_on_device, 1);
  }
}

int main() {
  int wrong = 0;
  for (int bits = 0; bits < 65536; ++bits) {
    wrong += is_wrong(static_cast<unsigned short>(bits));
  }
  check<<<256, 256>>>();
  const bool ran = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
  printf("of 65536 patterns, %d are wrong on the host and %d on the device\n", wrong, wrong_on_device);
  return ran && wrong + wrong_on_device == 0 && sizeof(half) == 2 && __bfloat162float(__float2bfloat16(1.5f)) == 1.5f
             ? 0
             : 1;
}
