__global__ void limit(float* cells, uint24_t count) { cells[count] = FLT_MAXIMUM; }
