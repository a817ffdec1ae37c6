#if !defined(__CUDA_ARCH__) && !defined(__AVX2__)
#error "-march was lost"
#endif

#if !defined(__CUDA_ARCH__) && !defined(_OPENMP)
#error "-fopenmp was lost"
#endif

__global__ void wide(float* cells, float by) { cells[threadIdx.x] += by; }
