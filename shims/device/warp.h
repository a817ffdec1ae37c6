// The warp functions without a mask, as their _sync forms among the threads that are active at the call.
#pragma once
#pragma GCC system_header

#ifdef __CUDACC__
struct __half;
struct __half2;

namespace nvmend {

// Projects add these types themselves, so they go through a template, which any such overload beats.
template <class T>
struct WideShuffle {};
#define NVMEND_WIDE(Type)    \
  template <>                \
  struct WideShuffle<Type> { \
    typedef Type type;       \
  }
NVMEND_WIDE(long);
NVMEND_WIDE(unsigned long);
NVMEND_WIDE(long long);
NVMEND_WIDE(unsigned long long);
NVMEND_WIDE(double);
NVMEND_WIDE(__half);
NVMEND_WIDE(__half2);
#undef NVMEND_WIDE

}  // namespace nvmend

#define NVMEND_SHUFFLE_OF(Result, Type, name, successor, Lane)                           \
  static __device__ __forceinline__ Result name(Type value, Lane lane, int width = 32) { \
    return successor(__activemask(), value, lane, width);                                \
  }
#define NVMEND_SHUFFLE(name, successor, Lane)                  \
  NVMEND_SHUFFLE_OF(int, int, name, successor, Lane)           \
  NVMEND_SHUFFLE_OF(unsigned, unsigned, name, successor, Lane) \
  NVMEND_SHUFFLE_OF(float, float, name, successor, Lane)       \
  template <class T>                                           \
  NVMEND_SHUFFLE_OF(typename nvmend::WideShuffle<T>::type, T, name, successor, Lane)

// Older targets, and the pass for the host, have the toolkit's.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
#define NVMEND_LACKS_SHUFFLES

// The votes are still declared. Only ptxas refuses them, and a build of PTX alone never runs it.
static __device__ __forceinline__ unsigned nvmend_ballot(int vote) { return __ballot_sync(__activemask(), vote); }
#ifndef __ballot
#define __ballot(...) nvmend_ballot(__VA_ARGS__)
#endif
static __device__ __forceinline__ int nvmend_any(int vote) { return __any_sync(__activemask(), vote); }
#ifndef __any
#define __any nvmend_any  // With no parameters, since libcu++ has a class of this name.
#endif
static __device__ __forceinline__ int nvmend_all(int vote) { return __all_sync(__activemask(), vote); }
#ifndef __all
#define __all(...) nvmend_all(__VA_ARGS__)
#endif
#endif

// Where the file's own overload clashes with the toolkit's, the whole family gets another name.
#ifdef NVMEND_OWN___shfl
#define __shfl nvmend_own_shfl
#endif
#if defined(NVMEND_OWN___shfl) || (defined(NVMEND_RESTORE___shfl) && defined(NVMEND_LACKS_SHUFFLES))
NVMEND_SHUFFLE(__shfl, __shfl_sync, int)
#endif

#ifdef NVMEND_OWN___shfl_up
#define __shfl_up nvmend_own_shfl_up
#endif
#if defined(NVMEND_OWN___shfl_up) || (defined(NVMEND_RESTORE___shfl_up) && defined(NVMEND_LACKS_SHUFFLES))
NVMEND_SHUFFLE(__shfl_up, __shfl_up_sync, unsigned)
#endif

#ifdef NVMEND_OWN___shfl_down
#define __shfl_down nvmend_own_shfl_down
#endif
#if defined(NVMEND_OWN___shfl_down) || (defined(NVMEND_RESTORE___shfl_down) && defined(NVMEND_LACKS_SHUFFLES))
NVMEND_SHUFFLE(__shfl_down, __shfl_down_sync, unsigned)
#endif

#ifdef NVMEND_OWN___shfl_xor
#define __shfl_xor nvmend_own_shfl_xor
#endif
#if defined(NVMEND_OWN___shfl_xor) || (defined(NVMEND_RESTORE___shfl_xor) && defined(NVMEND_LACKS_SHUFFLES))
NVMEND_SHUFFLE(__shfl_xor, __shfl_xor_sync, int)
#endif

#undef NVMEND_SHUFFLE
#undef NVMEND_SHUFFLE_OF
#endif
