__global__ void lean(float* cells, float by) { cells[threadIdx.x] += by; }
