__global__ void bare(float* cells, float by) { cells[threadIdx.x] += by; }
