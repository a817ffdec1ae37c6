__global__ void front(float* cells, float by) { cells[threadIdx.x] += by; }
