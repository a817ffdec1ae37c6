#include <step.h>

__global__ void deep(int* cells) { cells[threadIdx.x] = DEPTH * kStep; }

extern "C" int depth() { return DEPTH; }
