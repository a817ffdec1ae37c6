__global__ void spread(float* cells, float by) { cells[threadIdx.x] += by; }
