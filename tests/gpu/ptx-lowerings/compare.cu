// Runs each lowered probe beside the native one of its name, and prints the errors and any that differ.
#include <cuda_fp16.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "probe.cuh"

namespace {

std::vector<Probe>& probes() {
  static std::vector<Probe> all;
  return all;
}

constexpr int most_examples = 3;

struct Tally {
  unsigned long long faults;
  unsigned lowered_error, native_error;  // The bits of floats, which sort as the floats do.
  struct {
    uint64_t number;
    Operands operands;
    Result native, lowered;
  } examples[most_examples];
};

// For tanh and ex2, the error that the PTX manual allows. For mma it names none: these are a unit in the last place
// of a sum below 16, and two in f32, where each step cuts.
__host__ __device__ double bound_of(Check check) {
  switch (check) {
    case Check::tanh_f32:
      return exp2(-11.0);
    case Check::tanh_f16:
      return exp2(-10.987);
    case Check::tanh_bf16:
      return exp2(-8.0);
    case Check::ex2_f16:
      return exp2(-9.9);
    case Check::ex2_bf16:
    case Check::mma_f16:
      return exp2(-7.0);
    case Check::mma_f32:
      return exp2(-19.0);
    default:
      return 0;
  }
}

__device__ double decode(Check check, uint32_t bits) {
  if (check == Check::tanh_f32 || check == Check::mma_f32) {
    return __uint_as_float(bits);
  }
  const bool is_bf16 = check == Check::tanh_bf16 || check == Check::ex2_bf16;
  return is_bf16 ? __uint_as_float(bits << 16) : __half2float(__ushort_as_half(bits));
}

__device__ void raise(unsigned* most, double error) {
  if (__float_as_uint(error) > *most) {
    atomicMax(most, __float_as_uint(error));
  }
}

// One number of a result. Functions are measured against double precision, and products against the native ones.
__device__ bool is_close(Check check, uint32_t input, uint32_t native, uint32_t lowered, Tally* tally) {
  const double x = decode(check, input);
  const bool is_ex2 = check == Check::ex2_f16 || check == Check::ex2_bf16;
  const bool is_mma = check == Check::mma_f32 || check == Check::mma_f16;
  const double exact = is_mma ? decode(check, native) : is_ex2 ? exp2(x) : tanh(x);
  const bool is_flushed = check == Check::ex2_bf16 && exact < 0x1p-126;
  if (!isfinite(decode(check, native)) || exact == 0 || is_flushed) {
    return native == lowered || is_mma;
  }
  const bool is_relative = is_ex2 || check == Check::tanh_f32;
  const double scale = is_relative ? fmax(fabs(exact), check == Check::ex2_f16 ? 0x1p-14 : 0) : 1;
  const double error = fabs(decode(check, lowered) - exact) / scale;
  raise(&tally->lowered_error, error);
  raise(&tally->native_error, fabs(decode(check, native) - exact) / scale);
  return error <= bound_of(check);
}

__device__ bool are_close(const Probe& probe, uint64_t input, uint64_t native, uint64_t lowered, Tally* tally) {
  const int width = probe.check == Check::tanh_f32 || probe.check == Check::mma_f32 ? 32 : 16;
  const int total = probe.check == Check::mma_f32 ? 64 : probe.inputs == Inputs::every_16_bits ? 16 : 32;
  const uint64_t mask = (1ULL << width) - 1;
  bool close = true;
  for (int shift = 0; shift < total; shift += width) {
    close &= is_close(probe.check, input >> shift & mask, native >> shift & mask, lowered >> shift & mask, tally);
  }
  return close;
}

__global__ void compare(Probe probe, uint64_t start, const Result* natives, const Result* lowereds, Tally* tally) {
  const uint32_t index = blockIdx.x * blockDim.x + threadIdx.x;
  const uint64_t number = start + index;
  const Result native = natives[index], lowered = lowereds[index];
  bool agree = native.first == lowered.first && native.second == lowered.second;
  if (probe.check != Check::bits) {
    const bool is_skipped = probe.inputs != Inputs::random_warps && number % 3 == 0;
    agree =
        are_close(probe, number, native.first, lowered.first, tally) &&
        (is_skipped ? native.second == lowered.second : are_close(probe, number, native.second, lowered.second, tally));
  }
  if (!agree) {
    const auto earlier = atomicAdd(&tally->faults, 1);
    if (earlier < most_examples) {
      tally->examples[earlier] = {number, operands_of(probe.inputs, number), native, lowered};
    }
  }
}

void require(cudaError_t status, const char* what) {
  if (status != cudaSuccess) {
    std::printf("%s: %s\n", what, cudaGetErrorString(status));
    std::exit(1);
  }
}

template <class Value>
Value* allocate(size_t count) {
  Value* values = nullptr;
  require(cudaMalloc(&values, count * sizeof(Value)), "cudaMalloc");
  return values;
}

int target_of(const Probe& probe) {
  cudaFuncAttributes attributes;
  require(cudaFuncGetAttributes(&attributes, probe.kernel), probe.name);
  return attributes.ptxVersion;
}

uint64_t count_of(Inputs inputs) {
  const int bits[] = {16, 32, 26, 22};
  return 1ULL << bits[static_cast<int>(inputs)];
}

class Bench {
 public:
  Bench() {
    std::vector<uint32_t> words(memory_words);
    for (size_t index = 0; index < words.size(); ++index) {
      words[index] = scramble(index);
    }
    require(cudaMemcpy(memory_, words.data(), words.size() * 4, cudaMemcpyHostToDevice), "cudaMemcpy");
  }

  Tally run(const Probe& native, const Probe& lowered) {
    cudaMemset(tally_, 0, sizeof(Tally));
    const uint64_t count = count_of(native.inputs);
    const uint64_t step = std::min(count, most_at_once);
    for (uint64_t start = 0; start < count; start += step) {
      native.kernel<<<step / block_size, block_size>>>(native.inputs, start, natives_, memory_);
      lowered.kernel<<<step / block_size, block_size>>>(native.inputs, start, lowereds_, memory_);
      compare<<<step / block_size, block_size>>>(native, start, natives_, lowereds_, tally_);
    }
    require(cudaGetLastError(), native.name);
    Tally tally;
    require(cudaMemcpy(&tally, tally_, sizeof tally, cudaMemcpyDeviceToHost), native.name);
    return tally;
  }

 private:
  static constexpr uint64_t most_at_once = 1 << 24;

  Result* natives_ = allocate<Result>(most_at_once);
  Result* lowereds_ = allocate<Result>(most_at_once);
  uint32_t* memory_ = allocate<uint32_t>(memory_words);
  Tally* tally_ = allocate<Tally>(1);
};

double log2_of(unsigned bits) {
  float value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return log2(value);
}

void report(const Probe& probe, const Tally& tally) {
  if (probe.check != Check::bits) {
    std::printf("%s for sm_%d: error 2^%.2f, native 2^%.2f, allowed 2^%.2f\n", probe.name, target_of(probe),
                log2_of(tally.lowered_error), log2_of(tally.native_error), log2(bound_of(probe.check)));
  }
  if (tally.faults != 0) {
    std::printf("%s for sm_%d: %llu results differ\n", probe.name, target_of(probe), tally.faults);
  }
  for (unsigned long long index = 0; index < tally.faults && index < most_examples; ++index) {
    const auto& example = tally.examples[index];
    std::printf("  thread %lx (%lx %lx %lx): native %lx %lx, lowered %lx %lx\n", example.number, example.operands.a,
                example.operands.b, example.operands.c, example.native.first, example.native.second,
                example.lowered.first, example.lowered.second);
  }
}

}  // namespace

int add_probe(const Probe& probe) {
  probes().push_back(probe);
  return 0;
}

// With an argument, runs only the probes whose names hold it.
int main(int argc, char** argv) {
  Bench bench;
  int compared = 0;
  int failed = 0;
  for (const Probe& lowered : probes()) {
    if (lowered.is_native || (argc > 1 && std::strstr(lowered.name, argv[1]) == nullptr)) {
      continue;
    }
    const auto native = std::find_if(probes().begin(), probes().end(), [&](const Probe& probe) {
      return probe.is_native && std::strcmp(probe.name, lowered.name) == 0;
    });
    if (native == probes().end() || target_of(*native) == target_of(lowered)) {
      std::printf("%s has no native twin of another target\n", lowered.name);
      return 1;
    }
    const Tally tally = bench.run(*native, lowered);
    report(lowered, tally);
    ++compared;
    failed += tally.faults != 0;
  }
  std::printf("%d comparisons, %d failed\n", compared, failed);
  return compared == 0 || failed != 0;
}
