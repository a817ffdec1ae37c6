// THC's arithmetic by type. The 16-bit types calculate in float, as they did.
#pragma once

#include <ATen/OpMathType.h>

#include <ATen/cuda/NumericLimits.cuh>
#include <type_traits>

#include "THCGeneral.h"

#define NVMEND_THC_OPERATOR(Result, name, sign) \
  static C10_HOST_DEVICE Result name(T a, T b) { return static_cast<Result>(Wide(a) sign Wide(b)); }
#define NVMEND_THC_FUNCTION(name) \
  static C10_HOST_DEVICE T name(T a) { return static_cast<T>(::name(real(a))); }

template <class T>
struct THCNumerics {
  // min() is the lowest finite value, unlike that of std::numeric_limits.
  static C10_HOST_DEVICE T min() { return at::numeric_limits<T>::lowest(); }
  static C10_HOST_DEVICE T max() { return at::numeric_limits<T>::max(); }
  static C10_HOST_DEVICE T lower_bound() { return at::numeric_limits<T>::lower_bound(); }
  static C10_HOST_DEVICE T upper_bound() { return at::numeric_limits<T>::upper_bound(); }

  NVMEND_THC_OPERATOR(bool, lt, <)
  NVMEND_THC_OPERATOR(bool, le, <=)
  NVMEND_THC_OPERATOR(bool, gt, >)
  NVMEND_THC_OPERATOR(bool, ge, >=)
  NVMEND_THC_OPERATOR(bool, eq, ==)
  NVMEND_THC_OPERATOR(bool, ne, !=)
  NVMEND_THC_OPERATOR(T, add, +)
  NVMEND_THC_OPERATOR(T, sub, -)
  NVMEND_THC_OPERATOR(T, mul, *)
  NVMEND_THC_OPERATOR(T, div, /)

  NVMEND_THC_FUNCTION(exp)
  NVMEND_THC_FUNCTION(expm1)
  NVMEND_THC_FUNCTION(log)
  NVMEND_THC_FUNCTION(log1p)
  NVMEND_THC_FUNCTION(sqrt)
  NVMEND_THC_FUNCTION(sin)
  NVMEND_THC_FUNCTION(cos)
  NVMEND_THC_FUNCTION(tan)
  NVMEND_THC_FUNCTION(tanh)
  NVMEND_THC_FUNCTION(erf)
  NVMEND_THC_FUNCTION(floor)
  NVMEND_THC_FUNCTION(ceil)
  NVMEND_THC_FUNCTION(trunc)

  static C10_HOST_DEVICE T neg(T a) { return static_cast<T>(-Wide(a)); }
  // Adding zero turns -0 into +0.
  static C10_HOST_DEVICE T abs(T a) { return lt(a, T(0)) ? neg(a) : add(a, T(0)); }
  static C10_HOST_DEVICE T pow(T a, T b) { return static_cast<T>(::pow(real(a), real(b))); }
  static C10_HOST_DEVICE bool isnan(T a) { return ne(a, a); }
  static C10_HOST_DEVICE bool isinf(T a) { return gt(a, max()) || lt(a, min()); }

 private:
  using Wide = at::opmath_type<T>;

  static C10_HOST_DEVICE Wide real(T a) {
    static_assert(std::is_floating_point<Wide>::value, "this function of THCNumerics is for floating types");
    return Wide(a);
  }
};

#undef NVMEND_THC_OPERATOR
#undef NVMEND_THC_FUNCTION

template <class From, class To>
struct ScalarConvert {
  static C10_HOST_DEVICE To to(From value) { return static_cast<To>(value); }
};

template <class To, class From>
C10_HOST_DEVICE To scalar_cast(From value) {
  return ScalarConvert<From, To>::to(value);
}
