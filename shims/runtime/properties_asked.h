// The fields that CUDA 13 took from cudaDeviceProp, asked of the device whenever they are read. That is right whoever
// filled the struct. Any other use of such a name does not compile, and properties_stored.h is tried instead.
#pragma once
#pragma GCC system_header

#undef hostNumaMultinodeIpcSupported

extern "C++" {
namespace nvmend {

inline int attribute_of(int device, cudaDeviceAttr attribute) {
  int value = 0;
  cudaDeviceGetAttribute(&value, attribute, device);
  return value;
}

// The driver is slow to give these, and they never change.
template <cudaDeviceAttr attribute>
inline int constant_of(int device) {
  static int known[64];
  if (device >= 64) {
    return attribute_of(device, attribute);
  }
  int value = __atomic_load_n(&known[device], __ATOMIC_RELAXED);
  if (value == 0) {
    value = attribute_of(device, attribute);
    __atomic_store_n(&known[device], value, __ATOMIC_RELAXED);
  }
  return value;
}

inline int device_of(const cudaDeviceProp& properties) {
  int count = 0;
  if (properties.major > 0) {
    cudaGetDeviceCount(&count);
  }
  for (int device = 0; device < count; ++device) {
    if (attribute_of(device, cudaDevAttrPciBusId) == properties.pciBusID &&
        attribute_of(device, cudaDevAttrPciDeviceId) == properties.pciDeviceID &&
        attribute_of(device, cudaDevAttrPciDomainId) == properties.pciDomainID) {
      return device;
    }
  }
  return -1;
}

}  // namespace nvmend

inline int nvmend_attribute(const void* properties, int attribute) {
  const int device = nvmend::device_of(*static_cast<const cudaDeviceProp*>(properties));
  if (device < 0) {
    return 0;
  }
  switch (attribute) {
    case cudaDevAttrClockRate:
      return nvmend::constant_of<cudaDevAttrClockRate>(device);
    case cudaDevAttrMemoryClockRate:
      return nvmend::constant_of<cudaDevAttrMemoryClockRate>(device);
    case cudaDevAttrSingleToDoublePrecisionPerfRatio:
      return nvmend::constant_of<cudaDevAttrSingleToDoublePrecisionPerfRatio>(device);
    default:
      return nvmend::attribute_of(device, static_cast<cudaDeviceAttr>(attribute));
  }
}
}

// `.value` keeps a declaration of the same name from compiling.
#ifdef NVMEND_RESTORE_clockRate
#define clockRate nvmend_ask(cudaDevAttrClockRate).value
#endif
#ifdef NVMEND_RESTORE_memoryClockRate
#define memoryClockRate nvmend_ask(cudaDevAttrMemoryClockRate).value
#endif
#ifdef NVMEND_RESTORE_computeMode
#define computeMode nvmend_ask(cudaDevAttrComputeMode).value
#endif
#ifdef NVMEND_RESTORE_kernelExecTimeoutEnabled
#define kernelExecTimeoutEnabled nvmend_ask(cudaDevAttrKernelExecTimeout).value
#endif
#ifdef NVMEND_RESTORE_deviceOverlap
#define deviceOverlap nvmend_ask(cudaDevAttrGpuOverlap).value
#endif
#ifdef NVMEND_RESTORE_maxTexture1DLinear
#define maxTexture1DLinear nvmend_ask(cudaDevAttrMaxTexture1DLinearWidth).value
#endif
#ifdef NVMEND_RESTORE_singleToDoublePrecisionPerfRatio
#define singleToDoublePrecisionPerfRatio nvmend_ask(cudaDevAttrSingleToDoublePrecisionPerfRatio).value
#endif
#ifdef NVMEND_RESTORE_cooperativeMultiDeviceLaunch
#define cooperativeMultiDeviceLaunch nvmend_ask(cudaDevAttrReserved96).value
#endif
