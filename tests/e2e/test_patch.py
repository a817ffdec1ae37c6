"""`nvmend patch`: with the diff applied, a project builds without nvmend, and no diff builds a wrong program."""

import shutil

import pytest

from machine import said, succeeded, write

KERNEL = "__global__ void twice(int* n) { n[threadIdx.x] *= 2; }\n"
LOCKSTEP = """__global__ void sum(int* n) {
  __shared__ volatile int v[64];
  v[threadIdx.x] = n[threadIdx.x];
  v[threadIdx.x] += v[threadIdx.x + 1];
  *n = v[0];
}
"""
OLD_CALL = "#include <cuda_runtime.h>\nint wait_for_gpu() { return cudaThreadSynchronize(); }\n"
NO_INCLUDE = "#include <cstdio>\nunsigned long long count() { return std::vector<int>(2).size(); }\n"
COMPILE_ALL = "all: a.o b.o\n%.o: %.cpp\n\tnvcc -c $<\n"
TEXTURE = """#include <cuda_runtime.h>
texture<float, 1> source;
__global__ void copy(float* out) { out[0] = tex1Dfetch(source, 0); }
void bind(float* memory) { cudaBindTexture(0, source, memory, 4); }
"""


@pytest.fixture(autouse=True)
def cuda_13(machine, lab):
    machine.without_wrapper(lab("cuda-13.2") / "bin")


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def patch(machine, *arguments, **options):
    """Gives the result, and leaves the diff as it was printed in a file."""
    with (machine.root / "diff").open("wb") as diff:
        done = machine.nvmend("patch", *arguments, stdout=diff, **options)
    done.stdout = (machine.root / "diff").read_text(errors="replace")
    assert str(machine.root) not in done.stdout
    return done


def apply(machine, **options):
    done = succeeded(patch(machine, **options))
    succeeded(machine.run("git", "apply", machine.root / "diff"))
    shutil.rmtree(machine.home)
    machine.home.mkdir()
    return done.stdout


def text_of(machine, name):
    return (machine.project / name).read_text()


@pytest.mark.slow
def test_a_make_project_gets_flags_renames_and_one_header(machine):
    machine.write(
        "sum.cu",
        "#include <thrust/functional.h>\n"
        "struct Twice : thrust::unary_function<int, int> { int operator()(int n) const { return 2 * n; } };\n"
        "int main() { cudaThreadSynchronize(); return Twice()(2) == 4 ? 0 : 1; }\n",
    )
    machine.write("speed.cpp", "#include <cuda_runtime.h>\nint speed(cudaDeviceProp* p) { return p->clockRate; }\n")
    machine.write("Makefile", "FLAGS = -std=c++11 -arch=sm_70\nsum: sum.cu speed.cpp\n\tnvcc $(FLAGS) $^ -o $@\n")
    succeeded(machine.build("make"))
    diff = apply(machine)
    assert diff.count("new file mode") == 1
    assert "nvmend" not in diff.lower()
    assert "cudaDeviceSynchronize()" in text_of(machine, "sum.cu")
    assert text_of(machine, "Makefile").startswith("FLAGS = -std=c++17 -arch=sm_75\n")
    succeeded(machine.run("sh", "-ec", "make -B; ./sum"))


@pytest.mark.parametrize(
    "form",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: b"//\tcaf\xe9\n\n" + text.rstrip("\n").encode(),
    ],
    ids=["crlf", "byte order mark", "latin-1 and no last newline"],
)
def test_a_file_keeps_its_form(machine, form):
    source = machine.project / "a b.cpp"
    source.write_bytes(form(OLD_CALL + "std::vector<int> all;\n"))
    succeeded(machine.build("nvcc", "-c", source.name))
    apply(machine)
    cured = OLD_CALL.replace("Thread", "Device").replace(">\n", ">\n#include <vector>\n")
    assert source.read_bytes() == form(cured + "std::vector<int> all;\n")


def test_a_missing_include_goes_into_the_header_that_lacks_it(machine):
    machine.write("lib/count.h", "#pragma once\n" + NO_INCLUDE)
    machine.write("a.cpp", '#include "lib/count.h"\n')
    succeeded(machine.build("nvcc", "-c", "a.cpp"))
    assert "a/a.cpp" not in apply(machine)
    assert "#include <cstdio>\n#include <vector>\n" in text_of(machine, "lib/count.h")


def test_targets_change_in_an_included_file_and_not_in_comments(machine):
    machine.write("k.cu", KERNEL)
    machine.write("mk/gpus.mk", "# SMS = 35\nSMS ?= 35 50 80\n")
    flags = "$(foreach sm,$(SMS),-gencode arch=compute_$(sm),code=sm_$(sm))"
    machine.write("Makefile", f"TOP = .\ninclude $(TOP)/mk/gpus.mk\nk.o: k.cu\n\tnvcc {flags} -c k.cu\n")
    succeeded(machine.build("make"))
    apply(machine)
    assert text_of(machine, "mk/gpus.mk") == "# SMS = 35\nSMS ?= 80\n"


def test_a_quoted_flag_of_make_becomes_several_words(machine):
    machine.write("k.cu", KERNEL)
    machine.write("Makefile", 'FLAGS="-arch=sm_30"\nk.o: k.cu\n\tnvcc $(FLAGS) -c k.cu\n')
    succeeded(machine.build("make", env={"NVMEND_GPUS": "sm_90", "NVMEND_DRIVER": "20.0"}))
    apply(machine)
    assert '" "-gencode' in text_of(machine, "Makefile")
    succeeded(machine.run("make", "-B"))


def test_a_new_flag_goes_into_the_variable_of_nvcc(machine):
    machine.write(
        "k.cu", "template <class F> __global__ void go(F f) { f(); }\nvoid f() { go<<<1, 1>>>([] __device__ {}); }\n"
    )
    machine.write("Makefile", "CC = nvcc\nOPTS = -O2 # fast\nk.o: k.cu\n\t@$(CC) $(OPTS) -c $< && echo done\n")
    succeeded(machine.build("make"))
    apply(machine)
    assert "OPTS = -O2 --expt-extended-lambda # fast\n" in text_of(machine, "Makefile")


def test_lockstep_code_keeps_its_target(machine):
    machine.write("k.cu", LOCKSTEP)
    machine.write("plain.cu", KERNEL + OLD_CALL)
    machine.write("Makefile", "all: k.o plain.o\n%.o: %.cu\n\tnvcc -arch=sm_35 -c $<\n")
    succeeded(machine.build("make"))
    done = patch(machine)
    assert done.returncode == 1
    assert "k.cu" in said(done)
    assert "lockstep" in said(done)
    assert "cudaDeviceSynchronize" in done.stdout
    assert "Makefile" not in done.stdout


def test_lockstep_code_that_was_not_built_keeps_its_target(machine):
    machine.write("k.cu", KERNEL)
    machine.write("sum.cu", LOCKSTEP)
    machine.write("Makefile", "all: k.o\nmore: sum.o\n%.o: %.cu\n\tnvcc -arch=sm_35 -c $<\n")
    succeeded(machine.build("make"))
    done = patch(machine)
    assert (done.returncode, done.stdout) == (1, "")
    assert "sum.cu" in said(done)


def test_no_patch_lets_lockstep_code_build_for_the_new_default(machine):
    machine.write("k.cu", LOCKSTEP + OLD_CALL)
    succeeded(machine.build("nvcc", "-c", "k.cu"))
    done = patch(machine)
    assert (done.returncode, done.stdout) == (1, "")
    assert "lockstep" in said(done)


def test_a_flag_from_the_command_is_listed(machine):
    machine.write("k.cu", KERNEL)
    machine.write("Makefile", "ARCH = sm_70\nk.o: k.cu\n\tnvcc -arch=$(ARCH) -c k.cu\n")
    succeeded(machine.build("make", "ARCH=sm_70"))
    done = patch(machine)
    assert (done.returncode, done.stdout) == (1, "")
    assert "your command" in said(done)


def test_an_incremental_build_counts_its_earlier_objects_from_a_subfolder(machine):
    machine.write("a.cpp", OLD_CALL)
    machine.write("b.cpp", NO_INCLUDE)
    machine.write("Makefile", COMPILE_ALL)
    machine.write("docs/index", "")
    for target in ("a.o", "all", "all"):
        succeeded(machine.build("make", target))
    apply(machine, cwd=machine.project / "docs")
    succeeded(machine.run("make", "-B"))


def test_a_source_that_has_changed_is_noticed(machine):
    machine.write("a.cpp", OLD_CALL)
    succeeded(machine.build("nvcc", "-c", "a.cpp"))
    machine.write("a.cpp", OLD_CALL + "int more;\n")
    done = patch(machine)
    assert (done.returncode, done.stdout) == (1, "")
    assert "a.cpp: it has changed" in said(done)


def test_another_projects_build_is_not_taken(machine):
    machine.write("a.cpp", OLD_CALL)
    succeeded(machine.build("nvcc", "-c", "a.cpp"))
    other = write(machine.root / "other/b.cpp", "").parent
    done = patch(machine, cwd=other)
    assert (done.returncode, done.stdout) == (2, "")


def test_nvmend_as_nvcc_gives_a_patch_that_is_checked_without_it(machine, lab):
    machine.set_path(lab("cuda-13.2") / "bin")
    machine.write("a.cpp", OLD_CALL)
    machine.write("b.cpp", "")
    machine.write("Makefile", COMPILE_ALL)
    succeeded(machine.run("make"))
    before = contents(machine.project)
    assert "checked" in said(succeeded(patch(machine, "--check")))
    assert contents(machine.project) == before
    machine.write("b.cpp", NO_INCLUDE)
    done = patch(machine, "--check", "--", "make", "-B")
    assert done.returncode == 1
    assert "b.cpp:2" in done.stderr


def test_a_build_in_a_temporary_copy_patches_the_original(machine):
    machine.write("src/a.cpp", OLD_CALL)
    succeeded(machine.build_in_shell('cp -r . "$TMPDIR/copy"; cd "$TMPDIR/copy"; nvcc -c src/a.cpp; rm -r "$PWD"'))
    apply(machine)
    assert "cudaDeviceSynchronize" in text_of(machine, "src/a.cpp")


@pytest.mark.slow
def test_cmake_out_of_tree(machine):
    machine.write("k.cu", "#include <cub/version.cuh>\n#include <optional>\nstd::optional<int> none;\n" + KERNEL)
    lines = ["cmake_minimum_required(VERSION 3.18)", "set(CMAKE_CUDA_ARCHITECTURES 35 50)", "project(k CUDA)"]
    machine.write("CMakeLists.txt", "\r\n".join([*lines, "set(CMAKE_CUDA_STANDARD 11)", "add_library(k k.cu)", ""]))
    tree = machine.root / "tree"
    succeeded(machine.build("cmake", "-S", ".", "-B", tree))
    succeeded(machine.build("cmake", "--build", tree))
    before = contents(tree)
    succeeded(patch(machine, "--check", cwd=tree))
    assert contents(tree) == before
    apply(machine)
    patched = (machine.project / "CMakeLists.txt").read_bytes()
    assert b"ARCHITECTURES 75)\r\n" in patched
    assert b"STANDARD 17)\r\n" in patched


@pytest.mark.slow
def test_textures_build_with_the_new_toolkit_and_the_old(machine, lab):
    machine.write("k.cu", TEXTURE)
    succeeded(machine.build("nvcc", "-arch=sm_80", "-c", "k.cu"))
    assert "cudaBindTextureToMipmappedArray" not in apply(machine)
    for toolkit in ("cuda-13.2", "cuda-11.8"):
        succeeded(
            machine.run(lab(toolkit) / "bin/nvcc", "-ccbin", lab("gcc-11") / "bin/g++", "-arch=sm_80", "-c", "k.cu")
        )


@pytest.mark.slow
def test_setup_py_is_patched_and_checked_with_no_install(machine, lab):
    python = lab("pytorch") / "bin/python"
    machine.write(
        "k.cu", "template <class F> __global__ void go(F f) { f(); }\nvoid f() { go<<<1, 1>>>([] __device__ {}); }\n"
    )
    machine.write(
        "setup.py",
        "from setuptools import setup\nfrom torch.utils.cpp_extension import BuildExtension, CUDAExtension\n"
        "flags = {'cxx': [], 'nvcc': ['-gencode', 'arch=compute_70,code=sm_70', '-O2']}\n"
        "setup(name='k', ext_modules=[CUDAExtension('k', ['k.cu'], extra_compile_args=flags)],\n"
        "      cmdclass={'build_ext': BuildExtension})\n",
    )
    site = machine.root / "site"
    succeeded(machine.build(python, "-m", "pip", "install", "--no-build-isolation", "--no-deps", "--target", site, "."))
    shutil.rmtree(site)
    done = succeeded(patch(machine, "--check"))
    assert "'arch=compute_75,code=sm_75'" in done.stdout
    assert "'-O2', '--expt-extended-lambda']" in done.stdout
    assert not site.exists()


@pytest.mark.slow
def test_an_extension_with_no_flags_of_its_own_gets_all_that_it_needs(machine, lab):
    python = lab("pytorch") / "bin/python"
    machine.write(
        "k.cu", "template <class F> __global__ void go(F f) { f(); }\nvoid f() { go<<<1, 1>>>([] __device__ {}); }\n"
    )
    machine.write(
        "half.cu", "#include <cuda_fp16.h>\n__global__ void add(__half* h, __half2* p) { *h += *h; *p += *p; }\n"
    )
    machine.write(
        "setup.py",
        "from setuptools import setup\nfrom torch.utils.cpp_extension import BuildExtension, CUDAExtension\n"
        "setup(name='k', ext_modules=[CUDAExtension('k', ['k.cu', 'half.cu'])],\n"
        "      cmdclass={'build_ext': BuildExtension})\n",
    )
    build = [python, "setup.py", "build_ext", "--force"]
    variables = {"TORCH_CUDA_ARCH_LIST": "8.0"}
    succeeded(machine.build(*build, env=variables))
    apply(machine)
    setup = text_of(machine, "setup.py")
    assert setup.count("extra_compile_args") == 1
    assert "--expt-extended-lambda" in setup
    assert "-U__CUDA_NO_HALF_OPERATORS__" in setup
    shutil.rmtree(machine.project / "build")
    succeeded(machine.run(*build, env=variables))


@pytest.mark.parametrize(("statement", "needs_shim"), [("", False), ('THError("never");', True)])
def test_thc_is_left_behind_if_only_its_check_is_used(machine, lab, statement, needs_shim):
    torch = next(lab("pytorch").glob("lib/python3*/site-packages/torch/include"))
    body = f"THCudaCheck(cudaGetLastError()); CHECK_EQ(n, 1); {statement} return FLT_MAX;"
    machine.write("a.cpp", f"#include <THC/THC.h>\n#include <c10/util/Logging.h>\nfloat f(int n) {{ {body} }}\n")
    machine.write("Makefile", f"a.o: a.cpp\n\tnvcc -I{torch} -c a.cpp\n")
    succeeded(machine.build("make"))
    diff = apply(machine)
    assert "TORCH_CHECK_EQ(n, 1)" in diff
    assert ("cuda_compat.h" in diff) == needs_shim
    succeeded(machine.run("make", "-B"))


@pytest.mark.slow
@pytest.mark.parametrize(("language", "source"), [("CXX", "a.cpp"), ("CUDA", "a.cu")])
def test_the_report_gives_a_cmake_project_its_own_setting_of_the_standard(machine, language, source):
    machine.write(source, "#if __cplusplus < 201703L\n#error this library requires C++17\n#endif\n")
    old, new = (f"set(CMAKE_{language}_STANDARD {number})" for number in (14, 17))
    project = f"cmake_minimum_required(VERSION 3.18)\nproject(a {language})\n{old}\nadd_library(a {source})\n"
    machine.write("CMakeLists.txt", project)
    succeeded(machine.run("cmake", "-B", "out", "-DCMAKE_CUDA_ARCHITECTURES=80"))
    succeeded(machine.build("cmake", "--build", "out"))
    text = machine.nvmend("report").stdout
    assert f"to fix for good: write {new}" in text
    assert "permanent flags" not in text
    machine.write("CMakeLists.txt", project.replace(old, new))
    succeeded(machine.run("cmake", "--build", "out", "--clean-first"))


def test_the_report_offers_no_flag_that_names_the_store(machine):
    machine.write("a.cpp", OLD_CALL)
    succeeded(machine.build("nvcc", "-c", "a.cpp"))
    assert [rule["permanent"] for rule in machine.report()["rules"]] == [[]]
    text = machine.nvmend("report").stdout
    assert "nvmend patch" in text
    assert str(machine.home) not in text


@pytest.mark.parametrize("compiler", ["nvcc", "g++ -I$toolkit/include"])
def test_a_removed_property_is_read_by_the_header_in_a_host_file(machine, lab, compiler):
    machine.write("a.cpp", OLD_CALL + "int speed(cudaDeviceProp* p) { return p->clockRate; }\n")
    command = f"toolkit={lab('cuda-13.2')}; {compiler} -c a.cpp"
    succeeded(machine.build_in_shell(command))
    assert "nvmend" not in apply(machine).lower()
    succeeded(machine.run("sh", "-c", command))
    succeeded(machine.run("g++", "-I", lab("cuda-11.8") / "include", "-c", "a.cpp"))


HOST_ONLY = """static volatile bool stop = false;
int spin(volatile int* flag) { while (!stop && !*flag) asm volatile("" ::: "memory"); return 32; }
"""
OWN_ATOMIC_ADD = """#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
#else
__device__ double atomicAdd(double* address, double value) {
  unsigned long long* bits = (unsigned long long*)address;
  unsigned long long old = *bits, assumed;
  do {
    assumed = old;
    old = atomicCAS(bits, assumed, __double_as_longlong(value + __longlong_as_double(assumed)));
  } while (assumed != old);
  return __longlong_as_double(old);
}
#endif
"""
ARITHMETIC_PTX = '__device__ int bits(int n) { asm volatile("popc.b32 %0, %0;" : "+r"(n)); return n; }\n'
BLOCK_SUM = """__global__ void sum(int* n) {
  __shared__ int v[64];
  v[threadIdx.x] = n[threadIdx.x];
  __syncthreads();
  for (int s = blockDim.x / 2; s > 0; s >>= 1) {
    if (threadIdx.x < s) { v[threadIdx.x] += v[threadIdx.x + s]; }
    BARRIER
  }
  *n = v[0];
}
"""


def patch_for_sm_35(machine, source):
    machine.write("k.cu", source)
    machine.write("Makefile", "k.ptx: k.cu\n\tnvcc -arch=sm_35 -ptx k.cu\n")
    succeeded(machine.build("make"))
    return patch(machine)


def test_code_that_only_looks_like_lockstep_gets_a_new_target(machine):
    source = HOST_ONLY + OWN_ATOMIC_ADD + ARITHMETIC_PTX + BLOCK_SUM.replace("BARRIER", "__syncthreads();")
    assert "+\tnvcc -arch=compute_75 " in succeeded(patch_for_sm_35(machine, source)).stdout


@pytest.mark.parametrize(
    "source",
    [
        BLOCK_SUM.replace("BARRIER", ""),
        "#define on_gpu __device__\non_gpu void step(volatile int* v) { v[threadIdx.x] += v[threadIdx.x + 1]; }\n",
        "struct Box { volatile int ready; };\n__global__ void wait(Box* box) { while (box->ready == 0); }\n",
        '__device__ void meet() { asm volatile("bar.sync 1, 64;"); }\n',
        "__device__ void lock(int* m) { int old; do { old = atomicCAS(m, 0, 1); } while (old != 0); }\n",
    ],
    ids=["loop with no barrier", "marked by a macro", "volatile member", "barrier in PTX", "lock"],
)
def test_other_forms_of_lockstep_keep_their_target(machine, source):
    done = patch_for_sm_35(machine, source + KERNEL)
    assert (done.returncode, done.stdout) == (1, "")
    assert "lockstep" in said(done)


def test_lockstep_code_that_a_wildcard_would_build_keeps_its_target(machine):
    machine.write("k.cu", KERNEL)
    machine.write("sum.cu", LOCKSTEP)
    machine.write("Makefile", "all: $(subst .cu,.ptx,$(wildcard *.cu))\n%.ptx: %.cu\n\tnvcc -arch=sm_35 -ptx $<\n")
    succeeded(machine.build("make", "k.ptx"))
    done = patch(machine)
    assert (done.returncode, done.stdout) == (1, "")
    assert "sum.cu" in said(done)


def test_a_source_edit_keeps_the_form_of_its_header(machine):
    header = machine.project / "pick.h"
    text = "\ufeff#pragma once\r\ntemplate <class T> int pick(T box) { return box.get<1>(); }\r\n"
    header.write_bytes(text.encode())
    machine.write(
        "a.cpp", '#include "pick.h"\nstruct B { template <int N> int get() { return N; } };\nint n = pick(B());\n'
    )
    succeeded(machine.build("nvcc", "-c", "a.cpp"))
    apply(machine)
    assert header.read_bytes() == text.replace("box.", "box.template ").encode()


@pytest.mark.parametrize("way", ["link", "beside", "whole path"])
def test_the_check_writes_nothing_outside_its_copy(machine, way):
    out = write(machine.root / "out/keep", "").parent
    (machine.project / "linked").symlink_to(out)
    folder = {"link": "linked", "beside": "../out", "whole path": out}[way]
    machine.write("a.cpp", OLD_CALL)
    machine.write("Makefile", f"all:\n\tnvcc -c a.cpp -o {folder}/a.o\n")
    succeeded(machine.build("make"))
    before = contents(out)
    assert patch(machine, "--check").returncode == (2 if way == "whole path" else 0)
    assert contents(out) == before


def test_the_check_moves_the_project_in_a_variable_too(machine):
    machine.write("a.cpp", OLD_CALL)
    machine.write("Makefile", "all:\n\tnvcc -c a.cpp -o $(TOP)/a.o\n")
    top = {"TOP": str(machine.project)}
    succeeded(machine.build("make", env=top))
    before = contents(machine.project)
    succeeded(patch(machine, "--check", env=top))
    assert contents(machine.project) == before


def test_outside_git_paths_start_at_the_working_folder(machine):
    machine.write("cuda/a.cpp", OLD_CALL)
    machine.write("cuda/Makefile", "obj/a.o: a.cpp\n\tnvcc -c $< -o $@\n")
    succeeded(machine.build("make", "-C", "cuda"))
    apply(machine)
    shutil.rmtree(machine.project / "cuda/obj")
    succeeded(machine.run("make", "-C", "cuda"))


def test_moved_and_removed_names_of_libraries_build_with_both_toolkits(machine, lab):
    machine.without_wrapper(machine.real_nvcc.parent)
    machine.write("a.cpp", "#include <cufft.h>\n#include <nvToolsExt.h>\ncufftResult worst = CUFFT_PARSE_ERROR;\n")
    succeeded(machine.build("nvcc", "-c", "a.cpp"))
    assert "+#include <nvtx3/nvToolsExt.h>" in apply(machine)
    succeeded(machine.run("nvcc", "-c", "a.cpp"))
    succeeded(machine.run("g++", "-I", lab("cuda-11.8") / "include", "-c", "a.cpp"))


def test_a_standard_is_raised_inside_a_flag_for_the_host(machine):
    machine.write("a.cpp", "#include <thrust/version.h>\n#include <cuda/std/type_traits>\n")
    machine.write("Makefile", 'HOST = -O1 -std=c++11\na.o: a.cpp\n\tnvcc -std=c++11 -Xcompiler "$(HOST)" -c $<\n')
    succeeded(machine.build("make"))
    apply(machine)
    assert "c++11" not in text_of(machine, "Makefile")


def test_an_added_return_has_its_own_line(machine):
    machine.write("k.cu", "int warm() {\n  cudaFree(0);\n}\nvoid start() { warm(); }\n")
    machine.write("Makefile", "k.o: k.cu\n\tnvcc -O2 -arch=sm_35 -c k.cu\n")
    succeeded(machine.build("make"))
    apply(machine)
    assert "  cudaFree(0);\n  return {};\n}\n" in text_of(machine, "k.cu")


@pytest.mark.parametrize(("recipe", "status"), [("", 0), ("\t$(UNKNOWN) k.o -lcudart_static -o k\n", 1)])
def test_only_makes_own_rule_gets_flags_in_its_variables(machine, recipe, status):
    machine.write("k.cu", KERNEL + "int main() {}\n")
    machine.write("Makefile", f"LDLIBS = -lcudart_static\nk: k.o\n{recipe}k.o: k.cu\n\tnvcc -c k.cu\n")
    succeeded(machine.build("make", "UNKNOWN=gcc"))
    done = patch(machine, "--check")
    assert done.returncode == status
    assert ("+LDLIBS += " in done.stdout) == (status == 0)


@pytest.mark.slow
def test_cmake_finds_cub_for_a_host_file(machine):
    machine.write("a.cpp", "#include <cub/version.cuh>\n")
    lines = ["cmake_minimum_required(VERSION 3.18)", "project(a CXX)", "find_package(CUDAToolkit)"]
    lines += ["add_library(a a.cpp)", "target_link_libraries(a CUDA::cudart)", ""]
    machine.write("CMakeLists.txt", "\n".join(lines))
    succeeded(machine.build_in_shell("cmake -B first; cmake --build first"))
    assert "+find_path(" in apply(machine)
    succeeded(machine.run("sh", "-ec", "cmake -B second; cmake --build second"))
