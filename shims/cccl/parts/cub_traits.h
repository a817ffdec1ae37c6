// The type traits that CUB had before it used libcu++'s.
#pragma once

#include <type_traits>

#include "prelude.h"

NVMEND_CUB_BEGIN

template <bool condition, class Then, class Else>
struct If {
  using Type = typename ::std::conditional<condition, Then, Else>::type;
};

template <class A, class B>
struct Equals {
  static constexpr int VALUE = ::std::is_same<A, B>::value;
  static constexpr int NEGATE = !VALUE;
};

template <class T>
struct IsPointer {
  static constexpr int VALUE = ::std::is_pointer<T>::value;
};

template <class T>
struct IsVolatile {
  static constexpr int VALUE = ::std::is_volatile<T>::value;
};

template <class T, class = T>
struct RemoveQualifiers {
  using Type = typename ::std::remove_cv<T>::type;
};

template <bool condition, class T = void>
struct EnableIf {};

template <class T>
struct EnableIf<true, T> {
  using Type = T;
};

NVMEND_CUB_END
