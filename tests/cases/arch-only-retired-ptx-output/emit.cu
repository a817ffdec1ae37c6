__global__ void emit(float* cells, float by) { cells[threadIdx.x] += by; }
