__global__ void stub(float* cells, float by) { cells[threadIdx.x] += by; }
