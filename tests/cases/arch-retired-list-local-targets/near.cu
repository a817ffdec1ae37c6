__global__ void near(float* cells, float by) { cells[threadIdx.x] += by; }
