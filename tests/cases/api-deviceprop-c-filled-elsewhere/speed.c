#include <cuda_runtime.h>

int speed(const struct cudaDeviceProp* properties) { return properties->clockRate; }
