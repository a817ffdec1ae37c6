// Instructions that work on a thread's own registers.
#include "probe.cuh"

// Runs it once plainly, and once under a guard and with a source as its result.
#define SCALAR(inputs, check, opcode, width, sources)                                                               \
  PROBE(opcode, inputs, check) {                                                                                    \
    Result result;                                                                                                  \
    asm("{ .reg .b16 a16, b16, c16, d16; .reg .b32 a32, b32, c32, d32; .reg .b64 a64, d64; .reg .pred g;\n"         \
        "cvt.u16.u64 a16, %2; cvt.u16.u64 b16, %3; cvt.u16.u64 c16, %4; mov.b64 a64, %2;\n"                         \
        "cvt.u32.u64 a32, %2; cvt.u32.u64 b32, %3; cvt.u32.u64 c32, %4; setp.eq.u32 g, %5, 0;\n" opcode " d" #width \
        ", " sources "; @!g " opcode " a" #width ", " sources                                                       \
        ";\n"                                                                                                       \
        "cvt.u64.u" #width " %0, d" #width "; cvt.u64.u" #width " %1, a" #width "; }"                               \
        : "=l"(result.first), "=l"(result.second)                                                                   \
        : "l"(t.a), "l"(t.b), "l"(t.c), "r"(uint32_t(t.number) % 3));                                               \
    return result;                                                                                                  \
  }

#define HALVES(check, opcode)                     \
  SCALAR(every_16_bits, check, opcode, 16, "a16") \
  SCALAR(every_32_bits, check, opcode "x2", 32, "a32")
#define PAIRS(opcode)                                 \
  SCALAR(every_32_bits, bits, opcode, 16, "a16, b16") \
  SCALAR(every_32_bits, bits, opcode "x2", 32, "a32, b32")
#define TRIPLES(opcode)                             \
  SCALAR(random, bits, opcode, 16, "a16, b16, c16") \
  SCALAR(random, bits, opcode "x2", 32, "a32, b32, c32")

SCALAR(every_32_bits, tanh_f32, "tanh.approx.f32", 32, "a32")
HALVES(tanh_f16, "tanh.approx.f16")
HALVES(tanh_bf16, "tanh.approx.bf16")
HALVES(ex2_f16, "ex2.approx.f16")
HALVES(ex2_bf16, "ex2.approx.ftz.bf16")

#define EXTREME(op)                                               \
  PAIRS(op ".f16")                                                \
  PAIRS(op ".ftz.NaN.f16")                                        \
  PAIRS(op ".xorsign.abs.f16")                                    \
  PAIRS(op ".ftz.NaN.xorsign.abs.f16")                            \
  PAIRS(op ".bf16")                                               \
  PAIRS(op ".NaN.bf16")                                           \
  PAIRS(op ".NaN.xorsign.abs.bf16")                               \
  SCALAR(random, bits, op ".NaN.f32", 32, "a32, b32")             \
  SCALAR(random, bits, op ".ftz.NaN.f32", 32, "a32, 0f00000000")  \
  SCALAR(random, bits, op ".ftz.xorsign.abs.f32", 32, "a32, b32") \
  SCALAR(random, bits, op ".NaN.xorsign.abs.f32", 32, "a32, b32")
EXTREME("min")
EXTREME("max")

#define NARROW(modifiers, type)                                       \
  SCALAR(every_32_bits, bits, "cvt" modifiers type ".f32", 16, "a32") \
  SCALAR(random, bits, "cvt" modifiers type "x2.f32", 32, "a32, b32")
NARROW(".rn", ".bf16")
NARROW(".rz", ".bf16")
NARROW(".rn.relu", ".bf16")
NARROW(".rn.satfinite", ".bf16")
NARROW(".rz.relu.satfinite", ".bf16")
NARROW(".rn", ".f16")
NARROW(".rz.relu", ".f16")
NARROW(".rn.satfinite", ".f16")
NARROW(".rn.relu.satfinite", ".f16")
SCALAR(every_32_bits, bits, "cvt.rm.bf16.f32", 16, "a32")
SCALAR(every_32_bits, bits, "cvt.rp.ftz.bf16.f32", 16, "a32")
SCALAR(every_32_bits, bits, "cvt.rna.tf32.f32", 32, "a32")
SCALAR(every_32_bits, bits, "cvt.rna.satfinite.tf32.f32", 32, "a32")
SCALAR(every_32_bits, bits, "cvt.rn.tf32.f32", 32, "a32")
SCALAR(every_32_bits, bits, "cvt.rz.tf32.f32", 32, "a32")
SCALAR(every_32_bits, bits, "cvt.rn.relu.tf32.f32", 32, "a32")
SCALAR(every_16_bits, bits, "cvt.f32.bf16", 32, "a16")
SCALAR(every_16_bits, bits, "cvt.ftz.f32.bf16", 32, "a16")
SCALAR(every_16_bits, bits, "cvt.f64.bf16", 64, "a16")
SCALAR(every_16_bits, bits, "cvt.f16.bf16", 16, "a16")
SCALAR(every_16_bits, bits, "cvt.rm.f16.bf16", 16, "a16")
SCALAR(every_16_bits, bits, "cvt.bf16.f16", 16, "a16")
SCALAR(every_16_bits, bits, "cvt.rp.bf16.f16", 16, "a16")
SCALAR(every_16_bits, bits, "cvt.rni.bf16.bf16", 16, "a16")
SCALAR(every_16_bits, bits, "cvt.rzi.s32.bf16", 32, "a16")
SCALAR(every_16_bits, bits, "cvt.rpi.u16.bf16", 16, "a16")
SCALAR(every_16_bits, bits, "cvt.rni.s64.bf16", 64, "a16")
SCALAR(every_16_bits, bits, "cvt.rn.bf16.s16", 16, "a16")
SCALAR(every_32_bits, bits, "cvt.rn.bf16.s32", 16, "a32")
SCALAR(random, bits, "cvt.rp.bf16.u64", 16, "a64")
SCALAR(random, bits, "cvt.rn.bf16.f64", 16, "a64")
SCALAR(random, bits, "cvt.rm.bf16.f64", 16, "a64")

PAIRS("add.bf16")
PAIRS("sub.rn.bf16")
PAIRS("mul.bf16")
HALVES(bits, "neg.bf16")
HALVES(bits, "abs.bf16")
TRIPLES("fma.rn.bf16")
TRIPLES("fma.rn.relu.bf16")
TRIPLES("fma.rn.relu.f16")
TRIPLES("fma.rn.ftz.relu.f16")

PROBE("setp.bf16", every_32_bits, bits) {
  Result result;
  asm("{ .reg .pred p, q; setp.lt.bf16 p, %2, %3; setp.geu.bf16 q, %3, %2;"
      "selp.b64 %0, 1, 0, p; selp.b64 %1, 1, 0, q; }"
      : "=l"(result.first), "=l"(result.second)
      : "h"(uint16_t(t.a)), "h"(uint16_t(t.b)));
  return result;
}

#define DOT(opcode)                                                  \
  SCALAR(random, bits, opcode ".u32.u32", 32, "a32, b32, c32")       \
  SCALAR(random, bits, opcode ".u32.s32", 32, "a32, b32, c32")       \
  SCALAR(random, bits, opcode ".s32.u32", 32, "a32, 0x80ff7f01, -5") \
  SCALAR(random, bits, opcode ".s32.s32", 32, "a32, b32, c32")
DOT("dp4a")
DOT("dp2a.lo")
DOT("dp2a.hi")
