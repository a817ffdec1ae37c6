#include <thrust/host_vector.h>
#include <thrust/system/cuda/experimental/pinned_allocator.h>

int main() {
  thrust::host_vector<int, thrust::cuda::experimental::pinned_allocator<int>> values(100, 7);
  values.resize(5000, 9);
  cudaPointerAttributes attributes;
  cudaPointerGetAttributes(&attributes, values.data());
  return attributes.type == cudaMemoryTypeHost && values[99] + values[100] == 16 ? 0 : 1;
}
