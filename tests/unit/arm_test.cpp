#include "toolchain/arm.h"

#include <doctest/doctest.h>

#include "command/tool.h"
#include "fake_facts.h"
#include "verify/x86_code.h"

namespace nvmend {
namespace {

TEST_CASE("code for x86 that Arm loses is found") {
  CHECK(line_of_x86_only_code("int a;\n#ifdef __AVX2__\nadd();\n#endif\n") == 2);
  CHECK(line_of_x86_only_code("/* a\nb */\n#if defined(A) && \\\n defined(__SSE2__)\nadd();\n#endif\n") == 3);
  CHECK(line_of_x86_only_code("#if __AVX__\nwide();\n#elif __SSE2__\nnarrow();\n#endif\n") == 1);
  CHECK(line_of_x86_only_code("#if __AVX__\nwide();\n#elif defined(__ALTIVEC__)\npower();\n#endif\n") == 1);
  CHECK(line_of_x86_only_code("#ifdef __AVX2__\nadd();\n#else\n// to do\n#endif\n") == 1);
  CHECK(line_of_x86_only_code("#ifndef __AVX2__\n#else\nadd();\n#endif\n") == 1);
  CHECK(line_of_x86_only_code("#ifdef __SSE__\n#ifdef FAST\nadd();\n#else\nsum();\n#endif\n#endif\n") == 1);
  CHECK(line_of_x86_only_code("#ifdef __x86_64__\ntypedef long word;\n#else\ntypedef int word;\n#endif\n") == 1);
  CHECK(line_of_x86_only_code("#ifdef __x86_64__\n#define WORD 8\n#else\n#define WORD 4\n#endif\n") == 1);
  CHECK(line_of_x86_only_code("#ifdef __x86_64__\nint bits = 64;\n#else\nint bits = 32;\n#endif\n") == 1);
  CHECK(line_of_x86_only_code("auto glob = R\"(\n/*)\";\n#  ifdef __SSE__\nadd(); /* all */\n#endif\n") == 3);
}

TEST_CASE("code for x86 with a way for other processors is let through") {
  CHECK(!line_of_x86_only_code("#ifdef __AVX2__\nwide();\n#else\nplain();\n#endif\n"));
  CHECK(!line_of_x86_only_code("#if !defined(__AVX2__)\nplain();\n#else\nwide();\n#endif\n"));
  CHECK(!line_of_x86_only_code("#if ! \\\n defined(__SSE__)\nint own();\n#endif\n"));
  CHECK(!line_of_x86_only_code("#ifndef __SSE__\nint own();\n#endif\n"));
  CHECK(!line_of_x86_only_code("#ifdef __SSE__\n#include <xmmintrin.h>\n#endif\n"));
  CHECK(!line_of_x86_only_code("#ifdef __SSE__\nsse();\n#endif\n#ifdef __ARM_NEON\nneon();\n#endif\n"));
  CHECK(!line_of_x86_only_code("/*\n#ifdef __SSE__\nsse();\n#endif\n*/\n#ifdef DEBUG\nlog();\n#endif\n"));
}

TEST_CASE("char is made signed for the device too, and a build's own choice stands") {
  const auto flags_for = [](const Tool& tool, const Words& words) {
    return join(flags_for_signed_char(tool.parse("cc", words)), " ");
  };
  CHECK(flags_for(nvcc_tool(), {"k.cu"}) == "-Xcompiler=-fsigned-char -Xcudafe=--signed_chars");
  CHECK(flags_for(nvcc_tool(), {"-Xcompiler", "-O2,-fsigned-char", "k.cu"}) == "-Xcudafe=--signed_chars");
  CHECK(flags_for(gcc_tool(), {"a.c"}) == "-fsigned-char");
  CHECK(flags_for(gcc_tool(), {"-funsigned-char", "a.c"}) == "");
}

TEST_CASE("a Jetson needs JetPack's own CUDA before JetPack 7") {
  const auto needs_it = [](const std::string& machine) {
    FakeFacts facts(machine);
    return needs_jetpack_cuda(facts);
  };
  CHECK(needs_it("{files: {/etc/nv_tegra_release: '# R36 (release), REVISION: 4.3'}}"));
  CHECK(!needs_it("{files: {/etc/nv_tegra_release: '# R38 (release), REVISION: 2.0'}}"));
  CHECK(needs_it("{files: {/usr/lib/aarch64-linux-gnu/tegra/libnvrm_gpu.so: ''}}"));
  CHECK(!needs_it("{driver: '13.0', files: {/usr/lib/aarch64-linux-gnu/nvidia/libnvrm_gpu.so: ''}}"));
  CHECK(!needs_it("{gpus: [90]}"));
}

}  // namespace
}  // namespace nvmend
