// CUB's names for single instructions.
#pragma once

#include "prelude.h"

#ifdef __CUDACC__
NVMEND_CUB_BEGIN

#define NVMEND_READS_REGISTER(name, special)         \
  __device__ __forceinline__ unsigned name() {       \
    unsigned value;                                  \
    asm("mov.u32 %0, %%" special ";" : "=r"(value)); \
    return value;                                    \
  }
NVMEND_READS_REGISTER(LaneId, "laneid")
NVMEND_READS_REGISTER(WarpId, "warpid")
NVMEND_READS_REGISTER(LaneMaskLt, "lanemask_lt")
NVMEND_READS_REGISTER(LaneMaskLe, "lanemask_le")
NVMEND_READS_REGISTER(LaneMaskGt, "lanemask_gt")
NVMEND_READS_REGISTER(LaneMaskGe, "lanemask_ge")
#undef NVMEND_READS_REGISTER

// A shift by 32 or more gives 0.
__device__ __forceinline__ unsigned SHR_ADD(unsigned value, unsigned shift, unsigned addend) {
  return __funnelshift_rc(value, 0, shift) + addend;
}
__device__ __forceinline__ unsigned SHL_ADD(unsigned value, unsigned shift, unsigned addend) {
  return __funnelshift_lc(0, value, shift) + addend;
}
__device__ __forceinline__ void BFI(unsigned& result, unsigned base, unsigned field, unsigned start, unsigned length) {
  asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(result) : "r"(field), "r"(base), "r"(start), "r"(length));
}
__device__ __forceinline__ unsigned IADD3(unsigned a, unsigned b, unsigned c) { return a + b + c; }
// __byte_perm would ignore the selector's bits that spread a sign.
__device__ __forceinline__ int PRMT(unsigned low, unsigned high, unsigned selector) {
  int bytes;
  asm("prmt.b32 %0, %1, %2, %3;" : "=r"(bytes) : "r"(low), "r"(high), "r"(selector));
  return bytes;
}
// __fmul_rz and __fmaf_rz would flush subnormals under -ftz.
__device__ __forceinline__ float FMUL_RZ(float a, float b) {
  asm("mul.rz.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
  return a;
}
__device__ __forceinline__ float FFMA_RZ(float a, float b, float addend) {
  asm("fma.rz.f32 %0, %1, %2, %0;" : "+f"(addend) : "f"(a), "f"(b));
  return addend;
}

__device__ __forceinline__ void BAR(int threads) { asm volatile("bar.sync 1, %0;" : : "r"(threads) : "memory"); }
__device__ __forceinline__ void CTA_SYNC() { __syncthreads(); }
__device__ __forceinline__ int CTA_SYNC_AND(int predicate) { return __syncthreads_and(predicate); }
__device__ __forceinline__ int CTA_SYNC_OR(int predicate) { return __syncthreads_or(predicate); }
__device__ __forceinline__ void ThreadTrap() { __trap(); }

__device__ __forceinline__ void WARP_SYNC(unsigned mask) { __syncwarp(mask); }
__device__ __forceinline__ int WARP_ANY(int predicate, unsigned mask) { return __any_sync(mask, predicate); }
__device__ __forceinline__ int WARP_ALL(int predicate, unsigned mask) { return __all_sync(mask, predicate); }
__device__ __forceinline__ int WARP_BALLOT(int predicate, unsigned mask) {
  return static_cast<int>(__ballot_sync(mask, predicate));
}
__device__ __forceinline__ unsigned SHFL_IDX_SYNC(unsigned value, int lane, unsigned mask) {
  return __shfl_sync(mask, value, lane);
}
// `bounds` is the instruction's own packing of the segment mask and the last lane.
__device__ __forceinline__ unsigned SHFL_IDX_SYNC(unsigned value, int lane, int bounds, unsigned mask) {
  asm volatile("shfl.sync.idx.b32 %0, %0, %1, %2, %3;" : "+r"(value) : "r"(lane), "r"(bounds), "r"(mask));
  return value;
}

NVMEND_CUB_END
#endif
