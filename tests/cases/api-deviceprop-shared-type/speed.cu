#include <cuda.h>

static_assert(sizeof(cudaDeviceProp) == 1008, "the size in CUDA 13");

int units(const cudaDeviceProp& properties);
int speed(const cudaDeviceProp& properties) { return properties.clockRate / 1000 * units(properties); }
