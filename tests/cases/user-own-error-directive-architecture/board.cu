#if !defined(BOARD)
#error "Unsupported gpu architecture 'compute_35': define BOARD"
#endif

__global__ void board(float* cells, float by) { cells[threadIdx.x] += by; }
