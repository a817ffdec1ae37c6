#include <cub/cub.cuh>

__global__ void ratio(float* x) { x[0] = cub::Division()(x[1], x[2]); }
