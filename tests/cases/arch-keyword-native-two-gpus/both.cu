__global__ void both(float* cells, float by) { cells[threadIdx.x] += by; }
