"""The compiler reads a changed copy of a source, and nothing else shows it."""

import pytest

from machine import notes, result, said, succeeded
from old_sources import BASE, BOX, MISTAKES, PROGRAMS

pytestmark = pytest.mark.slow

PICK = BOX + "template <class B> int whole(const B& box) { return box.get<int>(); }\n"
FALLS_OFF = """#include <cstdlib>
volatile int status = 0;
__attribute__((noinline)) int warm_up() {
  if (status != 0) std::exit(1);
}
"""


def compiler_named(name, machine, lab):
    """The start of a command, and the name of its source."""
    if name == "nvcc":
        return [machine.real_nvcc], "main.cu"
    if name == "nvcc 11.8":
        return [lab("cuda-11.8") / "bin/nvcc", "-ccbin", lab("gcc-11") / "bin/x86_64-conda-linux-gnu-g++"], "main.cu"
    program = "g++" if name == "g++" else lab("clang-23") / "bin/clang++"
    return [program, f"-I{machine.real_nvcc.parent.parent}/include"], "main.cpp"


def attempts_in(log):
    return log.read_text().count("running ")


@pytest.mark.parametrize(
    ("kind", "compiler"), [(kind, name) for kind, old in PROGRAMS.items() for name in old.compilers]
)
def test_an_old_header_builds_and_means_the_same(machine, lab, compiler, kind):
    command, source = compiler_named(compiler, machine, lab)
    old = PROGRAMS[kind]
    content = old.text.replace("\n", "\r\n").encode("latin-1")
    header = machine.project / "old.h"
    header.write_bytes(content)
    machine.write(source, '#include <cuda_runtime.h>\n#include "./old.h"\n')
    succeeded(machine.build(*command, f"-std={old.standard}", source, "-o", "old"))
    succeeded(machine.run("./old"))
    assert header.read_bytes() == content


@pytest.mark.parametrize("kind", MISTAKES)
@pytest.mark.parametrize("source", ["wrong.cu", "wrong.cpp"])
def test_a_mistake_stays_an_error(machine, kind, source):
    machine.write(source, MISTAKES[kind])
    done, plain = machine.nvcc("-c", source), machine.plain_nvcc("-c", source)
    assert done.returncode == plain.returncode != 0
    assert done.stderr.startswith(plain.stderr)


@pytest.mark.parametrize("source", ["main.cu", "main.cpp"])
def test_a_name_is_not_taken_from_a_namespace_that_is_closed(machine, source):
    machine.write("library/marks.h", "namespace marks { const int ignore = 1; }\n")
    machine.write(
        source,
        "#include <marks.h>\n#include <tuple>\nusing namespace std;\nusing namespace marks;\n"
        "namespace parser { const int ignore = 2; }\nint main() { return ignore; }\n",
    )
    done = machine.build(machine.real_nvcc, "-isystem", "library", "-c", source)
    assert done.returncode != 0
    assert "is ambiguous" in done.stderr


def test_only_the_original_is_named(machine):
    machine.write("pick.h", PICK + "const char* file = __FILE__;\n#warning here\n")
    machine.write("main.cu", '#include "pick.h"\nint n = whole(Box());\n')
    done = succeeded(machine.nvcc("-g", "-lineinfo", "-MD", "-c", "main.cu"))
    assert "pick.h:10:2: warning" in done.stderr
    assert "line 8 has 'template get' for 'get'" in said(done)
    for product in ("main.o", "main.d"):
        content = (machine.project / product).read_bytes()
        assert b"pick.h" in content
        assert b"/edited" not in content


def test_many_errors_take_few_attempts(machine):
    functions = "".join(f"int f{n}() throw(int) {{ return {n}; }}\n" for n in range(400))
    members = "".join(f"  int g{n}() {{ tick();\n return count + count; }}\n" for n in range(60))
    machine.write("many.cu", f"{functions}{BASE}template <class T> struct Row : Base<T> {{\n{members}}};\n")
    log = machine.root / "log"
    succeeded(machine.nvcc("-std=c++20", "-c", "many.cu", env={"NVMEND_LOG": log}))
    assert 2 <= attempts_in(log) <= 8


def test_a_later_file_gets_the_header_as_an_earlier_one_changed_it(machine):
    late = "template <class B> int sum(const B& box) { return box.plus<2>(1); }\n"
    machine.write("pick.h", f"{BOX}#ifdef FIRST\n{PICK.removeprefix(BOX)}#endif\n{late}")
    machine.write("a.cpp", '#define FIRST\n#include "pick.h"\nint a = whole(Box());\n')
    machine.write("b.cpp", '#include "pick.h"\nint b = sum(Box());\n')
    succeeded(machine.build_in_shell("nvcc -c a.cpp; nvcc -c b.cpp"))
    copies = [copy.read_text() for copy in machine.home.rglob("edited")]
    assert sorted(copy.count(".template") for copy in copies) == [1, 2]


@pytest.mark.parametrize("outside", [False, True])
def test_ccache_keeps_the_copy_and_the_original_apart(machine, tool, outside):
    ccache = tool("ccache")
    machine.write("main.cu", '#include "pick.h"\nint main() { return whole(Box{3.5f}); }\n')
    command = [ccache, "nvcc"] if outside else [machine.binary, "run", "--", ccache, machine.real_nvcc]
    for text, status in ((PICK, 3), (PICK.replace("int>()", "int>() + 1"), 4)):
        machine.write("pick.h", text)
        succeeded(machine.run(*command, "-c", "main.cu", "-o", "main.o"))
        succeeded(machine.plain_nvcc("main.o", "-o", "main"))
        assert machine.run("./main").returncode == status
        assert machine.run(ccache, machine.real_nvcc, "-c", "main.cu", "-o", "main.o").returncode != 0


@pytest.mark.parametrize("quiet", [[], ["-w"], ["-Xcompiler", "-O2,-w"]])
@pytest.mark.parametrize("source", ["warm.cu", "warm.cpp"])
def test_a_missing_return_is_supplied_in_a_mended_call(machine, quiet, source):
    machine.write(source, FALLS_OFF + "int main() { warm_up(); }\n")
    done = succeeded(machine.nvcc("-O3", *quiet, "-arch=sm_35", source, "-o", "warm"))
    assert f"warm_up can end with no return ({source}:5)" in said(done)
    succeeded(machine.run("./warm"))


def test_a_result_that_is_used_is_not_made_up(machine):
    machine.write("warm.cu", FALLS_OFF + "int main() { return warm_up(); }\n")
    done = succeeded(machine.nvcc("-w", "-arch=sm_35", "-c", "warm.cu"))
    assert "does not make one up" in said(done)
    assert not list(machine.home.rglob("edited"))


def test_a_missing_return_is_left_alone_in_a_build_that_works(machine):
    machine.write("warm.cu", FALLS_OFF)
    assert result(machine.nvcc("-c", "warm.cu")) == result(machine.plain_nvcc("-c", "warm.cu"))
    assert not notes(succeeded(machine.build("nvcc", "-w", "-c", "warm.cu")))


@pytest.mark.parametrize(
    "script",
    [
        "nvcc -arch=sm_35 -c k.cu; g++ -w -O3 -c warm.cpp; nvcc warm.o -o warm",
        "g++ -w -O3 -c warm.cpp; nvcc -arch=sm_35 -c k.cu; g++ warm.o -o warm",
        "g++ -O3 -c warm.cpp; nvcc -arch=sm_35 warm.o -o warm",
    ],
)
def test_a_missing_return_is_found_in_another_file_of_a_mended_build(machine, script):
    machine.write("warm.cpp", FALLS_OFF + "int main() { warm_up(); }\n")
    done = succeeded(machine.build_in_shell(script))
    assert "warm_up can end with no return" in said(done)
    succeeded(machine.run("./warm"))


def test_a_macro_that_also_throws_still_throws(machine):
    machine.write(
        "main.cpp",
        "#define THROW(what) throw(what)\nvoid listed() THROW(int);\n"
        "int main() { try { THROW(1); } catch (int) { return 0; } return 1; }\n",
    )
    done = machine.nvcc("-std=c++17", "main.cpp", "-o", "main")
    assert done.returncode != 0
    assert "dynamic exception specifications" in done.stderr


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_a_renamed_member_is_renamed_in_every_file(machine, order):
    machine.write("job.h", "struct Job { virtual int requires() { return 1; } };\nint concept();\nJob* make();\n")
    machine.write("a.cpp", '#include "job.h"\nint main() { return make()->requires() + concept() - 5; }\n')
    machine.write(
        "b.cpp",
        '#include "job.h"\nstruct Long : Job { int requires() { return 2; } };\n'
        "int concept() { return 3; }\nJob* make() { return new Long; }\n",
    )
    compiles = {"a": "nvcc -std=c++20 -c a.cpp", "b": "g++ -std=c++14 -c b.cpp"}
    succeeded(machine.build_in_shell(f"{compiles[order[0]]} && {compiles[order[1]]} && g++ a.o b.o -o main"))
    succeeded(machine.run("./main"))


def test_a_file_that_cannot_take_a_changed_header_keeps_the_original(machine):
    machine.write("log.h", "static inline int note(int* p) { *p = 0; }\n")
    machine.write("a.cpp", '#include "log.h"\nint main() { int n; note(&n); return n; }\n')
    machine.write("b.c", '#include "log.h"\nint other;\n')
    done = succeeded(machine.build_in_shell("nvcc -arch=sm_35 -c a.cpp && gcc -c b.c && g++ a.o b.o -o main"))
    assert "changed for another file" in said(done)
    succeeded(machine.run("./main"))


def test_many_kinds_of_includes_and_a_mistake_take_few_attempts(machine):
    machine.write(
        "many.cpp",
        "#include <string>\nusing namespace std;\nstruct rusage usage;\nstd::array<int, 2> two;\n"
        "std::valarray<int> values;\nforward_list<int> list;\nint sum = accumulate(&sum, &sum, 0);\nint n = oops;\n",
    )
    log = machine.root / "log"
    done = machine.nvcc("-std=c++14", "-c", "many.cpp", env={"NVMEND_LOG": log})
    assert done.returncode != 0
    assert "gave up" not in done.stderr
    assert attempts_in(log) <= 14


def test_a_removed_npp_function_has_an_address(machine, lab):
    npp = lab("npp-13")
    machine.write(
        "add.cpp",
        "#include <npps.h>\nNppStatus (*add)(const Npp32f*, const Npp32f*, Npp32f*, size_t) = &nppsAdd_32f;\n"
        "int main() { return add(0, 0, 0, 1) != NPP_NULL_POINTER_ERROR; }\n",
    )
    libraries = [f"-L{npp}/lib", "-Xlinker", f"-rpath={npp}/lib", "-lnpps", "-lnppc"]
    succeeded(machine.nvcc(f"-I{npp}/include", "add.cpp", *libraries, "-o", "add"))
    succeeded(machine.run("./add"))
