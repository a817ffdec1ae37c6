// Prints what CUB's removed names compute. Built with the real CUB of CUDA 12.1, it must print the same.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cub/cub.cuh>
#include <cub/grid/grid_barrier.cuh>
#include <cub/host/mutex.cuh>
#include <cub/iterator/tex_ref_input_iterator.cuh>
#include <cub/iterator/transform_input_iterator.cuh>
#include <sstream>

namespace {

constexpr int threads = 1 << 20;
constexpr int most_results = 64;
using Word = unsigned long long;

void check(cudaError_t error) {
  if (error != cudaSuccess) {
    std::printf("%s\n", cudaGetErrorString(error));
    std::exit(1);
  }
}

template <class T>
T* zeroed(size_t count) {
  T* memory = nullptr;
  check(cudaMalloc(&memory, count * sizeof(T)));
  check(cudaMemset(memory, 0, count * sizeof(T)));
  return memory;
}

template <class T>
T fetch(const T* from) {
  T value;
  check(cudaMemcpy(&value, from, sizeof value, cudaMemcpyDeviceToHost));
  return value;
}

template <class T>
__host__ __device__ Word bits_of(T value) {
  Word bits = 0;
  memcpy(&bits, &value, sizeof value);
  return bits;
}

__device__ Word mixed(Word value) {
  for (int round = 0; round < 3; ++round) {
    value = (value ^ value >> 29) * 0x9e3779b97f4a7c15ULL + 1;
  }
  return value ^ value >> 32;
}

// The first 512 threads get all triples of the edge values, and the rest random bits.
__device__ unsigned operand(int which) {
  const unsigned edges[] = {0, 0x80000000, 1, 0x7f800000, 0xff800000, 0x7fc00000, 0xffffffff, 32};
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  return thread < 512 ? edges[thread >> 3 * which & 7] : static_cast<unsigned>(mixed(thread * 3 + which));
}

// A checksum for each expression, of its bits and size in every thread.
struct Checksums {
  Word* sums;
  template <class T>
  __device__ void operator()(T value) {
    atomicAdd(sums++, mixed(bits_of(value) + mixed(blockIdx.x * blockDim.x + threadIdx.x)) + sizeof value);
  }
};

__global__ void functors(Checksums add) {
  const unsigned a = operand(0), b = operand(1);
  const float x = __uint_as_float(a), y = __uint_as_float(b);
  const __half g = __ushort_as_half(a >> 16), h = __ushort_as_half(b >> 16);
  const int signed_a = static_cast<int>(a);
  add(cub::Max()(x, y)), add(cub::Min()(x, y)), add(cub::Max()(g, h)), add(cub::Min()(g, h));
  add(cub::Max()(signed_a, b)), add(cub::Min()(signed_a, y)), add(cub::Max()(short(a), static_cast<long long>(b)));
  add(cub::Sum()(x, y)), add(cub::Sum()(g, h)), add(cub::Sum()(char(a), char(b))), add(cub::Difference()(a, y));
  add(cub::Division()(x, y)), add(cub::Equality()(x, y)), add(cub::Inequality()(g, h));
  add(cub::MakeBinaryFlip(cub::Difference())(a, b));
  add(cub::min(x, y)), add(cub::max(x, y)), add(CUB_MAX(x, y)), add(CUB_MIN(x, y));
  const unsigned step = b % 999 + 1;
  add(CUB_ROUND_UP_NEAREST(a, step)), add(CUB_ROUND_DOWN_NEAREST(a, step + 1)), add(CUB_QUOTIENT_CEILING(a, step));
  add(CUB_QUOTIENT_FLOOR(a, step)), add(cub::DivideAndRoundUp(a, step));
}

__global__ void intrinsics(Checksums add) {
  const unsigned a = operand(0), b = operand(1), c = operand(2), all = ~0U;
  const float x = __uint_as_float(a), y = __uint_as_float(b), z = __uint_as_float(c);
  add(cub::LaneId()), add(cub::LaneMaskLt()), add(cub::LaneMaskLe()), add(cub::LaneMaskGt()), add(cub::LaneMaskGe());
  add(cub::WarpId() < 64);
  add(cub::SHR_ADD(a, b % 40, c)), add(cub::SHL_ADD(a, b % 40, c)), add(cub::SHR_ADD(a, b, c));
  add(cub::SHL_ADD(a, b, c)), add(cub::IADD3(a, b, c)), add(cub::PRMT(a, b, c));
  unsigned inserted = 0;
  cub::BFI(inserted, a, b, c % 36, c / 36 % 36);
  add(inserted), add(cub::FMUL_RZ(x, y)), add(cub::FFMA_RZ(x, y, z));
  cub::CTA_SYNC();
  cub::BAR(blockDim.x);
  add(cub::CTA_SYNC_AND(a % 300)), add(cub::CTA_SYNC_OR(a % 300 == 0));
  add(cub::WARP_ANY(a % 40 == 0, all)), add(cub::WARP_ALL(a % 40, all)), add(cub::WARP_BALLOT(a & 1, all));
  add(cub::SHFL_IDX_SYNC(a, b % 32, all)), add(cub::SHFL_IDX_SYNC(a, b % 32, 0x1807, all));
  if (cub::LaneId() % 3 == 0) {
    const unsigned every_third = 0x49249249;
    cub::WARP_SYNC(every_third);
    add(cub::WARP_BALLOT(a & 1, every_third));
  }
}

__global__ void collectives(Checksums add) {
  using Reduce = cub::BlockReduce<int, 256>;
  using Scan = cub::BlockScan<int, 256>;
  __shared__ Reduce::TempStorage for_max, for_sum;
  __shared__ Scan::TempStorage for_min;
  const int value = static_cast<int>(operand(0));
  const int most = Reduce(for_max).Reduce(value, cub::Max());
  const int sum = Reduce(for_sum).Reduce(value >> 9, cub::Sum());
  int least = 0;
  Scan(for_min).InclusiveScan(value, least, cub::Min());
  add(threadIdx.x == 0 ? most : 0), add(threadIdx.x == 0 ? sum : 0), add(least);
}

void print_checksums(const char* name, void (*kernel)(Checksums)) {
  Word* const sums = zeroed<Word>(most_results);
  kernel<<<threads / 256, 256>>>({sums});
  check(cudaGetLastError());
  for (int i = 0; fetch(sums + i) != 0; ++i) {
    std::printf("%s %d: %016llx\n", name, i, fetch(sums + i));
  }
}

template <class Algorithm>
void run(Algorithm algorithm) {
  size_t bytes = 0;
  check(algorithm(nullptr, bytes));
  check(algorithm(zeroed<char>(bytes), bytes));
}

struct Third {
  __host__ __device__ double operator()(int value) const { return value % 100 / 3.0; }
};

void iterators() {
  const cub::CountingInputIterator<int> counting(-7);
  const cub::ConstantInputIterator<int> constant(3);
  const cub::TransformInputIterator<int, Third, cub::CountingInputIterator<int>> thirds(counting, Third());
  int* const out = zeroed<int>(threads + 2);
  run([&](void* room, size_t& bytes) { return cub::DeviceReduce::Sum(room, bytes, thirds, out, threads); });
  run([&](void* room, size_t& bytes) {
    return cub::DeviceReduce::Reduce(room, bytes, counting, out + 1, threads, cub::Max(), -9);
  });
  std::printf("reductions: %d %d\n", fetch(out), fetch(out + 1));
  run([&](void* room, size_t& bytes) { return cub::DeviceScan::InclusiveSum(room, bytes, constant, out, threads); });
  std::printf("scan: %d\n", fetch(out + threads - 1));
  run([&](void* room, size_t& bytes) {
    return cub::DeviceSelect::Unique(room, bytes, thirds, cub::DiscardOutputIterator<>(), out, threads);
  });
  std::printf("runs: %d\n", fetch(out));
  auto moved = thirds + 20;
  moved -= 3;
  std::ostringstream text;
  text << counting + 2 << constant + 4 << cub::DiscardOutputIterator<>(5);
  const int first = *moved++;
  std::printf("on the host: %d %d %td %s\n", first, moved[9], moved - thirds, text.str().c_str());
}

__global__ void rounds(cub::GridBarrier barrier, volatile int* cells, int* stale) {
  for (int round = 1; round <= 1000; ++round) {
    cells[blockIdx.x * blockDim.x + threadIdx.x] = round;
    barrier.Sync();
    if (cells[(blockIdx.x + round) % gridDim.x * blockDim.x + (threadIdx.x + round) % blockDim.x] != round) {
      atomicAdd(stale, 1);
    }
    barrier.Sync();
  }
}

int stale_reads() {
  cudaDeviceProp device;
  check(cudaGetDeviceProperties(&device, 0));
  cub::GridBarrierLifetime barrier;
  int* const stale = zeroed<int>(1);
  for (const int blocks : {3, device.multiProcessorCount}) {
    check(barrier.Setup(blocks));
    rounds<<<blocks, 128>>>(barrier, zeroed<int>(blocks * 128), stale);
    check(cudaDeviceSynchronize());
  }
  return fetch(stale);
}

template <class Real>
void print_limits() {
  std::printf("limits: %llx %llx\n", bits_of(cub::FpLimits<Real>::Max()), bits_of(cub::FpLimits<Real>::Lowest()));
}

void print_temporaries() {
  size_t bytes = 0, sizes[] = {1, 0, 257, 512};
  void* pieces[4] = {};
  check(cub::AliasTemporaries(nullptr, bytes, pieces, sizes));
  check(cub::AliasTemporaries(reinterpret_cast<void*>(1000), bytes, pieces, sizes));
  std::printf("temporaries: %zu %p %p %p %p\n", bytes, pieces[0], pieces[1], pieces[2], pieces[3]);
}

static_assert(cub::Equals<cub::If<cub::Int2Type<3>::VALUE == 3, int, char>::Type, int>::VALUE, "");
static_assert(cub::Equals<cub::RemoveQualifiers<const volatile int>::Type, cub::EnableIf<true, char>::Type>::NEGATE,
              "");
static_assert(cub::IsPointer<int*>::VALUE && !cub::IsVolatile<int>::VALUE, "");
static_assert(cub::Equals<cub::TexRefInputIterator<int, 1>, cub::TexObjInputIterator<int>>::VALUE, "");
static_assert(sizeof(cub::ArrayWrapper<int, 3>::array) == 3 * sizeof(int), "");

}  // namespace

int main() {
  print_checksums("functors", functors);
  print_checksums("intrinsics", intrinsics);
  print_checksums("collectives", collectives);
  iterators();
  print_limits<float>(), print_limits<double>(), print_limits<__half>(), print_limits<__nv_bfloat16>();
  print_temporaries();
  const int stale = stale_reads();
  std::printf("stale reads after the barrier: %d\n", stale);
  return stale != 0;
}
