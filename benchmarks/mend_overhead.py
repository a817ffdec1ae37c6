"""mend_overhead.py NVMEND: times mends against the compile fixed by hand. Run it through `run`."""

import itertools
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from timing import beside, link_as_nvcc, print_heading, print_row, seconds

LAB = Path(os.environ.get("LAB", "/opt/lab"))
# A small file is the hard case, since there the front end is most of the compile.
FRAME = """#include <cuda_fp16.h>
#include <cstdio>
#include <vector>
{includes}

__global__ void scale(float* data, __half* halves, int count) {{
  const int at = blockIdx.x * blockDim.x + threadIdx.x;
  if (at < count) data[at] *= 2;
  {device}
}}

int main() {{
  std::vector<float> data(256, 1);
  float* device = nullptr;
  cudaMalloc(&device, 1024);
  scale<<<1, 256>>>(device, nullptr, 256);
  {host}
  cudaMemcpy(data.data(), device, 1024, cudaMemcpyDeviceToHost);
  std::printf("%f", data[0]);
}}
"""
HEAVY = """#include <cub/block/block_radix_sort.cuh>
template <class Key, int items>
__global__ void sort(Key* data) {
  using Sort = cub::BlockRadixSort<Key, 128, items>;
  __shared__ typename Sort::TempStorage room;
  Key keys[items];
  for (int at = 0; at < items; ++at) keys[at] = data[threadIdx.x * items + at];
  Sort(room).Sort(keys);
  for (int at = 0; at < items; ++at) data[threadIdx.x * items + at] = keys[at];
}
""" + "".join(
    f"template __global__ void sort<{key}, {items}>({key}*);\n" for key in ("int", "double") for items in (4, 8, 16)
)
SEVEN = " ".join(f"-gencode=arch=compute_{number},code=sm_{number}" for number in (60, 61, 70, 75, 80, 86, 90))
NO_HALF = "-D__CUDA_NO_HALF_OPERATORS__"
ADD = "halves[at] = halves[at] + halves[0];"
CUB = "#include <cub/block/block_reduce.cuh>"


def source(includes: str = "", device: str = "", host: str = "") -> str:
    return FRAME.format(includes=includes, device=device, host=host)


@dataclass
class Mend:
    name: str
    broken: str
    by_hand: str
    text: str = source()
    fixed_text: str | None = None
    toolkit: str = "cuda-12.4"


MENDS = [
    Mend("retired target", "-arch=sm_35 -c", "-arch=sm_50 -c"),
    Mend("flag of gcc's", "-arch=sm_80 -fPIC -c", "-arch=sm_80 -Xcompiler -fPIC -c"),
    Mend("-std", "-std=c++14 -c", "-std=c++17 -c", source(CUB), toolkit="cuda-13.2"),
    Mend("host compiler", f"-arch=sm_80 -ccbin {LAB}/gcc-14/bin/g++ -c", "-arch=sm_80 -c"),
    Mend("front-end error", f"-arch=sm_80 {NO_HALF} -c", "-arch=sm_80 -c", source(device=ADD)),
    Mend(
        "chain of three: target, -std, half",
        f"-arch=sm_70 -std=c++14 {NO_HALF} -c",
        "-arch=sm_75 -std=c++17 -c",
        source(CUB, ADD),
        toolkit="cuda-13.2",
    ),
    Mend(
        "two layers, seven targets",
        f"{SEVEN} {NO_HALF} -c",
        f"{SEVEN} -c",
        source(device=ADD + "data[at] = __shfl_down(data[at], 1);"),
        source(device=ADD + "data[at] = __shfl_down_sync(~0U, data[at], 1);"),
    ),
    Mend(
        "ptxas error",
        "-arch=sm_70 -c",
        "-arch=sm_70 -c",
        source(device='asm("tanh.approx.f32 %0, %0;" : "+f"(data[at]));'),
        source(device="data[at] = tanhf(data[at]);"),
    ),
    Mend("link error", "-arch=sm_80 -shared", "-arch=sm_80 -shared -Xcompiler -fPIC", source("int n;", host="++n;")),
]


class Bench:
    def __init__(self, scratch: Path, nvmend: Path) -> None:
        self.scratch = scratch
        self.link = link_as_nvcc(scratch, nvmend)
        self.numbers = itertools.count()

    def write(self, text: str) -> str:
        """A file that nvmend has not met."""
        name = f"k{next(self.numbers)}.cu"
        (self.scratch / name).write_text(text)
        return name

    def time(self, toolkit: str, arguments: str, wrapped: bool, status: int = 0, **settings: str) -> float:
        tools = LAB / toolkit / "bin"
        environment = {"HOME": str(self.scratch), "PATH": f"{tools}:/usr/bin:/bin", "NVMEND_GPUS": "none"}
        command = [str(self.link if wrapped else tools / "nvcc"), *arguments.split()]
        return seconds(command, self.scratch, environment | settings, status)

    def report_mend(self, mend: Mend) -> None:
        known, fixed = self.write(mend.text), self.write(mend.fixed_text or mend.text)
        self.time(mend.toolkit, f"{mend.broken} {known}", True)
        by_hand, first, again = beside(
            lambda: self.time(mend.toolkit, f"{mend.by_hand} {fixed}", False),
            lambda: self.time(mend.toolkit, f"{mend.broken} {self.write(mend.text)}", True),
            lambda: self.time(mend.toolkit, f"{mend.broken} {known}", True),
        )
        print_row(mend.name, by_hand, first, again)

    def report_failure(self) -> None:
        arguments = "-arch=sm_80 -c " + self.write(source(host="int missing = no_such_name;"))
        plain, wrapped = beside(
            lambda: self.time("cuda-12.4", arguments, False, 2), lambda: self.time("cuda-12.4", arguments, True, 2)
        )
        print(f"\nA failure that nothing mends: {plain:.2f} s plain, {wrapped:.2f} times that with nvmend.")

    def report_local_targets(self) -> None:
        steps = [f"{SEVEN} -dc {self.write(HEAVY)} -o heavy.o", f"{SEVEN} -dlink heavy.o -o linked.o -Xnvlink -Werror"]
        plain = sum(self.time("cuda-12.4", step, False) for step in steps)
        local = sum(self.time("cuda-12.4", step, True, NVMEND_TARGETS="local", NVMEND_GPUS="sm_86") for step in steps)
        lister: list[str | Path] = [LAB / "tools/bin/cuobjdump", "--list-elf", self.scratch / "linked.o"]
        print(f"NVMEND_TARGETS=local: {plain:.1f} s plain, {plain / local:.1f} times faster. The device link holds:")
        subprocess.run(lister, check=True)


def main(nvmend: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), nvmend)
        print_heading("mend", "by hand, s", "a new file", "the same again")
        for mend in MENDS:
            bench.report_mend(mend)
        bench.report_failure()
        bench.report_local_targets()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
