// Runs a kernel on the first GPU of the capability that the argument names, such as 86.
#include <stdio.h>
#include <stdlib.h>

__global__ void mark(int* cell) { *cell = 42; }

static void require(cudaError_t error) {
  if (error != cudaSuccess) {
    const bool is_busy = error == cudaErrorMemoryAllocation || error == cudaErrorDevicesUnavailable;
    printf("%s: %s\n", is_busy ? "busy" : "error", cudaGetErrorString(error));
    exit(1);
  }
}

static int device_of(int capability) {
  int count = 0;
  require(cudaGetDeviceCount(&count));
  for (int device = 0; device < count; ++device) {
    int high = 0;
    int low = 0;
    require(cudaDeviceGetAttribute(&high, cudaDevAttrComputeCapabilityMajor, device));
    require(cudaDeviceGetAttribute(&low, cudaDevAttrComputeCapabilityMinor, device));
    if (high * 10 + low == capability) {
      return device;
    }
  }
  require(cudaErrorNoDevice);
  return 0;
}

int main(int count, char** words) {
  require(cudaSetDevice(device_of(count > 1 ? atoi(words[1]) : 0)));
  int* cell = NULL;
  int value = 0;
  require(cudaMalloc(&cell, sizeof value));
  mark<<<1, 1>>>(cell);
  require(cudaGetLastError());
  require(cudaMemcpy(&value, cell, sizeof value, cudaMemcpyDeviceToHost));
  puts(value == 42 ? "ran" : "error: the kernel gave a wrong result");
  return value == 42 ? 0 : 1;
}
