__global__ void raise_all(float* cells, float by) { cells[threadIdx.x] += by; }
