// A file's own function is renamed so that it does not clash with the toolkit's. Calls that are not meant for it are
// led back to the toolkit's by a template, which must never take a call that the file's overload would have got.
#pragma once

#ifdef __CUDACC__
#include <type_traits>

struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;

namespace nvmend {

template <class T>
struct Is16Bit
    : std::integral_constant<int, std::is_same<T, __half>::value || std::is_same<T, __half2>::value ||
                                      std::is_same<T, __nv_bfloat16>::value || std::is_same<T, __nv_bfloat162>::value> {
};
template <class T>
struct Is16Bit<T*> : Is16Bit<typename std::remove_cv<T>::type> {};

template <class... Types>
struct Count16Bit : std::integral_constant<int, 0> {};
template <class First, class... Rest>
struct Count16Bit<First, Rest...> : std::integral_constant<int, Is16Bit<First>::value + Count16Bit<Rest...>::value> {};

// Where no argument needs converting, the file's overload beats a template. Where no 16-bit type takes part, the call
// is not for it. In between, a template would win by needing no conversion, so it stands back.
template <class Result, class... Arguments>
using Forwarded = typename std::enable_if<Count16Bit<Arguments...>::value == sizeof...(Arguments) ||
                                              Count16Bit<Result, Arguments...>::value == 0,
                                          Result>::type;

}  // namespace nvmend
#endif
