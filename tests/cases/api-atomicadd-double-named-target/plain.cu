__global__ void count(double* total) { atomicAdd(total, 1); }
