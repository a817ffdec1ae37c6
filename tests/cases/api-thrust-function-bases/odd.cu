#include <thrust/functional.h>

struct IsEven : public thrust::unary_function<int, bool> {
  __device__ bool operator()(int n) const { return n % 2 == 0; }
};

__global__ void odd(float* x) {
  x[0] = thrust::not1(IsEven())(threadIdx.x);
  x[1] = thrust::complex<float>(x[0], 1).real();
}
