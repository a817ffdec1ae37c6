// Prints what Thrust's removed names compute. Built with the real Thrust of CUDA 12.1, it must print the same.
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/functional.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/limits.h>
#include <thrust/optional.h>
#include <thrust/reduce.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <thrust/unique.h>

#include <cstdio>
#include <cub/iterator/counting_input_iterator.cuh>

struct Quarter : thrust::unary_function<int, float> {
  __host__ __device__ result_type operator()(argument_type value) const { return value % 64 / 4.0F; }
};

// Its base names int, so a negator truncates before the call.
struct IsSmall : thrust::unary_function<int, bool> {
  __host__ __device__ bool operator()(float value) const { return value < 2.5F; }
};

struct Differs : thrust::binary_function<int, int, bool> {
  __host__ __device__ bool operator()(int a, int b) const { return a != b; }
};

struct OddOrThree {
  __host__ __device__ int operator()(int value) const {
    thrust::optional<int> odd = thrust::nullopt;
    if (value % 2 != 0) {
      odd = thrust::make_optional(value % 10);
    }
    return odd.value_or(3) + odd.has_value();
  }
};

int main() {
  constexpr int count = 1 << 20;
  // Thrust must see that this iterator serves the device too.
  const cub::CountingInputIterator<int> first(0);
  thrust::device_vector<float> values(count);
  thrust::transform(first, first + count, values.begin(), Quarter());
  const auto begin = values.begin(), end = values.end();

  const auto whole = thrust::make_transform_iterator(begin, thrust::identity<int>());
  std::printf("identity truncates: %.0f\n", thrust::reduce(whole, whole + count, 0.0));
  std::printf("identity of anything: %td\n", thrust::count_if(begin, end, thrust::identity<>()));
  std::printf("not1: %td\n", thrust::count_if(begin, end, thrust::not1(IsSmall())));
  std::printf("not1 of Thrust's own: %td\n", thrust::count_if(begin, end, thrust::not1(thrust::negate<int>())));
  std::printf("not2 of Thrust's own: %d\n", thrust::not2(thrust::less<int>())(1.2, 1.7));
  std::printf("optional: %d\n", thrust::transform_reduce(begin, end, OddOrThree(), 0, thrust::plus<int>()));
  std::printf("not2: %td\n", thrust::unique(begin, end, thrust::not2(Differs())) - begin);
  std::printf("limits: %d\n", thrust::numeric_limits<short>::max());
  std::printf("null_type: %d\n", thrust::null_type() == thrust::null_type());
  return cudaDeviceSynchronize() != cudaSuccess;
}
