#include "util_namespace.cuh"

#define CUB_PTX_WARP_THREADS 32
