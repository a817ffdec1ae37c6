#include <cuda_runtime.h>

int speed(const cudaDeviceProp& properties);
int units(const cudaDeviceProp& properties) { return properties.multiProcessorCount; }

int main() {
  cudaDeviceProp properties;
  int clock = -1;
  cudaGetDeviceProperties(&properties, 0);
  cudaDeviceGetAttribute(&clock, cudaDevAttrClockRate, 0);
  return speed(properties) == clock / 1000 * units(properties) ? 0 : 1;
}
