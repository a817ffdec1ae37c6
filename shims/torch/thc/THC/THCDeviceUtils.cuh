// The warp helpers moved to ATen; the two roundings were renamed.
#pragma once

#include <c10/macros/Macros.h>

#ifdef __CUDACC__
#include <ATen/cuda/DeviceUtils.cuh>
#endif

template <class T>
C10_HOST_DEVICE inline T THCCeilDiv(T value, T step) {
  return (value + step - 1) / step;
}

template <class T>
C10_HOST_DEVICE inline T THCRoundUp(T value, T step) {
  return THCCeilDiv(value, step) * step;
}
