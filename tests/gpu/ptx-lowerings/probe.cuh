// A probe is a kernel that runs one instruction on inputs which follow from the thread's number. Each file of probes
// is built for a target that has the instructions (-DNATIVE) and for some that lack them; compare.cu pairs them by
// name.
#pragma once

#include <cstdint>

struct Result {
  uint64_t first, second;
};

struct Operands {
  uint64_t a, b, c;
};

enum class Inputs { every_16_bits, every_32_bits, random, random_warps };

// How two results are compared. All but `bits` allow an error.
enum class Check { bits, tanh_f32, tanh_f16, tanh_bf16, ex2_f16, ex2_bf16, mma_f32, mma_f16 };

using Kernel = void (*)(Inputs, uint64_t, Result*, const uint32_t*);

struct Probe {
  const char* name;
  Inputs inputs;
  Check check;
  Kernel kernel;
  bool is_native;
};

int add_probe(const Probe& probe);

// The length of the array of random words that every probe gets.
constexpr uint32_t memory_words = 1 << 16;

static __host__ __device__ inline uint64_t scramble(uint64_t x) {
  x = (x + 1) * 0x9e3779b97f4a7c15ULL;
  x = (x ^ x >> 31) * 0xd6e8feb86659fd93ULL;
  return x ^ x >> 29;
}

// Each quarter is random, or one that makes a zero, a subnormal, a tie, an infinity or a NaN in some format.
static __device__ __noinline__ uint64_t edgy(uint64_t seed) {
  const uint16_t edges[16] = {0x0000, 0x8000, 0x7f80, 0xff80, 0x7fff, 0xffff, 0x7c00, 0x0001,
                              0x3f80, 0x7ff0, 0x47ef, 0x0080, 0x7f7f, 0x3ff0, 0x1000, 0xb800};
  uint64_t value = scramble(2 * seed);
  uint64_t dice = scramble(2 * seed + 1);
  for (int shift = 0; shift < 64; shift += 16, dice >>= 8) {
    if (dice & 16) {
      value = (value & ~(0xffffULL << shift)) | uint64_t{edges[dice & 15]} << shift;
    }
  }
  return value;
}

// With b as a turned round, both halves of a and b go through all pairs.
static __device__ inline Operands operands_of(Inputs inputs, uint64_t number) {
  if (inputs == Inputs::every_16_bits || inputs == Inputs::every_32_bits) {
    return {number, number << 16 | number >> 16, 0};
  }
  return {edgy(3 * number), edgy(3 * number + 1), edgy(3 * number + 2)};
}

struct Thread : Operands {
  uint64_t number;
  const uint32_t* memory;

  __device__ uint32_t lane() const { return number % 32; }
  __device__ uint64_t own(int salt) const { return scramble(number * 64 + salt); }
  __device__ uint64_t of_warp(int salt) const { return scramble(~(number / 32 * 64 + salt)); }
};

#ifdef NATIVE
constexpr bool is_native = true;
#else
constexpr bool is_native = false;
#endif

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define PROBE_(id, name, inputs, check)                                                                            \
  static __device__ __forceinline__ Result JOIN(body, id)(const Thread& t);                                        \
  static __global__ void JOIN(KERNEL, id)(Inputs kind, uint64_t start, Result * results, const uint32_t* memory) { \
    const uint32_t index = blockIdx.x * blockDim.x + threadIdx.x;                                                  \
    Thread thread;                                                                                                 \
    static_cast<Operands&>(thread) = operands_of(kind, start + index);                                             \
    thread.number = start + index;                                                                                 \
    thread.memory = memory;                                                                                        \
    results[index] = {};                                                                                           \
    results[index] = JOIN(body, id)(thread);                                                                       \
  }                                                                                                                \
  static const int JOIN(added, id) = add_probe({name, Inputs::inputs, Check::check, JOIN(KERNEL, id), is_native}); \
  static __device__ __forceinline__ Result JOIN(body, id)(const Thread& t)

// Starts a function of `t`. KERNEL is a prefix that differs from build to build.
#define PROBE(name, inputs, check) PROBE_(__COUNTER__, name, inputs, check)

constexpr int block_size = 128;

static __device__ inline uint64_t both(uint32_t low, uint32_t high) { return uint64_t{high} << 32 | low; }
