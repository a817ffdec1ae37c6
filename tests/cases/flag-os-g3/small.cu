#if !defined(__CUDA_ARCH__) && !defined(__OPTIMIZE__)
#error "the optimisation was lost"
#endif

__global__ void small(float* cells, float by) { cells[threadIdx.x] += by; }
