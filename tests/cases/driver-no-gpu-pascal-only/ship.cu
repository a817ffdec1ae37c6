__global__ void ship(float* cells, float by) { cells[threadIdx.x] += by; }
