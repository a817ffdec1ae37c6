#include "mesh/Grid.h"

__global__ void count(int* cells) { *cells = cell_count; }
