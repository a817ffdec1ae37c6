__global__ void blank(float* cells, float by) { cells[threadIdx.x] += by; }
