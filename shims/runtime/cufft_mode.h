/* cufftSetCompatibilityMode, for the modes and transforms in which it changed nothing. */
#pragma once
#pragma GCC system_header

#include <cufft.h>

#define CUFFT_COMPATIBILITY_NATIVE ((cufftCompatibility)0)

static __inline__ cufftResult cufftSetCompatibilityMode(cufftHandle plan, cufftCompatibility mode) {
  (void)plan;
  (void)mode;
  return CUFFT_SUCCESS;
}
