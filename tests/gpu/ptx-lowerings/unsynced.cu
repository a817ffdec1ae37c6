// Shuffles and votes without a mask. Here the native side is the old target.
#include "probe.cuh"

// In the whole warp, and under a guard that leaves out whole groups of eight.
#define SHUFFLE(opcode, clamp)                                                               \
  PROBE(opcode, random_warps, bits) {                                                        \
    uint32_t whole = t.a, valid, guarded = t.b;                                              \
    asm volatile("{ .reg .pred p, g; " opcode " %0|p, %0, %3, " #clamp                       \
                 "; selp.b32 %1, 1, 0, p;\n"                                                 \
                 "setp.eq.u32 g, %4, 0; @!g " opcode " %2, %2, %5, 0x1800 + " #clamp "; }"   \
                 : "+r"(whole), "=r"(valid), "+r"(guarded)                                   \
                 : "r"(uint32_t(t.own(0) % 32)), "r"(uint32_t(t.of_warp(t.lane() / 8) % 2)), \
                   "r"(uint32_t(t.own(1) % 8)));                                             \
    return {both(whole, valid), guarded};                                                    \
  }
SHUFFLE("shfl.up.b32", 0)
SHUFFLE("shfl.down.b32", 31)
SHUFFLE("shfl.bfly.b32", 31)
SHUFFLE("shfl.idx.b32", 31)

#define VOTE(text)                                                                                                     \
  PROBE(text, random_warps, bits) {                                                                                    \
    uint32_t answer = 7;                                                                                               \
    const uint32_t yes = (t.own(0) % 16 == 0) ^ (t.of_warp(0) % 2);                                                    \
    asm volatile("{ .reg .pred p, g; setp.ne.u32 p, %1, 0; setp.ne.u32 g, %2, 0; @g " text "; @p xor.b32 %0, %0, 1; }" \
                 : "+r"(answer)                                                                                        \
                 : "r"(yes), "r"(uint32_t(t.of_warp(1) % 2 | t.own(1) % 2)));                                          \
    return {answer, 0};                                                                                                \
  }
VOTE("vote.all.pred p, p")
VOTE("vote.any.pred p, !p")
VOTE("vote.uni.pred p, p")
VOTE("vote.ballot.b32 %0, !p")
