__global__ void fill(int* cells) { cells[threadIdx.x] = 1; }
