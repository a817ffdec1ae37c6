// Names that left the runtime API. They are functions, not aliases, so that a project's own of the same name clashes
// with them rather than take the successor's name.
#pragma once
#pragma GCC system_header

#ifdef NVMEND_RESTORE_cudaThreadSynchronize
static __inline__ cudaError_t cudaThreadSynchronize(void) { return cudaDeviceSynchronize(); }
#endif
#ifdef NVMEND_RESTORE_cudaThreadExit
static __inline__ cudaError_t cudaThreadExit(void) { return cudaDeviceReset(); }
#endif
#ifdef NVMEND_RESTORE_cudaThreadSetLimit
static __inline__ cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value) {
  return cudaDeviceSetLimit(limit, value);
}
#endif
#ifdef NVMEND_RESTORE_cudaThreadGetLimit
static __inline__ cudaError_t cudaThreadGetLimit(size_t* value, enum cudaLimit limit) {
  return cudaDeviceGetLimit(value, limit);
}
#endif
#ifdef NVMEND_RESTORE_cudaThreadSetCacheConfig
static __inline__ cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache choice) {
  return cudaDeviceSetCacheConfig(choice);
}
#endif
#ifdef NVMEND_RESTORE_cudaThreadGetCacheConfig
static __inline__ cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache* choice) {
  return cudaDeviceGetCacheConfig(choice);
}
#endif

// They converted only for GPUs without doubles.
#ifdef NVMEND_RESTORE_cudaSetDoubleForDevice
static __inline__ cudaError_t cudaSetDoubleForDevice(double* value) {
  (void)value;
  return cudaSuccess;
}
#endif
#ifdef NVMEND_RESTORE_cudaSetDoubleForHost
static __inline__ cudaError_t cudaSetDoubleForHost(double* value) {
  (void)value;
  return cudaSuccess;
}
#endif

#ifdef NVMEND_RESTORE_cudaStreamGetCaptureInfo_v2
#include "old_forms.h"

static __inline__ cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t stream, enum cudaStreamCaptureStatus* status,
                                                          unsigned long long* id NVMEND_DEFAULT(0),
                                                          cudaGraph_t* graph NVMEND_DEFAULT(0),
                                                          const cudaGraphNode_t** nodes NVMEND_DEFAULT(0),
                                                          size_t* count NVMEND_DEFAULT(0)) {
  return cudaStreamGetCaptureInfo(stream, status, id, graph, nodes, NULL, count);
}
#endif

#ifdef NVMEND_RESTORE_cudaDevicePropDontCare
static __inline__ struct cudaDeviceProp nvmend_any_device(void) {
  struct cudaDeviceProp properties = {{0}};
  properties.major = properties.minor = -1;
#if CUDART_VERSION < 13000
  properties.deviceOverlap = -1;
#endif
  return properties;
}
#define cudaDevicePropDontCare nvmend_any_device()
#endif
