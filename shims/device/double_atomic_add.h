// atomicAdd for double, on the targets that have no instruction for it.
#pragma once
#pragma GCC system_header

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
namespace nvmend {

template <class T>
struct OnlyDouble {};
template <>
struct OnlyDouble<double> {
  typedef double type;
};

}  // namespace nvmend

// A template, so that it yields to a project's own.
template <class T>
static __device__ __inline__ typename nvmend::OnlyDouble<T>::type atomicAdd(
    T* cell, typename nvmend::OnlyDouble<T>::type amount) {
  unsigned long long* const bits = reinterpret_cast<unsigned long long*>(cell);
  // Bits are compared, not values: a NaN would never equal itself.
  for (unsigned long long expected = *bits;;) {
    const double before = __longlong_as_double(expected);
    const unsigned long long found =
        atomicCAS(bits, expected, static_cast<unsigned long long>(__double_as_longlong(__dadd_rn(before, amount))));
    if (found == expected) {
      return before;
    }
    expected = found;
  }
}
#endif
