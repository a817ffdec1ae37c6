// The driver's functions that gave sizes as unsigned int. They are templates, so that NULL still picks the present
// form.
#pragma once
#pragma GCC system_header

#ifdef __cplusplus
#include <cuda.h>

#include "narrow_size.h"

template <class Size>
CUresult cuMemGetInfo(Size* unused, Size* total) {
  return cuMemGetInfo(nvmend::NarrowSize(unused).wide(), nvmend::NarrowSize(total).wide());
}

template <class Size>
CUresult cuDeviceTotalMem(Size* total, CUdevice device) {
  return cuDeviceTotalMem(nvmend::NarrowSize(total).wide(), device);
}

template <class Size>
CUresult cuMemAllocPitch(CUdeviceptr* memory, Size* pitch, size_t width, size_t height, unsigned element_size) {
  return cuMemAllocPitch(memory, nvmend::NarrowSize(pitch).wide(), width, height, element_size);
}

template <class Size>
CUresult cuModuleGetGlobal(CUdeviceptr* memory, Size* size, CUmodule module, const char* name) {
  return cuModuleGetGlobal(memory, nvmend::NarrowSize(size).wide(), module, name);
}
#endif
