// cudaMemGetInfo with sizes as unsigned int. It is a template, so that NULL still picks the present form.
#pragma once
#pragma GCC system_header

#ifdef __cplusplus
#include <cuda_runtime_api.h>

#include "narrow_size.h"

template <class Size>
cudaError_t cudaMemGetInfo(Size* unused, Size* total) {
  return cudaMemGetInfo(nvmend::NarrowSize(unused).wide(), nvmend::NarrowSize(total).wide());
}
#endif
