#include <cub/iterator/counting_input_iterator.cuh>
#include <cub/iterator/transform_input_iterator.cuh>
#include <cub/warp/warp_reduce.cuh>

struct Distance {
  __device__ int operator()(int n) const { return (n - 20) * (n - 20) + 5; }
};

__global__ void least(int* out) {
  __shared__ cub::WarpReduce<int>::TempStorage room;
  cub::CountingInputIterator<int> numbers(0);
  cub::TransformInputIterator<int, Distance, decltype(numbers)> distances(numbers, Distance());
  const int found = cub::WarpReduce<int>(room).Reduce(distances[threadIdx.x], cub::Min());
  if (threadIdx.x == 0) *out = found;
}

int main() {
  int *out, got = 0;
  cudaMalloc(&out, sizeof got);
  least<<<1, 32>>>(out);
  cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  return got != 5;
}
