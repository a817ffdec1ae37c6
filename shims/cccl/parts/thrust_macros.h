// Thrust's macros for what C++ compilers once did not all have.
#pragma once

#include "prelude.h"

#ifndef THRUST_ALIGNOF
#define THRUST_ALIGNOF(type) alignof(type)
#endif

#ifndef THRUST_TRAILING_RETURN
#define THRUST_TRAILING_RETURN(...) ->__VA_ARGS__
#endif

#ifndef THRUST_DEPRECATED
#define THRUST_DEPRECATED __attribute__((deprecated))
#endif

#ifndef THRUST_NODISCARD
#define THRUST_NODISCARD [[nodiscard]]
#endif

#ifndef THRUST_INLINE_INTEGRAL_MEMBER_CONSTANT
#define THRUST_INLINE_INTEGRAL_MEMBER_CONSTANT static constexpr
#endif

#ifndef __thrust_forceinline__
#define __thrust_forceinline__ inline __attribute__((always_inline))
#endif

#ifndef __thrust_exec_check_disable__
#define __thrust_exec_check_disable__ NVMEND_CCCL_CALLS_USER
#endif

#ifndef THRUST_IF_CONSTEXPR
#if __cplusplus >= 201703L
#define THRUST_IF_CONSTEXPR if constexpr
#else
#define THRUST_IF_CONSTEXPR if
#endif
#endif

#ifndef THRUST_INLINE_CONSTANT
#ifdef __CUDA_ARCH__
#define THRUST_INLINE_CONSTANT static const __device__
#else
#define THRUST_INLINE_CONSTANT static constexpr
#endif
#endif
