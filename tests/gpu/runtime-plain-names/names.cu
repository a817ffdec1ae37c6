// Prints a checksum for each form of call, over all pairs of edge values and then random bits.
#include <cstdio>

constexpr int forms = 35;
constexpr unsigned threads = 1 << 20;
__device__ unsigned long long sums[forms];

__device__ unsigned long long scramble(unsigned long long bits) {
  bits = (bits + 1) * 0x9e3779b97f4a7c15ull;
  return (bits ^ bits >> 29) * 0xd6e8feb86659fd93ull;
}

// The sign of the result's type shows in the widened value.
template <class T>
__device__ void record(int& form, T value) {
  atomicAdd(&sums[form++], scramble(value) * (2 * (blockIdx.x * blockDim.x + threadIdx.x) + 1));
}
__device__ void record(int& form, float value) { record(form, __float_as_uint(value)); }

__global__ void call_all() {
  const unsigned edges[] = {0, 1, 0x80000000, 0xffffffff, 0x7f800000, 0xff800000, 0x3f800000, 0x7fffffff};
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned long long wide_u = scramble(thread), wide_v = scramble(wide_u);
  const long long wide_i = wide_u, wide_j = wide_v;
  const unsigned u = thread < 64 ? edges[thread % 8] : wide_u >> 32, v = thread < 64 ? edges[thread / 8] : wide_v >> 32;
  const int i = u, j = v;
  const float x = __uint_as_float(u);
  int form = 0;
  record(form, mulhi(i, j));
  record(form, mulhi(i, v));
  record(form, mulhi(u, j));
  record(form, mulhi(u, v));
  record(form, mul64hi(wide_i, wide_j));
  record(form, mul64hi(wide_i, wide_v));
  record(form, mul64hi(wide_u, wide_j));
  record(form, mul64hi(wide_u, wide_v));
  record(form, mul24(i, j));
  record(form, umul24(u, v));
  record(form, saturate(x));
  record(form, float_as_int(x));
  record(form, float_as_uint(x));
  record(form, int_as_float(i));
  record(form, uint_as_float(u));
  record(form, float2int(x));
  record(form, float2uint(x));
  record(form, int2float(i));
  record(form, uint2float(u));
  const cudaRoundMode modes[] = {cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf};
  for (const cudaRoundMode mode : modes) {
    record(form, float2int(x, mode));
    record(form, float2uint(x, mode));
    record(form, int2float(i, mode));
    record(form, uint2float(u, mode));
  }
}

int main() {
  call_all<<<threads / 256, 256>>>();
  unsigned long long results[forms];
  if (cudaMemcpyFromSymbol(results, sums, sizeof results) != cudaSuccess) {
    return 1;
  }
  for (int form = 0; form < forms; ++form) {
    std::printf("form %d: %016llx\n", form, results[form]);
  }
}
