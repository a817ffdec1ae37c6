__global__ void part(float* cells, float by) { cells[threadIdx.x] += by; }
