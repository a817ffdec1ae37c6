__global__ void family(float* cells, float by) { cells[threadIdx.x] += by; }
