// The intrinsics under the names without underscores that older toolkits had. Each appears only on request.
#pragma once
#pragma GCC system_header

#ifdef __CUDACC__
namespace nvmend {
struct NeverPassed;
}

// With a second overload, an undeclared variable of such a name stays an error. One function alone would read as true.
#define NVMEND_PLAIN(Result, name)            \
  __device__ void name(nvmend::NeverPassed&); \
  static __device__ __forceinline__ Result name

// The product is signed only if both factors are.
#define NVMEND_HIGH_HALF(name, Type)                                                     \
  NVMEND_PLAIN(Type, name)(Type x, Type y) { return __##name(x, y); }                    \
  NVMEND_PLAIN(unsigned Type, name)(unsigned Type x, Type y) { return __u##name(x, y); } \
  NVMEND_PLAIN(unsigned Type, name)(Type x, unsigned Type y) { return __u##name(x, y); } \
  NVMEND_PLAIN(unsigned Type, name)(unsigned Type x, unsigned Type y) { return __u##name(x, y); }

#define NVMEND_ROUNDED(Result, name, Type, usual)                  \
  NVMEND_PLAIN(Result, name)(Type x, cudaRoundMode mode = usual) { \
    switch (mode) {                                                \
      case cudaRoundNearest:                                       \
        return __##name##_rn(x);                                   \
      case cudaRoundPosInf:                                        \
        return __##name##_ru(x);                                   \
      case cudaRoundMinInf:                                        \
        return __##name##_rd(x);                                   \
      default:                                                     \
        return __##name##_rz(x);                                   \
    }                                                              \
  }

#ifdef NVMEND_RESTORE_mulhi
NVMEND_HIGH_HALF(mulhi, int)
#endif
#ifdef NVMEND_RESTORE_mul64hi
NVMEND_HIGH_HALF(mul64hi, long long)
#endif
#ifdef NVMEND_RESTORE_mul24
NVMEND_PLAIN(int, mul24)(int x, int y) { return __mul24(x, y); }
#endif
#ifdef NVMEND_RESTORE_umul24
NVMEND_PLAIN(unsigned, umul24)(unsigned x, unsigned y) { return __umul24(x, y); }
#endif
#ifdef NVMEND_RESTORE_saturate
NVMEND_PLAIN(float, saturate)(float x) { return __saturatef(x); }
#endif

#ifdef NVMEND_RESTORE_float_as_int
NVMEND_PLAIN(int, float_as_int)(float x) { return __float_as_int(x); }
#endif
#ifdef NVMEND_RESTORE_float_as_uint
NVMEND_PLAIN(unsigned, float_as_uint)(float x) { return __float_as_uint(x); }
#endif
#ifdef NVMEND_RESTORE_int_as_float
NVMEND_PLAIN(float, int_as_float)(int x) { return __int_as_float(x); }
#endif
#ifdef NVMEND_RESTORE_uint_as_float
NVMEND_PLAIN(float, uint_as_float)(unsigned x) { return __uint_as_float(x); }
#endif

#ifdef NVMEND_RESTORE_float2int
NVMEND_ROUNDED(int, float2int, float, cudaRoundZero)
#endif
#ifdef NVMEND_RESTORE_float2uint
NVMEND_ROUNDED(unsigned, float2uint, float, cudaRoundZero)
#endif
#ifdef NVMEND_RESTORE_int2float
NVMEND_ROUNDED(float, int2float, int, cudaRoundNearest)
#endif
#ifdef NVMEND_RESTORE_uint2float
NVMEND_ROUNDED(float, uint2float, unsigned, cudaRoundNearest)
#endif

#ifdef NVMEND_RESTORE_syncthreads
NVMEND_PLAIN(void, syncthreads)() { __syncthreads(); }
#endif
#ifdef NVMEND_RESTORE_threadfence
NVMEND_PLAIN(void, threadfence)(bool whole_device = true) {
  if (whole_device) {
    __threadfence();
  } else {
    __threadfence_block();
  }
}
#endif
#ifdef NVMEND_RESTORE_trap
NVMEND_PLAIN(void, trap)() { __trap(); }
#endif
#ifdef NVMEND_RESTORE_brkpt
NVMEND_PLAIN(void, brkpt)(int = 0) { __brkpt(); }
#endif

#undef NVMEND_ROUNDED
#undef NVMEND_HIGH_HALF
#undef NVMEND_PLAIN
#endif
