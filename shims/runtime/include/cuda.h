#pragma GCC system_header

// properties_asked.h may have made a macro of this name, which the driver's own struct has too.
#pragma push_macro("clockRate")
#undef clockRate
#include_next <cuda.h>
#pragma pop_macro("clockRate")

// Some projects have a cuda.h of their own.
#if defined(__cuda_cuda_h__) && defined(CUDA_VERSION)
#include "../driver_names.h"
#ifdef NVMEND_OLD_SIGNATURES
#include "../driver_signatures.h"
#endif
#endif
