__global__ void clear(int* cells) { cells[threadIdx.x] = 0; }
