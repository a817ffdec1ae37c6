// cub::min and cub::max. They are a part of their own, since `using namespace cub` makes them overload CUDA's.
#pragma once

#include "prelude.h"

NVMEND_CUB_BEGIN

// On a tie or a NaN, min gives the second operand and max the first.
template <class A, class B>
NVMEND_CCCL_ANYWHERE constexpr auto(min)(A&& a, B&& b) -> decltype(a < b ? static_cast<A&&>(a) : static_cast<B&&>(b)) {
  return a < b ? static_cast<A&&>(a) : static_cast<B&&>(b);
}

template <class A, class B>
NVMEND_CCCL_ANYWHERE constexpr auto(max)(A&& a, B&& b) -> decltype(a < b ? static_cast<B&&>(b) : static_cast<A&&>(a)) {
  return a < b ? static_cast<B&&>(b) : static_cast<A&&>(a);
}

NVMEND_CUB_END
