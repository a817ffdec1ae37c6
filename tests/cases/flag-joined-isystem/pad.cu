#include <margin.h>

__global__ void pad(int* cells) { cells[threadIdx.x] += kMargin; }
