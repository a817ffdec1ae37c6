// CUB's small helper types and functions.
#pragma once

#include <driver_types.h>

#include <cstddef>
#include <cstdint>
#include <cuda/std/limits>

#include "prelude.h"

// Directly in cub, since projects specialize it.
CUB_NAMESPACE_BEGIN
template <class Real>
struct FpLimits {
  static_assert(::cuda::std::numeric_limits<Real>::is_specialized, "cub::FpLimits is not defined for this type");
  static NVMEND_CCCL_ANYWHERE Real Max() { return (::cuda::std::numeric_limits<Real>::max)(); }
  static NVMEND_CCCL_ANYWHERE Real Lowest() { return ::cuda::std::numeric_limits<Real>::lowest(); }
};
CUB_NAMESPACE_END

NVMEND_CUB_BEGIN

template <int number>
struct Int2Type {
  enum { VALUE = number };
};

template <class T, int count>
struct ArrayWrapper {
  T array[count];
  NVMEND_CCCL_ANYWHERE ArrayWrapper() {}
};

template <class T>
NVMEND_CCCL_ANYWHERE void Swap(T& a, T& b) {
  T first = a;
  a = b;
  b = first;
}

// It does not overflow near the type's maximum.
template <class Dividend, class Divisor>
NVMEND_CCCL_ANYWHERE constexpr Dividend DivideAndRoundUp(Dividend dividend, Divisor divisor) {
  return static_cast<Dividend>(dividend / divisor + (dividend % divisor == 0 ? 0 : 1));
}

// Cuts `storage` into aligned pieces; with none, says how many bytes that takes.
template <int count>
NVMEND_CCCL_ANYWHERE cudaError_t AliasTemporaries(void* storage, ::std::size_t& bytes, void* (&pieces)[count],
                                                  const ::std::size_t (&sizes)[count]) {
  constexpr ::std::size_t alignment = 256;
  ::std::size_t needed = alignment - 1;
  for (const ::std::size_t size : sizes) {
    needed += DivideAndRoundUp(size, alignment) * alignment;
  }
  if (storage == nullptr) {
    bytes = needed;
    return cudaSuccess;
  }
  if (bytes < needed) {
    return cudaErrorInvalidValue;
  }
  auto address = reinterpret_cast<::std::uintptr_t>(storage);
  for (int i = 0; i < count; ++i) {
    address = DivideAndRoundUp(address, alignment) * alignment;
    pieces[i] = reinterpret_cast<void*>(address);
    address += sizes[i];
  }
  return cudaSuccess;
}

NVMEND_CUB_END
