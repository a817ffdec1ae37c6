#include "cuda.h"

int place(void* data) {
  struct cudaDeviceProp properties;
  int status = cudaGetDeviceProperties(&properties, 0);
  status |= cudaMemAdvise(data, page, cudaMemAdviseSetPreferredLocation,
                          cudaCpuDeviceId);
  status |= cudaMemAdvise(data, page, cudaMemAdviseSetAccessedBy, (struct cudaMemLocation){cudaMemLocationTypeHost, 0});
  status |= cudaMemPrefetchAsync(data, page, (struct cudaMemLocation){cudaMemLocationTypeHost, 0}, 0, 0);
  return status ? -1 : properties.memoryClockRate;
}
