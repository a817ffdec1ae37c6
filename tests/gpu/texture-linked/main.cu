// Binds each texture to another number, and prints which one each kernel of each file reads.
#include "shared.cuh"

namespace outer {
namespace {
texture<float> hidden, beside;
}
texture<float> common;
}  // namespace outer

static __global__ void read_own() { result = tex1Dfetch(each_files_own, 0); }
static __global__ void read_common() { result = tex1Dfetch(common, 0); }
__global__ void read_in_namespace() { result = tex1Dfetch(outer::common, 0); }
__global__ void pass_on() { result = first_of(outer::hidden) * 1000 + first_of(outer::beside); }

int main() {
  float values[1024], *numbers;
  for (int index = 0; index < 1024; ++index)
    values[index] = index;
  cudaMalloc(&numbers, sizeof values);
  cudaMemcpy(numbers, values, sizeof values, cudaMemcpyHostToDevice);
  cudaBindTexture(0, each_files_own, numbers + 128, 4);
  bind_in_other_file(numbers + 256);
  bind_in_plain_file(&common, numbers + 384);
  cudaBindTexture(0, outer::common, numbers + 512, 4);
  cudaBindTexture(0, outer::hidden, numbers + 640, 4);
  cudaBindTexture(0, outer::beside, numbers + 768, 4);
  READ(read_own)
  READ(read_common)
  READ(read_in_namespace)
  READ(pass_on)
  read_in_other_file();
  return cudaGetLastError() != cudaSuccess;
}
