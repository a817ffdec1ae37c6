__global__ void thor(float* cells, float by) { cells[threadIdx.x] += by; }
