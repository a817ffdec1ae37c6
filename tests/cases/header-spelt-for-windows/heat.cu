#include "inc\grid\Cell.h"
#include <sys\time.h>

__global__ void clear(Cell* cells) { cells[threadIdx.x].heat = cold; }
