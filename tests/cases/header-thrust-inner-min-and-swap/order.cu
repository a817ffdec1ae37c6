#include <thrust/detail/minmax.h>
#include <thrust/detail/swap.h>

__global__ void order(int* pair) {
  if (thrust::min(pair[0], pair[1]) != pair[0]) thrust::swap(pair[0], pair[1]);
}
