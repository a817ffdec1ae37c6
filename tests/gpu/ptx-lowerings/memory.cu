// Copies, hints, matrices in shared memory, and atomics.
#include "probe.cuh"

static __device__ uint32_t in_shared(const void* pointer) { return __cvta_generic_to_shared(pointer); }

// Copies over a slot of known words. Operand 2 is a count of bytes, and `skip` and `g` are predicates.
#define COPY(size, opcode, rest)                                                                                      \
  PROBE(opcode " " #size rest, random_warps, bits) {                                                                  \
    __shared__ __align__(16) Result slots[block_size + 1];                                                            \
    slots[threadIdx.x + 1] = {t.a, t.b};                                                                              \
    __syncthreads();                                                                                                  \
    asm volatile(                                                                                                     \
        "{ .reg .pred skip, g; .reg .b64 policy; setp.eq.u32 skip, %3, 0; setp.ne.u32 g, %4, 0;\n"                    \
        "createpolicy.fractional.L2::evict_first.b64 policy, 1.0;\n"                                                  \
        "@g " opcode " [%0+16], [%1+-16], " #size rest                                                                \
        "; cp.async.commit_group; cp.async.wait_group 0; cp.async.wait_all; }" ::"r"(in_shared(&slots[threadIdx.x])), \
        "l"(t.memory + 4 + t.own(0) % (memory_words / 4) * 4), "r"(uint32_t(t.own(1) % (size + 1))),                  \
        "r"(uint32_t(t.own(2) % 2)), "r"(uint32_t(t.own(3) % 4))                                                      \
        : "memory");                                                                                                  \
    __syncthreads();                                                                                                  \
    return slots[block_size - threadIdx.x];                                                                           \
  }

#define COPIES(size, opcode)   \
  COPY(size, opcode, "")       \
  COPY(size, opcode, ", %2")   \
  COPY(size, opcode, ", 3")    \
  COPY(size, opcode, ", skip") \
  COPY(size, opcode, ", !skip")
COPIES(4, "cp.async.ca.shared.global")
COPIES(8, "cp.async.ca.shared::cta.global.L2::64B")
COPIES(16, "cp.async.cg.shared.global.L2::128B")
COPY(16, "cp.async.ca.shared.global.L2::cache_hint.L2::256B", ", policy")
COPY(16, "cp.async.cg.shared.global.L2::cache_hint", ", %2, policy")

PROBE("cp.async of nothing from a null pointer", random_warps, bits) {
  __shared__ __align__(16) Result slots[block_size];
  slots[threadIdx.x] = {t.a, t.b};
  const uint32_t count = t.own(0) % 2 * 16;
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2; cp.async.wait_all;" ::"l"(
                   __cvta_generic_to_shared(&slots[threadIdx.x])),
               "l"(count == 0 ? nullptr : t.memory), "r"(count)
               : "memory");
  return slots[threadIdx.x];
}

PROBE("cache hints, .shared::cta and nanosleep", random_warps, bits) {
  __shared__ uint32_t slots[block_size];
  uint32_t w[4] = {};
  asm volatile(
      "{ .reg .b64 policy; .reg .pred g; setp.ne.u32 g, %6, 0; createpolicy.fractional.L2::evict_last.b64 policy;\n"
      "prefetch.global.L2::evict_last [%4]; nanosleep.u32 %6;\n"
      "ld.global.nc.L1::no_allocate.L2::256B.v2.u32 {%0, %1}, [%4];\n"
      "@g ld.global.L1::evict_last.L2::cache_hint.L2::128B.u32 %2, [%4+8], policy;\n"
      "st.shared::cta.u32 [%5], %0; atom.shared::cta.add.u32 %3, [%5], %1; ld.volatile.shared::cta.u32 %0, [%5]; }"
      : "=r"(w[0]), "=r"(w[1]), "+r"(w[2]), "=r"(w[3])
      : "l"(t.memory + t.own(0) % (memory_words / 4) * 4), "r"(in_shared(&slots[threadIdx.x])),
        "r"(uint32_t(t.own(1) % 3))
      : "memory");
  return {both(w[0], w[1]), both(w[2], w[3])};
}

// Each lane names a row of its warp's tile, in a shuffled order. Returns the registers mixed with the lane's own row.
#define MATRIX(opcode, operands, address)                                                              \
  PROBE(opcode, random_warps, bits) {                                                                  \
    __shared__ __align__(16) Result rows[block_size];                                                  \
    rows[threadIdx.x] = {t.own(0), t.own(1)};                                                          \
    __syncthreads();                                                                                   \
    Result* row = &rows[threadIdx.x - t.lane() + (t.lane() * (t.of_warp(0) | 1) + t.of_warp(1)) % 32]; \
    uint32_t w[4] = {uint32_t(t.own(2)), uint32_t(t.own(3)), uint32_t(t.own(4)), uint32_t(t.own(5))};  \
    asm volatile("{ .reg .pred g; setp.eq.u32 g, %5, 0; @!g " opcode " " operands "; }"                \
                 : "+r"(w[0]), "+r"(w[1]), "+r"(w[2]), "+r"(w[3])                                      \
                 : address, "r"(uint32_t(t.of_warp(2) % 8))                                            \
                 : "memory");                                                                          \
    __syncthreads();                                                                                   \
    return {both(w[0], w[1]) ^ rows[threadIdx.x].first, both(w[2], w[3]) ^ rows[threadIdx.x].second};  \
  }

#define MATRICES(count, list)                                                                                  \
  MATRIX("ldmatrix.sync.aligned.m8n8" count ".shared.b16", list ", [%4+16]", "r"(in_shared(row) - 16))         \
  MATRIX("ldmatrix.sync.aligned" count ".trans.m8n8.shared.b16", list ", [%4]", "l"(uint64_t{in_shared(row)})) \
  MATRIX("ldmatrix.sync.aligned.m8n8" count ".b16", list ", [%4+-32]", "l"(row + 2))                           \
  MATRIX("stmatrix.sync.aligned.m8n8" count ".shared::cta.b16", "[%4], " list, "r"(in_shared(row)))            \
  MATRIX("stmatrix.sync.aligned.m8n8" count ".trans.b16", "[%4], " list, "l"(row))
MATRICES(".x1", "{%0}")
MATRICES(".x2", "{%0, %1}")
MATRICES(".x4", "{%0, %1, %2, %3}")
MATRIX("movmatrix.sync.aligned.m8n8.trans.b16", "%0, %0", "l"(row))

static __device__ double cells[1 << 22];

// One addition to a cell of one's own, with edge values.
#define ATOMIC(opcode, result, cell, address)                                                       \
  PROBE(opcode, random_warps, bits) {                                                               \
    __shared__ double near[block_size];                                                             \
    volatile double* place = cell;                                                                  \
    *place = __longlong_as_double(t.a);                                                             \
    uint64_t old = t.b;                                                                             \
    asm volatile("{ .reg .pred g; setp.ne.u32 g, %2, 0; @g " opcode " " result "[%1], %0; }"        \
                 : "+l"(old)                                                                        \
                 : address, "r"(uint32_t(t.own(0) % 4))                                             \
                 : "memory");                                                                       \
    near[threadIdx.x] = *place;                                                                     \
    return {old, isnan(near[threadIdx.x]) ? 1 : uint64_t(__double_as_longlong(near[threadIdx.x]))}; \
  }
ATOMIC("atom.add.f64", "%0, ", &cells[t.number], "l"(place))
ATOMIC("atom.global.add.f64", "_, ", &cells[t.number], "l"(place))
ATOMIC("red.shared.add.f64", "", &near[threadIdx.x], "r"(in_shared(&near[threadIdx.x])))

PROBE("atom.add.f64 from a whole block", random_warps, bits) {
  double* sum = &cells[blockIdx.x];
  *sum = 0;
  __syncthreads();
  asm volatile("red.global.add.f64 [%0], %1;" ::"l"(sum), "d"(double(t.own(0) % 1000)) : "memory");
  __syncthreads();
  return {uint64_t(*static_cast<volatile double*>(sum)), 0};
}
