#include <thrust/execution_policy.h>

#include <cub/cub.cuh>

int lanes() { return CUB_PTX_WARP_THREADS; }
