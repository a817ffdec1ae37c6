__global__ void rest(float* cells, float by) { cells[threadIdx.x] += by; }
