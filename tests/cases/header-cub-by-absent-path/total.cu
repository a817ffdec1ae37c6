#include "../cub-1.7.4/cub/block/block_reduce.cuh"
#include "../cub-1.7.4/cub/block/block_load.cuh"

__device__ int total;

__global__ void add_up() {
  typedef cub::BlockReduce<int, 64> Reduce;
  __shared__ Reduce::TempStorage storage;
  const int sum = Reduce(storage).Sum(int(threadIdx.x));
  if (threadIdx.x == 0) total = sum;
}

int main() {
  add_up<<<1, 64>>>();
  int result = 0;
  cudaMemcpyFromSymbol(&result, total, sizeof result);
  return result == 63 * 64 / 2 ? 0 : 1;
}
