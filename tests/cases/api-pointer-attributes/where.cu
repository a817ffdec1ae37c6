#include <cstdio>

extern "C" int is_managed(const void* pointer);

enum Place { pageable, pinned, device, unknown };

Place place_of(const void* pointer) {
  cudaPointerAttributes attributes;
  if (cudaPointerGetAttributes(&attributes, pointer) == cudaErrorInvalidValue) {
    return cudaGetLastError() == cudaErrorInvalidValue ? pageable : unknown;
  }
  return attributes.memoryType == cudaMemoryTypeDevice ? device : pinned;
}

int main() {
  int on_stack = 0;
  void *on_device, *on_host, *managed;
  if (cudaMalloc(&on_device, 4) || cudaMallocHost(&on_host, 4) || cudaMallocManaged(&managed, 4)) {
    return 2;
  }
  const int right = (place_of(&on_stack) == pageable) + (place_of(on_host) == pinned) +
                    (place_of(on_device) == device) + (place_of(managed) == device) + is_managed(managed) +
                    !is_managed(on_device);
  std::printf("%d of 6 answers are the old ones\n", right);
  return right == 6 ? 0 : 1;
}
