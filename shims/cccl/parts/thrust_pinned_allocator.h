// An allocator of page-locked host memory.
#pragma once

#include <cuda_runtime_api.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system_error.h>

#include <cstddef>
#include <new>
#include <type_traits>

#include "prelude.h"

THRUST_NAMESPACE_BEGIN
namespace system {
namespace cuda {
namespace experimental {

template <class T>
class pinned_allocator {
 public:
  using value_type = T;
  using pointer = T*;
  using const_pointer = const T*;
  using reference = typename ::std::add_lvalue_reference<T>::type;
  using const_reference = typename ::std::add_lvalue_reference<const T>::type;
  using size_type = ::std::size_t;
  using difference_type = ::std::ptrdiff_t;

  template <class Other>
  struct rebind {
    using other = pinned_allocator<Other>;
  };

  pinned_allocator() = default;
  template <class Other>
  NVMEND_CCCL_ANYWHERE pinned_allocator(const pinned_allocator<Other>&) {}

  size_type max_size() const { return ~size_type{0} / sizeof(T); }

  T* allocate(size_type count, const T* /*hint*/ = nullptr) {
    void* memory = nullptr;
    if (count > max_size() || cudaMallocHost(&memory, count * sizeof(T)) != cudaSuccess) {
      cudaGetLastError();  // The exception reports it; the next launch must not.
      throw ::std::bad_alloc();
    }
    return static_cast<T*>(memory);
  }

  void deallocate(T* memory, size_type /*count*/) {
    if (const cudaError_t error = cudaFreeHost(memory)) {
      cudaGetLastError();
      throw system_error(error, cuda_category());
    }
  }

  NVMEND_CCCL_ANYWHERE bool operator==(const pinned_allocator&) const { return true; }
  NVMEND_CCCL_ANYWHERE bool operator!=(const pinned_allocator&) const { return false; }
};

}  // namespace experimental
}  // namespace cuda
}  // namespace system

namespace cuda {
namespace experimental {
using system::cuda::experimental::pinned_allocator;
}  // namespace experimental
}  // namespace cuda
THRUST_NAMESPACE_END
