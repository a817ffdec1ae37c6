// cudaPointerAttributes and its query as they were before CUDA 11. The layout differs, so the name does too.
#pragma once
#pragma GCC system_header

struct nvmend_pointer_attributes {
  enum cudaMemoryType memoryType;
  enum cudaMemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
  int isManaged;
};

static __inline__ cudaError_t nvmend_get_pointer_attributes(struct nvmend_pointer_attributes* old,
                                                            const void* pointer) {
  struct cudaPointerAttributes present;
  const cudaError_t status = cudaPointerGetAttributes(&present, pointer);
  if (status != cudaSuccess) {
    return status;
  }
  if (old) {
    old->isManaged = present.type == cudaMemoryTypeManaged;
    old->memoryType = old->isManaged ? cudaMemoryTypeDevice : present.type;
    old->type = present.type;
    old->device = present.device;
    old->devicePointer = present.devicePointer;
    old->hostPointer = present.hostPointer;
  }
  // Old sources tell ordinary host memory by cudaErrorInvalidValue. A refused call also leaves it for cudaGetLastError.
  return old && present.type != cudaMemoryTypeUnregistered ? cudaSuccess : cudaGetDeviceCount((int*)0);
}

#define cudaPointerAttributes nvmend_pointer_attributes
#define cudaPointerGetAttributes nvmend_get_pointer_attributes
