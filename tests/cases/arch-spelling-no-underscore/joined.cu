__global__ void joined(float* cells, float by) { cells[threadIdx.x] += by; }
