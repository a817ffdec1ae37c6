#include <cmath>

__global__ void phase(double* cells) { cells[threadIdx.x] = cospi(cells[threadIdx.x]); }
