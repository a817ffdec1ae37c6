// CUB's function objects.
#pragma once

#include <cuda/std/functional>
#include <cuda/std/type_traits>

#include "prelude.h"

NVMEND_CUB_BEGIN

// CUB recognizes these types, and keeps its fast paths for them.
using Sum = ::cuda::std::plus<>;
using Difference = ::cuda::std::minus<>;
using Division = ::cuda::std::divides<>;
using Equality = ::cuda::std::equal_to<>;
using Inequality = ::cuda::std::not_equal_to<>;

// Not cuda::maximum, which may skip a NaN: here the first operand stays unless the second beats it, and Max needs
// only operator>.
struct Max {
  template <class First, class Second>
  NVMEND_CCCL_ANYWHERE constexpr ::cuda::std::common_type_t<First, Second> operator()(First&& first,
                                                                                      Second&& second) const {
    return second > first ? second : first;
  }
};

struct Min {
  template <class First, class Second>
  NVMEND_CCCL_ANYWHERE constexpr ::cuda::std::common_type_t<First, Second> operator()(First&& first,
                                                                                      Second&& second) const {
    return second < first ? second : first;
  }
};

template <class Operation>
struct BinaryFlip {
  Operation binary_op;

  NVMEND_CCCL_ANYWHERE explicit BinaryFlip(Operation operation) : binary_op(operation) {}

  template <class First, class Second>
  NVMEND_CCCL_ANYWHERE decltype(auto) operator()(First&& first, Second&& second) {
    return binary_op(static_cast<Second&&>(second), static_cast<First&&>(first));
  }
};

template <class Operation>
NVMEND_CCCL_ANYWHERE BinaryFlip<Operation> MakeBinaryFlip(Operation operation) {
  return BinaryFlip<Operation>(operation);
}

NVMEND_CUB_END
