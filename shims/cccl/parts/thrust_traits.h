// Thrust's forerunners of the standard type traits.
#pragma once

#include <cuda/std/type_traits>
#include <limits>

#include "prelude.h"

// Directly in thrust, since projects specialize it.
THRUST_NAMESPACE_BEGIN
template <class T>
struct numeric_limits : ::std::numeric_limits<T> {};
THRUST_NAMESPACE_END

NVMEND_THRUST_BEGIN

using ::cuda::std::remove_cvref;
using ::cuda::std::remove_cvref_t;
using ::cuda::std::void_t;

template <class...>
struct voider {
  using type = void;
};

template <bool... values>
inline constexpr bool conjunction_value_v = (values && ...);
template <bool... values>
inline constexpr bool disjunction_value_v = (values || ...);
template <bool value>
inline constexpr bool negation_value_v = !value;

template <bool... values>
using conjunction_value = ::cuda::std::bool_constant<conjunction_value_v<values...>>;
template <bool... values>
using disjunction_value = ::cuda::std::bool_constant<disjunction_value_v<values...>>;
template <bool value>
using negation_value = ::cuda::std::bool_constant<!value>;

NVMEND_THRUST_END
