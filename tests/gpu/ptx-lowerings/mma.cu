// Matrix products. -DDOUBLES picks those in f64, which need sm_80.
#include <cuda_fp16.h>

#include "probe.cuh"

#define GUARDED(opcode) "{ .reg .pred g; setp.ne.u32 g, %4, 0; @g mma.sync.aligned." opcode
#define GUARD "r"(uint32_t(t.of_warp(0) % 8))

#ifdef DOUBLES

static __device__ double real(const Thread& t, int salt) { return int64_t(t.own(salt)) * 0x1p-63; }
static __device__ uint64_t mixed(double x, double y) {
  return scramble(__double_as_longlong(x)) ^ __double_as_longlong(y);
}

#define PRODUCT(shape, sources)                                                                                \
  PROBE("mma." shape ".f64", random_warps, bits) {                                                             \
    double d[4] = {real(t, 0), real(t, 1), real(t, 2), real(t, 3)};                                            \
    asm volatile(GUARDED(shape) ".row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, " sources ", {%0, %1, %2, %3}; }"  \
                 : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3])                                              \
                 : GUARD, "d"(real(t, 4)), "d"(real(t, 5)), "d"(real(t, 6)), "d"(real(t, 7)), "d"(real(t, 8)), \
                   "d"(real(t, 9)), "d"(real(t, 10)), "d"(real(t, 11)));                                       \
    return {mixed(d[0], d[1]), mixed(d[2], d[3])};                                                             \
  }
PRODUCT("m16n8k4", "{%5, %6}, {%7}")
PRODUCT("m16n8k8", "{%5, %6, %7, %8}, {%9, %10}")
PRODUCT("m16n8k16", "{%5, %6, %7, %8, %9, %10, %11, %12}, {%0, %1, %2, %3}")

#else

// Small integers, whose sums are exact; in some warps with infinities and NaNs among them.
static __device__ float whole(const Thread& t, int salt) {
  const uint64_t dice = t.own(salt);
  const bool is_odd = t.of_warp(1) % 4 == 0 && dice % 64 == 0;
  return is_odd ? __uint_as_float(0x7f800000 | (dice >> 8 & 0x80400000)) : int(dice >> 8 & 15) - 8;
}

static __device__ float fraction(const Thread& t, int salt) { return int32_t(t.own(salt)) * 0x1p-31F; }

#define HALVES(value, salt) uint32_t(__half_as_ushort(value(t, salt)) | __half_as_ushort(value(t, salt + 1)) << 16)
#define SOURCES(value)                                                                                \
  GUARD, "r"(HALVES(value, 4)), "r"(HALVES(value, 6)), "r"(HALVES(value, 8)), "r"(HALVES(value, 10)), \
      "r"(HALVES(value, 12)), "r"(HALVES(value, 14))

#define PRODUCT(value, check_f32, check_f16)                                                                          \
  PROBE("mma.m16n8k16.f32 on " #value " numbers", random_warps, check_f32) {                                          \
    float d[4] = {value(t, 0), value(t, 1), value(t, 2), value(t, 3)};                                                \
    asm volatile(                                                                                                     \
        GUARDED(                                                                                                      \
            "m16n8k16.row.col.f32.f16.f16.f32") " {%0, %1, %2, %3}, {%5, %6, %7, %8}, {%9, %10}, {%0, %1, %2, %3}; }" \
        : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])                                                              \
        : SOURCES(value));                                                                                            \
    return {both(__float_as_uint(d[0]), __float_as_uint(d[1])), both(__float_as_uint(d[2]), __float_as_uint(d[3]))};  \
  }                                                                                                                   \
  PROBE("mma.m16n8k16.f16 on " #value " numbers", random_warps, check_f16) {                                          \
    uint32_t d[4] = {HALVES(value, 0), HALVES(value, 2)};                                                             \
    asm volatile(GUARDED("m16n8k16.row.col.f16.f16.f16.f16") " {%0, %1}, {%5, %6, %7, %8}, {%9, %10}, {%0, %1}; }"    \
                 : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])                                                     \
                 : SOURCES(value));                                                                                   \
    return {d[0], d[1]};                                                                                              \
  }
PRODUCT(whole, bits, bits)
PRODUCT(fraction, mma_f32, mma_f16)

// Half the sums start near an end of the range, and the first result is also a factor.
#define SUM(salt) uint32_t(t.own(salt) % 2 == 0 ? t.own(salt) >> 8 : 0x80000000 + int16_t(t.own(salt) >> 8))
#define INTEGERS(opcode, sources)                                                                                     \
  PROBE("mma." opcode, random_warps, bits) {                                                                          \
    uint32_t d[4] = {SUM(0), SUM(1), SUM(2), SUM(3)};                                                                 \
    asm volatile(GUARDED(opcode) " {%0, %1, %2, %3}, " sources ", {%0, %1, %2, %3}; }"                                \
                 : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])                                                     \
                 : GUARD, "r"(uint32_t(t.a)), "r"(uint32_t(t.a >> 32)), "r"(uint32_t(t.b)), "r"(uint32_t(t.b >> 32)), \
                   "r"(uint32_t(t.c)));                                                                               \
    return {both(d[0], d[1]), both(d[2], d[3])};                                                                      \
  }
#define NARROW "{%5, %0}, {%6}"
#define WIDE "{%5, %6, %7, %0}, {%8, %9}"
INTEGERS("m16n8k16.row.col.s32.s8.u8.s32", NARROW)
INTEGERS("m16n8k16.row.col.satfinite.s32.s8.s8.s32", NARROW)
INTEGERS("m16n8k32.row.col.s32.u8.s8.s32", WIDE)
INTEGERS("m16n8k32.row.col.s32.s8.s8.s32.satfinite", WIDE)
INTEGERS("m16n8k32.row.col.s32.s4.u4.s32", NARROW)
INTEGERS("m16n8k64.row.col.s32.u4.s4.s32", WIDE)
INTEGERS("m16n8k64.row.col.satfinite.s32.s4.s4.s32", WIDE)

#endif
