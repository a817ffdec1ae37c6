// Stands in for THC's main header. Its tensors and storages have no faithful successor, and are left out.
#pragma once

#include "THCGeneral.h"

// A toolkit that was installed in parts may lack the libraries, and most users of THC need none of them.
#if __has_include(<cublas_v2.h>) && __has_include(<cusparse.h>) && __has_include(<cusolverDn.h>)
#include "THCBlas.h"
#endif
