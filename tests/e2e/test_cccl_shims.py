"""The shims for CUB and Thrust declare what their tables promise, and compile with no warning."""

import subprocess
from pathlib import Path

import pytest

from machine import result, write
from tables import ROOT, table_rows

SHIMS = ROOT / "shims/cccl"
WARNINGS = ["-Wall", "-Wextra", "-Werror"]
QUIET_LIBRARY = [
    "-DCCCL_IGNORE_DEPRECATED_CPP_DIALECT",
    "-DCCCL_IGNORE_DEPRECATED_CPP_11",
    "-DCCCL_IGNORE_DEPRECATED_CPP_14",
]

# Templates warn only once they are used.
USES = """
struct Half { __host__ __device__ double operator()(int n) const { return n / 2.0; } };
__host__ __device__ int use(int n) {
  cub::CountingInputIterator<int> numbers(n);
  cub::TransformInputIterator<int, Half, decltype(numbers)> halves(numbers++, Half());
  cub::DiscardOutputIterator<> nowhere;
  nowhere[1] = *(cub::ConstantInputIterator<int>(n) + 2);
  cub::Swap(n, n);
  return cub::Max()(halves[2], cub::Min()(*(halves - 1), n)) + (halves + 1 != halves) + cub::min(n, cub::max(n, n)) +
         cub::DivideAndRoundUp(n, 3) + thrust::identity<int>()(n) + thrust::not2(cuda::std::less<int>())(n, 2) +
         (cub::FpLimits<float>::Max() > 0) + CUB_ROUND_UP_NEAREST(n, 4);
}
"""


def rows_of(table, release):
    return [(name, row) for each, name, row in table_rows() if each == table and row["gone-in"] <= release]


def source_for(release, is_cuda):
    """Includes the parts directly: through the wrappers they are system headers, and could not warn."""
    lines = ["#include <cub/config.cuh>", "#include <thrust/functional.h>"]
    for name, row in rows_of("shimmed-cccl", release):
        lines.append(f'#include "{SHIMS}/parts/{row["part"].lower()}.h"')
        if "::" not in name:
            lines.append(f"#ifndef {name}\n#error {name}\n#endif")
        elif is_cuda or row["part"] != "CUB_INTRINSICS":
            lines.append(f"namespace promised {{ using {name}; }}")
    lines.append(f'#include "{SHIMS}/parts/thrust_pinned_allocator.h"')
    lines.append("template class thrust::system::cuda::experimental::pinned_allocator<int>;")
    return "\n".join(lines) + (USES if release >= "13.0" else "\n")


def quiet(*words):
    done = subprocess.run(words, capture_output=True, text=True)
    assert result(done) == (0, "", ""), done.stderr


@pytest.fixture
def root_of(lab, tool):
    return lambda release: tool("/usr/local/cuda/bin/nvcc").parents[1] if release == "13.0" else lab(f"cuda-{release}")


def includes_of(root):
    include = next(root.glob("targets/*/include"))
    return ["-isystem", include / "cccl", "-isystem", include]


@pytest.mark.parametrize(
    ("release", "standard"), [("12.0", 14), ("12.9", 11), ("12.9", 20), ("13.0", 17), ("13.0", 20), ("13.2", 17)]
)
def test_nvcc_gives_no_warning(tmp_path, root_of, release, standard):
    source = write(tmp_path / "all.cu", source_for(release, is_cuda=True))
    flags = [f"-std=c++{standard}", "-arch=sm_80", "-Werror=all-warnings", "-Xcompiler=" + ",".join(WARNINGS)]
    quiet(root_of(release) / "bin/nvcc", *flags, *QUIET_LIBRARY, "-c", source, "-o", tmp_path / "all.o")


@pytest.mark.parametrize(
    ("release", "compiler", "standard"), [("13.0", "gcc-9", 17), ("13.2", "gcc-15", 20), ("13.2", "clang-21", 17)]
)
def test_a_host_compiler_gives_no_warning(tmp_path, root_of, lab, release, compiler, standard):
    source = write(tmp_path / "all.cpp", source_for(release, is_cuda=False))
    program = lab(compiler) / "bin" / ("g++" if compiler.startswith("gcc") else "clang++")
    quiet(program, f"-std=c++{standard}", *WARNINGS, *includes_of(root_of(release)), "-fsyntax-only", source)


@pytest.mark.parametrize("release", ["12.9", "13.2"])
def test_every_part_and_header_can_be_asked_for(tmp_path, root_of, release):
    def parts_read(headers, *flags):
        source = write(tmp_path / "all.cu", "".join(f"#include <{header}>\n" for header in headers))
        done = subprocess.run([root_of(release) / "bin/nvcc", "-M", *flags, source], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return {Path(word).stem.upper() for word in done.stdout.split() if "/parts/" in word}

    parts = {row["part"] for _, row in rows_of("shimmed-cccl", release)}
    switches = [f"-DNVMEND_{row['part']}" for _, row in rows_of("shimmed-cccl", "99")]
    given = parts_read(["cub/config.cuh", "thrust/functional.h"], f"-I{SHIMS}/wrappers", *switches)
    assert given == {*parts, "PRELUDE"}

    headers = {name for name, _ in rows_of("shimmed-cccl-headers", "99")}
    assert headers == {str(file.relative_to(SHIMS / "stand_ins")) for file in SHIMS.glob("stand_ins/**/*.*")}
    # Where the toolkit still has a header, its own is read.
    assert ("CUB_ITERATORS" in parts_read(sorted(headers), f"-I{SHIMS}/stand_ins")) == (release >= "13.0")
