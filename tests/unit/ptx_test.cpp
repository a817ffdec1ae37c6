#include <doctest/doctest.h>

#include <algorithm>

#include "base/embedded.h"
#include "base/error.h"
#include "ptx/form.h"
#include "ptx/lower.h"

namespace nvmend::ptx {
namespace {

std::string file_of(std::string_view code, std::string_view target, std::string_view version = "8.4") {
  return concat("// A header\n.version ", version, "\n.target ", target,
                "\n.address_size 64\n.entry k(.param .u64 p) .maxntid 32 {\n"
                ".reg .pred %p<2>; .reg .b32 %r<9>; .reg .b64 %rd<3>;\n",
                code, "\n}\n");
}

/// What becomes of the code in a kernel.
std::string lowered(std::string_view code, std::string_view target, std::string_view version = "8.4",
                    const Words& families = family_names()) {
  const std::string file = lower(file_of(code, target, version), families);
  const std::string_view rest = after(file, "%rd<3>;\n");
  return std::string(rest.substr(0, rest.size() - 3));
}

bool is_left_alone(std::string_view code, std::string_view target) { return lowered(code, target) == code; }

TEST_CASE("only what the target or the version lacks is lowered") {
  const std::string load = "ld.global.L2::128B.u32 %r1, [%rd1];";
  CHECK(lowered(load, "sm_75") == load);
  CHECK(lowered(load, "sm_90a") == load);
  CHECK(lowered(load, "sm_70, debug") == "ld.global.u32 %r1, [%rd1];");
  CHECK(lowered(load, "sm_86", "7.2") == "ld.global.u32 %r1, [%rd1];");
  CHECK(is_left_alone("shfl.up.b32 %r1, %r1, 1, 0;", "sm_61"));
}

TEST_CASE("only the chosen families are lowered, but a replacement may need any") {
  const std::string copy = "cp.async.cg.shared.global.L2::256B [%r1], [%rd1], 16;";
  CHECK(lowered(copy, "sm_75", "8.4", {"tanh"}) == copy);
  CHECK(lowered(copy, "sm_75", "8.4", {"cache-hint"}) == "cp.async.cg.shared.global [%r1], [%rd1], 16;");
  const std::string sum = "add.bf16x2 %r1, %r2, %r3;";
  CHECK(contains(lowered(sum, "sm_80", "8.4", {"half-math"}), "fma.rn.bf16x2"));
  CHECK_FALSE(contains(lowered(sum, "sm_70", "8.4", {"half-math"}), "bf16"));
}

TEST_CASE("statements are found however they are laid out, and keep their lines") {
  CHECK(lowered("a: nanosleep.u32 1;nanosleep /* ; */ .u32\n// ;\n 2 ;{nanosleep.u32%r1;}ret;", "sm_61") ==
        "a: \n\n{}ret;");
  CHECK(lowered(".loc 1 2 3, function_name $L__x+4, inlined_at 1 5 6 nanosleep.u32 1; ret;", "sm_61") ==
        ".loc 1 2 3, function_name $L__x+4, inlined_at 1 5 6  ret;");
}

TEST_CASE("comments, strings, labels and data are no instructions") {
  CHECK(is_left_alone("// nanosleep.u32 1;\n/* nanosleep.u32 1; */ .pragma \"; nanosleep.u32 1;\";", "sm_61"));
  CHECK(is_left_alone("nanosleep: bra nanosleep;", "sm_61"));
  const std::string data =
      ".file 1 \"a;{\\\".cu\"\n.global .u64 t[2][1] = {{tanh}, {generic(ex2)}};\n.section .debug_str {\nx:\n.b8 "
      "1,2\n}\n";
  CHECK(lower(file_of("nanosleep.u32 1;", "sm_61") + data, family_names()) == file_of("", "sm_61") + data);
}

TEST_CASE("a guard covers the whole replacement") {
  CHECK(lowered("@ ! %p1 cp.async.ca.shared.global [%r1], [%rd1+8], 0x4;", "sm_75") ==
        "{ @%p1 bra nvmend1_skip; .reg .b32 nvmend1_w0, nvmend1_w1, nvmend1_w2, nvmend1_w3; "
        "ld.global.ca.b32 nvmend1_w0, [%rd1+8]; st.shared.b32 [%r1+0], nvmend1_w0; nvmend1_skip: }");
  CHECK(lowered("@p shfl.up.b32 r|p, r, 1, 0;", "sm_70") ==
        "{ .reg .b32 nvmend1_mask; @p activemask.b32 nvmend1_mask; @p shfl.sync.up.b32 r|p, r, 1, 0, nvmend1_mask; }");
}

TEST_CASE("new names hide none of the file's") {
  const std::string text = lowered(".reg .b32 nvmend1_mask; vote.ballot.b32 nvmend1_mask, %p1;", "sm_70");
  CHECK(contains(text, "vote.sync.ballot.b32 nvmend1_mask, %p1, nvmend"));
  CHECK_FALSE(contains(text, "activemask.b32 nvmend1_mask"));
}

TEST_CASE("the declaration in scope tells what an operand is") {
  const std::string copy = "cp.async.cg.shared.global [%r1], [%rd1], 16, %r2;";
  const std::string shadowed = lowered(concat("{ .reg .pred %r2; ", copy, " }", copy), "sm_80", "7.2");
  CHECK(contains(shadowed, "@%r2 mov.u32 nvmend1_count, 0;"));
  CHECK(shadowed.ends_with("}" + copy));

  const auto load = [](std::string_view address) {
    return lowered(concat("ldmatrix.sync.aligned.x1.m8n8.shared.b16 {%r1}, [", address, "];"), "sm_70");
  };
  CHECK(contains(load("%rd2"), "cvt.u32.u64 nvmend1_rows, %rd2;"));
  CHECK(contains(load("tile + -16"), "mov.u32 nvmend1_rows, tile; add.s32 nvmend1_rows, nvmend1_rows, -16;"));
}

TEST_CASE("a form with no faithful lowering is left to ptxas") {
  const std::string operands = " {a, b, c, d}, {e, f, g, h}, {i, j}, {a, b, c, d};";
  CHECK(is_left_alone("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32" + operands, "sm_75"));
  CHECK(is_left_alone("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32" + operands, "sm_70"));
  CHECK(is_left_alone("mma.sync.aligned.m16n8k16.col.row.f32.f16.f16.f32" + operands, "sm_75"));
  CHECK(is_left_alone("cp.async.mbarrier.arrive.shared.b64 [%r1];", "sm_75"));
  CHECK(is_left_alone("cp.async.cg.shared.global [%r1], [%rd1], 8;", "sm_75"));
  CHECK(is_left_alone("cp.async.ca.global.shared [%rd1], [%r1], 4;", "sm_75"));
  CHECK(is_left_alone("ldmatrix.sync.aligned.m8n8.x1.b16 {%r1}, [%r2];", "sm_70"));
  CHECK(is_left_alone("atom.sys.add.f64 %rd1, [%rd2], %rd1;", "sm_52"));
  CHECK(is_left_alone("tanh.approx.f32 %r1; tanh.approx.f32 %r1, (2; _odd %r1, %r2, %r3;", "sm_70"));
}

TEST_CASE("a text that cannot be read stays as it is") {
  for (const char* fault : {"/* open", ".pragma \"open;", "{", "}", "#include <x>", "ret"}) {
    const std::string text = file_of(concat("nanosleep.u32 1; ", fault), "sm_61");
    CHECK(lower(text, family_names()) == text);
  }
  CHECK(lower("nanosleep.u32 1;", family_names()) == "nanosleep.u32 1;");
  CHECK(lower("", family_names()).empty());
}

TEST_CASE("a text that is cut or has a letter changed keeps its lines") {
  const std::string whole = file_of(
      "{ .reg .pred q; @!q cp.async.ca.shared.global [%r1+4], [%rd1], 8, q; } // \"\n"
      "x: ldmatrix.sync.aligned.m8n8.x2.b16 {%r1, _}, [%rd1]; /**/ shfl.up.b32 a|b, a, 1, 0;",
      "sm_70");
  const std::string_view letters = "{}[];,.|\"/@<:";
  for (size_t at = 0; at < whole.size(); at += 2) {
    std::string changed = whole;
    changed[at] = letters[at % letters.size()];
    for (const std::string& text : {whole.substr(0, at), changed}) {
      CHECK(std::ranges::count(lower(text, family_names()), '\n') == std::ranges::count(text, '\n'));
    }
  }
}

TEST_CASE("the files of lowerings are well formed") {
  for (const std::string& family : family_names()) {
    CHECK_FALSE(read_forms(family, embedded_file(concat("config/ptx/", family, ".ptx"))).empty());
  }
  CHECK_THROWS_AS(read_forms("x", "lower a.b $d; below 80"), Error);
  CHECK_THROWS_AS(read_forms("x", "mov.b32 a, b;"), Error);
}

}  // namespace
}  // namespace nvmend::ptx
