#pragma GCC system_header

#include_next <cuda.h>

// Some projects have a cuda.h of their own.
#if defined(__cuda_cuda_h__) && defined(CUDA_VERSION)
#include "../driver_names.h"
#ifdef NVMEND_OLD_SIGNATURES
#include "../driver_signatures.h"
#endif
#endif
