__global__ void keep(float* cells, float by) { cells[threadIdx.x] += by; }
