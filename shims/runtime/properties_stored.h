// Fills the fields that property_members.h gave back to cudaDeviceProp.
#pragma once
#pragma GCC system_header

#undef hostNumaMultinodeIpcSupported

// Stops the compile if a release reserves another amount of space.
typedef char nvmend_size_is_kept[sizeof(struct nvmend_property_tail) == (1 + 48 + 8) * sizeof(int) ? 1 : -1];

static __inline__ cudaError_t nvmend_get_device_properties(struct cudaDeviceProp* properties, int device) {
  cudaError_t status = cudaGetDeviceProperties(properties, device);
#define NVMEND_FILL(field, attribute) \
  status = status == cudaSuccess ? cudaDeviceGetAttribute(&properties->field, attribute, device) : status
  NVMEND_FILL(clockRate, cudaDevAttrClockRate);
  NVMEND_FILL(memoryClockRate, cudaDevAttrMemoryClockRate);
  NVMEND_FILL(computeMode, cudaDevAttrComputeMode);
  NVMEND_FILL(kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout);
  NVMEND_FILL(deviceOverlap, cudaDevAttrGpuOverlap);
  NVMEND_FILL(maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth);
  NVMEND_FILL(singleToDoublePrecisionPerfRatio, cudaDevAttrSingleToDoublePrecisionPerfRatio);
  NVMEND_FILL(cooperativeMultiDeviceLaunch, cudaDevAttrReserved96);
#undef NVMEND_FILL
  return status;
}
#define cudaGetDeviceProperties nvmend_get_device_properties
