"""explain_overhead.py NVMEND: times `nvmend explain` against a bare scan. Run it through `run`."""

import os
import random
import sys
import tempfile
from pathlib import Path

from timing import fastest, peak_mebibytes, print_heading, print_row, seconds

# A verbose build: progress, commands, warnings with their source lines, and Python's packaging.
LINES = [
    "[{n}/9000] Building CUDA object src/CMakeFiles/core.dir/{name}.cu.o",
    "/usr/local/cuda/bin/nvcc -forward-unknown-to-host-compiler -DUSE_{n} -I/src/{name}/include -isystem /opt"
    " -O3 -std=c++17 -gencode arch=compute_80,code=sm_80 -Xcompiler=-fPIC -MD -MT {name}.cu.o -MF {name}.cu.o.d"
    " -x cu -c /src/{name}.cu -o {name}.cu.o",
    '/src/{name}.cuh({n}): warning #177-D: variable "{name}" was declared but never referenced\n'
    "      int {name} = threadIdx.x + {n};\n          ^\n",
    "/src/{name}.cpp:{n}:9: \x1b[35mwarning:\x1b[0m comparison of integer expressions of different signedness"
    " [-Wsign-compare]\n  {n} |   if (error_count < {name}.size()) {{\n      |       ~~~~~~~~~~~~^~~~~~~~",
    "  copying build/lib.linux-x86_64-cpython-311/{name}/{name}.py -> build/bdist.linux-x86_64/wheel/{name}",
    "#12 {n}.4 ptxas info    : Used 32 registers, 4096 bytes smem, 368 bytes cmem[0]",
    "-- Looking for {name}.h - found",
]
ENDING = "nvcc fatal   : Unsupported gpu architecture 'compute_30'\nmake: *** [all] Error 1\n"


def write_log(file: Path, megabytes: int) -> None:
    chance = random.Random(1)
    names = ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz_", k=chance.randint(4, 16))) for _ in range(2000)]
    with file.open("w") as log:
        size = log.write("nvcc " + "-DLONG_LINE " * 175_000 + "\n")
        while size < megabytes * 1_000_000:
            size += log.write(chance.choice(LINES).format(n=chance.randint(1, 9000), name=chance.choice(names)) + "\n")
        log.write(ENDING)


def report(nvmend: Path, scratch: Path, megabytes: int) -> None:
    write_log(scratch / "build.log", megabytes)
    environment = {"HOME": str(scratch), "PATH": os.environ["PATH"]}
    explain = [str(nvmend), "explain", "build.log"]
    bare, whole = fastest(
        lambda: seconds([str(nvmend.with_name("bare-scan")), "build.log"], scratch, environment),
        lambda: seconds(explain, scratch, environment),
    )
    print_row(str(megabytes), bare, whole, whole / bare, peak_mebibytes(explain, scratch, environment))


if __name__ == "__main__":
    print_heading("log, MB", "bare scan, s", "explain, s", "ratio", "peak memory, MiB")
    with tempfile.TemporaryDirectory() as folder:
        for size in (20, 200):
            report(Path(sys.argv[1]), Path(folder), size)
