// Renames a file's own atomicAdd, so that it does not clash with the toolkit's, and leads the other types back to the
// toolkit's.
#pragma once
#pragma GCC system_header

#if defined(__CUDACC__) && !defined(atomicAdd)
struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;

namespace nvmend {

template <class T>
struct NewerAtomic {};
#define NVMEND_NEWER(Type)   \
  template <>                \
  struct NewerAtomic<Type> { \
    typedef Type type;       \
  }
NVMEND_NEWER(double);
NVMEND_NEWER(float2);
NVMEND_NEWER(float4);
NVMEND_NEWER(__half);
NVMEND_NEWER(__half2);
NVMEND_NEWER(__nv_bfloat16);
NVMEND_NEWER(__nv_bfloat162);
#undef NVMEND_NEWER

}  // namespace nvmend

#define NVMEND_FORWARD(Cell, Value)                                                        \
  static __device__ __forceinline__ Value nvmend_own_atomicAdd(Cell* cell, Value amount) { \
    return atomicAdd(cell, amount);                                                        \
  }
NVMEND_FORWARD(int, int)
NVMEND_FORWARD(unsigned, unsigned)
NVMEND_FORWARD(unsigned long long, unsigned long long)
NVMEND_FORWARD(float, float)
// The amount converts as it does for the file's overload, which therefore wins on every target where it exists.
template <class T>
NVMEND_FORWARD(T, typename nvmend::NewerAtomic<T>::type)
#undef NVMEND_FORWARD

#define atomicAdd nvmend_own_atomicAdd
#endif
