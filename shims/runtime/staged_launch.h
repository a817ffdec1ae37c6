// A launch in three calls, as CUDA had it up to 10.0: cudaConfigureCall, cudaSetupArgument and cudaLaunch.
#pragma once
#pragma GCC system_header

#include <stdlib.h>
#include <string.h>

#include "old_forms.h"

// The limit on a kernel's parameters in those releases.
#define NVMEND_ARGUMENT_BYTES 4096

struct nvmend_staged_launch {
  struct nvmend_staged_launch* outer;
  dim3 grid;
  dim3 block;
  size_t shared;
  cudaStream_t stream;
  size_t used;
  char bytes[NVMEND_ARGUMENT_BYTES];
};

#ifdef __cplusplus
extern "C" {
#endif

// A stack, since working out an argument may launch another kernel. Weak, since the calls may be in different files.
__attribute__((weak, visibility("default"))) __thread struct nvmend_staged_launch* nvmend_staged_launches;

#ifdef __cplusplus
}
#endif

static __inline__ cudaError_t cudaConfigureCall(dim3 grid, dim3 block, size_t shared NVMEND_DEFAULT(0),
                                                cudaStream_t stream NVMEND_DEFAULT(0)) {
  struct nvmend_staged_launch* launch = (struct nvmend_staged_launch*)calloc(1, sizeof *launch);
  if (launch == NULL)
    return cudaErrorMemoryAllocation;
  launch->grid = grid;
  launch->block = block;
  launch->shared = shared;
  launch->stream = stream;
  launch->outer = nvmend_staged_launches;
  nvmend_staged_launches = launch;
  return cudaSuccess;
}

static __inline__ cudaError_t cudaSetupArgument(const void* argument, size_t size, size_t offset) {
  struct nvmend_staged_launch* launch = nvmend_staged_launches;
  if (launch == NULL)
    return cudaErrorMissingConfiguration;
  if (size > NVMEND_ARGUMENT_BYTES || offset > NVMEND_ARGUMENT_BYTES - size)
    return cudaErrorInvalidValue;
  memcpy(launch->bytes + offset, argument, size);
  if (offset + size > launch->used)
    launch->used = offset + size;
  return cudaSuccess;
}

#ifdef __cplusplus
template <class Argument>
static __inline__ cudaError_t cudaSetupArgument(Argument argument, size_t offset) {
  return cudaSetupArgument((const void*)&argument, sizeof argument, offset);
}
#endif

// The kernel says where its parameters lie, since one call may have set several of them, or half of one. Those that
// were not set are zero.
static __inline__ cudaError_t nvmend_find_arguments(struct nvmend_staged_launch* launch, const void* kernel,
                                                    void** arguments) {
  static char zeros[NVMEND_ARGUMENT_BYTES];
  const int had_error = cudaPeekAtLastError() != cudaSuccess;
  size_t index, offset = 0, size = 0;
  for (index = 0; index < NVMEND_ARGUMENT_BYTES; ++index)
    arguments[index] = zeros;
  for (index = 0; offset + size < launch->used; ++index) {
    const cudaError_t status = cudaFuncGetParamInfo(kernel, index, &offset, &size);
    // This is past the last parameter, and bytes to spare were never an error.
    if (status == cudaErrorInvalidValue) {
      if (!had_error)
        (void)cudaGetLastError();
      break;
    }
    if (status != cudaSuccess)
      return status;
    arguments[index] = launch->bytes + offset;
  }
  return cudaSuccess;
}

typedef cudaError_t (*nvmend_launcher)(const void*, dim3, dim3, void**, size_t, cudaStream_t);

static __inline__ cudaError_t nvmend_launch_staged(const void* kernel, nvmend_launcher launcher) {
  struct nvmend_staged_launch* launch = nvmend_staged_launches;
  void* arguments[NVMEND_ARGUMENT_BYTES];
  cudaError_t status;
  if (launch == NULL)
    return cudaErrorMissingConfiguration;
  nvmend_staged_launches = launch->outer;
  status = nvmend_find_arguments(launch, kernel, arguments);
  if (status == cudaSuccess)
    status = launcher(kernel, launch->grid, launch->block, arguments, launch->shared, launch->stream);
  free(launch);
  return status;
}

// A macro, so that it gets the cudaLaunchKernel of the place of use, which the shim for textures may have wrapped.
#define cudaLaunch(...) nvmend_launch_staged((const void*)(__VA_ARGS__), cudaLaunchKernel)
