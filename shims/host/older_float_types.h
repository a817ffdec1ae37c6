// GCC 13 brought _Float32 and its kin to C++. With these macros gone, libstdc++ does not use them.
#pragma GCC system_header

#undef __BFLT16_DIG__
#undef __FLT16_DIG__
#undef __FLT32_DIG__
#undef __FLT64_DIG__
#undef __FLT128_DIG__
#undef __FLT32X_DIG__
#undef __FLT64X_DIG__

#if __CUDACC_VER_MAJOR__ < 12
// For std::abs(__float128). Adding zero turns -0 into +0.
#define __builtin_fabsf128(x) ((x) < 0 ? -(x) : (x) + 0)
#endif
