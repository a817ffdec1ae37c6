// Reductions over a warp, over parts of one, and over a warp that lanes have left.
#include "probe.cuh"

static __device__ uint32_t mask_of(const Thread& t) {
  const uint32_t some = t.of_warp(0) % 2 == 0 ? t.of_warp(1) : 1U << t.of_warp(1) % 32;
  return t.of_warp(2) % 3 == 0 ? ~0U : some >> t.lane() & 1 ? some : ~some;
}

#define REDUCE(opcode)                                                               \
  PROBE(opcode, random_warps, bits) {                                                \
    uint32_t split = t.a, guarded = t.b, left = t.c;                                 \
    asm volatile(opcode " %0, %0, %1;" : "+r"(split) : "r"(mask_of(t)));             \
    __syncwarp();                                                                    \
    const uint32_t some = t.of_warp(3);                                              \
    asm volatile("{ .reg .pred g; setp.ne.u32 g, %2, 0; @g " opcode " %0, %0, %1; }" \
                 : "+r"(guarded)                                                     \
                 : "r"(some), "r"(some >> t.lane() & 1));                            \
    __syncwarp();                                                                    \
    if (t.lane() > t.of_warp(4) % 64) {                                              \
      asm volatile("exit;" ::: "memory");                                            \
    }                                                                                \
    asm volatile(opcode " %0, %0, 0xffffffff;" : "+r"(left));                        \
    return {both(split, guarded), left};                                             \
  }
REDUCE("redux.sync.add.s32")
REDUCE("redux.sync.add.u32")
REDUCE("redux.sync.min.s32")
REDUCE("redux.sync.min.u32")
REDUCE("redux.sync.max.s32")
REDUCE("redux.sync.max.u32")
REDUCE("redux.sync.and.b32")
REDUCE("redux.sync.or.b32")
REDUCE("redux.sync.xor.b32")

// Only Blackwell has these, so a loop stands for the native instruction.
#ifdef NATIVE
#define REDUCE_FLOATS(op, abs, nan)                                                           \
  PROBE("redux.sync." op abs nan ".f32", random_warps, bits) {                                \
    const float own = __uint_as_float(sizeof(abs) > 1 ? t.a & 0x7fffffff : t.a);              \
    float all = own;                                                                          \
    for (int lane = 0; lane < 32; ++lane) {                                                   \
      const float other = __shfl_sync(~0U, own, lane);                                        \
      asm(op nan ".f32 %0, %0, %1;" : "+f"(all) : "f"(mask_of(t) >> lane & 1 ? other : own)); \
    }                                                                                         \
    return {__float_as_uint(all), 0};                                                         \
  }
#else
#define REDUCE_FLOATS(op, abs, nan)                                                          \
  PROBE("redux.sync." op abs nan ".f32", random_warps, bits) {                               \
    float all = __uint_as_float(t.a);                                                        \
    asm volatile("redux.sync." op abs nan ".f32 %0, %0, %1;" : "+f"(all) : "r"(mask_of(t))); \
    return {__float_as_uint(all), 0};                                                        \
  }
#endif
REDUCE_FLOATS("min", "", "")
REDUCE_FLOATS("max", ".abs", ".NaN")
