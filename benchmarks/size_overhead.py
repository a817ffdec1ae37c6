"""size_overhead.py NVMEND NVCC: times huge commands and PTX files at two sizes. Run it through `run`."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import build_idle_compiler, fastest, link_as_nvcc, print_heading, print_row, seconds

KERNEL = """.visible .entry squash_NUMBER(.param .u64 data) {
  .reg .f32 %f<3>;
  .reg .b64 %rd<2>;
  ld.param.u64 %rd1, [data];
PLAIN  // begin inline asm
  tanh.approx.f32 %f2, %f1;
  // end inline asm
  st.global.f32 [%rd1], %f2;
  ret;
}
""".replace("PLAIN", "  ld.global.f32 %f2, [%rd1+4];\n  fma.rn.f32 %f1, %f2, %f2, %f1;\n" * 15)


class Bench:
    def __init__(self, scratch: Path, nvmend: Path, nvcc: Path) -> None:
        self.scratch = scratch
        self.link = str(link_as_nvcc(scratch, nvmend))
        self.environment = {
            "HOME": str(scratch),
            "PATH": os.environ["PATH"],
            "NVMEND_NVCC": str(build_idle_compiler(scratch, nvcc)),
            "NVMEND_GPUS": "sm_80",
        }

    def call(self, count: int, flags: list[str]) -> float:
        words = [f"-{'DIl'[at % 3]}{at:x}" if at % 4 else f"{at:x}.o" for at in range(count)]
        return seconds([self.link, *flags, *words, "k.cu"], self.scratch, self.environment)

    def lowering(self, megabytes: int) -> float:
        """Calls the stand-in for cicc as nvcc would, with a real cicc that leaves the file as it is."""
        kernels = (KERNEL.replace("NUMBER", str(at)) for at in range(megabytes * 1_000_000 // len(KERNEL)))
        file = self.scratch / "k.ptx"
        file.write_text(".version 7.8\n.target sm_70\n.address_size 64\n" + "".join(kernels))
        work = {"NVMEND_REAL_CICC": str(shutil.which("true")), "NVMEND_PTX_WORK": "--nvmend-ptx-lower=tanh"}
        taken = seconds([self.link, "--nvmend-cicc", "-o", str(file)], self.scratch, work)
        if "tanh.approx.f32 %f2" in file.read_text():
            sys.exit("the PTX was not lowered")
        return taken


def report(name: str, size: int, measure: Callable[[int], float]) -> None:
    tenth, whole = fastest(lambda: measure(size // 10), lambda: measure(size))
    print_row(name, 1000 * tenth, 1000 * whole, whole / tenth)


def main(nvmend: Path, nvcc: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), nvmend, nvcc)
        print_heading("input", "a tenth, ms", "whole, ms", "ratio")
        report("100,000 arguments, passed on", 100_000, lambda count: bench.call(count, ["-arch=sm_80"]))
        report("100,000 arguments, mended", 100_000, lambda count: bench.call(count, ["-arch=sm_80", "-fPIC"]))
        report("50 MB of PTX, lowered", 50, bench.lowering)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
