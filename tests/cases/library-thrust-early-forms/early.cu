#include <stdio.h>
#include <thrust/experimental/cuda/pinned_allocator.h>
#include <thrust/random/normal_distribution.h>
#include <thrust/tuple.h>

typedef thrust::experimental::cuda::pinned_allocator<int> Pinned;

template <class Pair>
__host__ __device__ typename thrust::detail::enable_if<true, int>::type difference(Pair& pair) {
  pair.template get<1>() += 1;
  return pair.template get<0>() - pair.template get<1>();
}

int main() {
  int high = 9, low = 2;
  thrust::tuple<int, int> pairs[1] = {thrust::make_tuple<int, int>(high, low)};
  thrust::random::experimental::normal_distribution<float> normal(5, 1);
  printf("%d %d %g\n", difference(pairs[0]), pairs[0].get<0>(), normal.mean());
}
