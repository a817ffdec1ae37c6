// What every part uses.
#pragma once

#ifdef __CUDACC__
#define NVMEND_CCCL_ANYWHERE __host__ __device__
#else
#define NVMEND_CCCL_ANYWHERE
#endif

// Before a template that calls the user's code, which may be for the host or the device alone.
#ifdef __NVCC__
#define NVMEND_CCCL_CALLS_USER _Pragma("nv_exec_check_disable")
#else
#define NVMEND_CCCL_CALLS_USER
#endif

// The library's macros follow a wrapped namespace. Names come in by a using-directive, so one that the project or the
// library declares itself wins.
#define NVMEND_CUB_BEGIN CUB_NAMESPACE_BEGIN namespace nvmend_cub {
#define NVMEND_CUB_END        \
  }                           \
  using namespace nvmend_cub; \
  CUB_NAMESPACE_END
#define NVMEND_THRUST_BEGIN THRUST_NAMESPACE_BEGIN namespace nvmend_thrust {
#define NVMEND_THRUST_END        \
  }                              \
  using namespace nvmend_thrust; \
  THRUST_NAMESPACE_END
