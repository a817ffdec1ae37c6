#include <math_functions.hpp>

#include "sm_11_atomic_functions.h"

#if __CUDACC_VER__ < 70500
#error this needs CUDA 7.5
#endif

__global__ void add_root(float* sum, float value) { atomicAdd(sum, sqrtf(value)); }
