#include "edge.h"

__global__ void edge(int* cells) { cells[threadIdx.x] = kBorder; }
