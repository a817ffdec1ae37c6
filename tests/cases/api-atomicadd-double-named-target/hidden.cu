typedef double real;

__global__ void add(real* total, const real* cells) { atomicAdd(total, cells[threadIdx.x]); }
