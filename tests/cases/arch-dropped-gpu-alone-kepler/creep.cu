__global__ void creep(float* cells, float by) { cells[threadIdx.x] += by; }
