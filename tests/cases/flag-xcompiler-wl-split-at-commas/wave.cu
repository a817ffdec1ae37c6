__global__ void wave(float* cells, float by) { cells[threadIdx.x] += by; }
