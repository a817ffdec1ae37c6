// Operators for the types that specialise Scalar or Pair. They are templates, so a file's own operators beat them, and
// they use the intrinsics that the toolkit's operators do.
#pragma once

namespace nvmend {
template <class T>
struct Scalar {};
template <class T>
struct Pair {};
template <class T>
struct Operand {
  typedef T Value;
  typedef T& Reference;
  typedef bool Truth;
};
}  // namespace nvmend

#define NVMEND_ARITHMETIC(Kind, symbol, intrinsic)                                             \
  template <class T>                                                                           \
  __device__ typename nvmend::Kind<T>::Value operator symbol(const T& left, const T& right) {  \
    return intrinsic(left, right);                                                             \
  }                                                                                            \
  template <class T>                                                                           \
  __device__ typename nvmend::Kind<T>::Reference operator symbol##=(T& left, const T& right) { \
    return left = intrinsic(left, right);                                                      \
  }

#define NVMEND_COMPARISON(Kind, symbol, intrinsic)                                            \
  template <class T>                                                                          \
  __device__ typename nvmend::Kind<T>::Truth operator symbol(const T& left, const T& right) { \
    return intrinsic(left, right);                                                            \
  }

#define NVMEND_STEP(Kind, symbol, intrinsic)                                  \
  template <class T>                                                          \
  __device__ typename nvmend::Kind<T>::Reference operator symbol(T& value) {  \
    return value = intrinsic(value, nvmend::Kind<T>::one());                  \
  }                                                                           \
  template <class T>                                                          \
  __device__ typename nvmend::Kind<T>::Value operator symbol(T& value, int) { \
    const T old = value;                                                      \
    value = intrinsic(old, nvmend::Kind<T>::one());                           \
    return old;                                                               \
  }

// clang-format off
NVMEND_ARITHMETIC(Scalar, +, __hadd) NVMEND_ARITHMETIC(Pair, +, __hadd2)
NVMEND_ARITHMETIC(Scalar, -, __hsub) NVMEND_ARITHMETIC(Pair, -, __hsub2)
NVMEND_ARITHMETIC(Scalar, *, __hmul) NVMEND_ARITHMETIC(Pair, *, __hmul2)
NVMEND_ARITHMETIC(Scalar, /, __hdiv) NVMEND_ARITHMETIC(Pair, /, __h2div)
NVMEND_COMPARISON(Scalar, ==, __heq) NVMEND_COMPARISON(Pair, ==, __hbeq2)
NVMEND_COMPARISON(Scalar, !=, __hneu) NVMEND_COMPARISON(Pair, !=, __hbneu2)
NVMEND_COMPARISON(Scalar, <, __hlt) NVMEND_COMPARISON(Pair, <, __hblt2)
NVMEND_COMPARISON(Scalar, >, __hgt) NVMEND_COMPARISON(Pair, >, __hbgt2)
NVMEND_COMPARISON(Scalar, <=, __hle) NVMEND_COMPARISON(Pair, <=, __hble2)
NVMEND_COMPARISON(Scalar, >=, __hge) NVMEND_COMPARISON(Pair, >=, __hbge2)

template <class T> __device__ typename nvmend::Scalar<T>::Value operator-(const T& value) { return __hneg(value); }
template <class T> __device__ typename nvmend::Pair<T>::Value operator-(const T& value) { return __hneg2(value); }
template <class T> __device__ typename nvmend::Scalar<T>::Value operator+(const T& value) { return value; }
template <class T> __device__ typename nvmend::Pair<T>::Value operator+(const T& value) { return value; }
NVMEND_STEP(Scalar, ++, __hadd) NVMEND_STEP(Pair, ++, __hadd2)
NVMEND_STEP(Scalar, --, __hsub) NVMEND_STEP(Pair, --, __hsub2)
// clang-format on

#undef NVMEND_ARITHMETIC
#undef NVMEND_COMPARISON
#undef NVMEND_STEP
