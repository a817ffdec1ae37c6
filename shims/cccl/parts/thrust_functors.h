// thrust::identity and the negators.
#pragma once

#include <cuda/std/type_traits>

#include "prelude.h"

NVMEND_THRUST_BEGIN

// Unlike cuda::std::identity, it converts to T.
template <class T = void>
struct identity {
  using argument_type = T;
  using result_type = T;
  NVMEND_CCCL_ANYWHERE constexpr const T& operator()(const T& value) const { return value; }
  // Else Thrust's iterators, which now go by this call's type, would keep a reference to a temporary.
  NVMEND_CCCL_CALLS_USER
  NVMEND_CCCL_ANYWHERE constexpr T operator()(::cuda::std::remove_cv_t<T>&& value) const {
    return static_cast<::cuda::std::remove_cv_t<T>&&>(value);
  }
};

template <>
struct identity<void> {
  using is_transparent = void;
  template <class T>
  NVMEND_CCCL_ANYWHERE constexpr T&& operator()(T&& value) const noexcept {
    return static_cast<T&&>(value);
  }
};

// A negator converts to the argument types that its predicate names. Thrust's own predicates name none in C++20, but
// have the form P<T>.
template <class Predicate>
struct nvmend_operand {};

template <template <class> class Predicate, class T>
struct nvmend_operand<Predicate<T>> {
  using argument_type = T;
  using first_argument_type = T;
  using second_argument_type = T;
};

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
template <class Predicate, class = void>
struct nvmend_unary_types : nvmend_operand<Predicate> {};

template <class Predicate>
struct nvmend_unary_types<Predicate, ::cuda::std::void_t<typename Predicate::argument_type>> {
  using argument_type = typename Predicate::argument_type;
};

template <class Predicate, class = void>
struct nvmend_binary_types : nvmend_operand<Predicate> {};

template <class Predicate>
struct nvmend_binary_types<Predicate, ::cuda::std::void_t<typename Predicate::first_argument_type>> {
  using first_argument_type = typename Predicate::first_argument_type;
  using second_argument_type = typename Predicate::second_argument_type;
};
#pragma GCC diagnostic pop

template <class Predicate>
struct unary_negate {
  using argument_type = typename nvmend_unary_types<Predicate>::argument_type;
  using result_type = bool;
  mutable Predicate pred;

  NVMEND_CCCL_ANYWHERE explicit unary_negate(Predicate predicate) : pred(predicate) {}
  NVMEND_CCCL_CALLS_USER
  NVMEND_CCCL_ANYWHERE bool operator()(const argument_type& value) const { return !pred(value); }
};

template <class Predicate>
struct binary_negate {
  using first_argument_type = typename nvmend_binary_types<Predicate>::first_argument_type;
  using second_argument_type = typename nvmend_binary_types<Predicate>::second_argument_type;
  using result_type = bool;
  mutable Predicate pred;

  NVMEND_CCCL_ANYWHERE explicit binary_negate(Predicate predicate) : pred(predicate) {}
  NVMEND_CCCL_CALLS_USER
  NVMEND_CCCL_ANYWHERE bool operator()(const first_argument_type& first, const second_argument_type& second) const {
    return !pred(first, second);
  }
};

template <class Predicate>
NVMEND_CCCL_ANYWHERE unary_negate<Predicate> not1(const Predicate& predicate) {
  return unary_negate<Predicate>(predicate);
}

template <class Predicate>
NVMEND_CCCL_ANYWHERE binary_negate<Predicate> not2(const Predicate& predicate) {
  return binary_negate<Predicate>(predicate);
}

NVMEND_THRUST_END
