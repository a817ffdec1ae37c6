#if LANES != 8
#error "the definition was lost"
#endif

__global__ void strict(float* cells, float by) { cells[threadIdx.x] += by; }
