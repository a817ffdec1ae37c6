"""call_overhead.py NVMEND NVCC: times wrappers around a compiler that does nothing. Run it through `run`."""

import json
import os
import platform
import shlex
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from timing import build_idle_compiler, link_as_nvcc, peak_mebibytes, print_heading, print_row

# Short rounds in turn, so that a busy moment falls on every contestant alike.
ROUNDS = 10
RUNS_IN_A_ROUND = 200
# 30 arguments, as a PyTorch extension has them. The targets run on the GPU below, so nvmend has nothing to add.
ARGUMENTS = shlex.split("""
    -Iinclude -Ithird_party/cutlass/include -Itorch/include -Itorch/csrc/api/include -isystem python/include
    -D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF_CONVERSIONS__ -D__CUDA_NO_BFLOAT16_CONVERSIONS__
    -D__CUDA_NO_HALF2_OPERATORS__ -DTORCH_API_INCLUDE_EXTENSION_H -DTORCH_EXTENSION_NAME=ops -D_GLIBCXX_USE_CXX11_ABI=1
    --expt-relaxed-constexpr --compiler-options -fPIC -O3 --use_fast_math -lineinfo -std=c++17
    -gencode=arch=compute_75,code=sm_75 -gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_80,code=compute_80
    -MD -MF kernel.o.d -c kernel.cu -o kernel.o
""")


@dataclass
class Contestant:
    name: str
    command: list[str]
    environment: dict[str, str]
    milliseconds: list[float] = field(default_factory=list)


def prepare(scratch: Path, nvmend: Path, nvcc: Path) -> list[Contestant]:
    compiler, link = build_idle_compiler(scratch, nvcc), link_as_nvcc(scratch, nvmend)
    (scratch / "kernel.cu").write_text("__global__ void kernel() {}\n")
    plain = {
        "HOME": str(scratch),
        "PATH": os.pathsep.join([str(link.parent), str(compiler.parent), os.environ["PATH"]]),
    }
    wrapped = [str(link), *ARGUMENTS]
    return [
        Contestant("the compiler alone", [str(compiler), *ARGUMENTS], plain),
        Contestant("ccache, disabled", ["ccache", str(compiler), *ARGUMENTS], plain | {"CCACHE_DISABLE": "1"}),
        Contestant("nvmend, no GPU", wrapped, plain | {"NVMEND_GPUS": "none"}),
        Contestant("nvmend, GPU known", wrapped, plain | {"NVMEND_GPUS": "sm_80", "NVMEND_DRIVER": "13.2"}),
        Contestant("nvmend, probe remembered", wrapped, plain),
    ]


def run(command: list[str], contestant: Contestant, scratch: Path) -> str:
    done = subprocess.run(command, env=contestant.environment, cwd=scratch, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{contestant.name} failed:\n{done.stderr}")
    return done.stderr


def time_a_round(contestant: Contestant, scratch: Path) -> None:
    options = ["-N", "--warmup=20", f"--runs={RUNS_IN_A_ROUND}", "--export-json=times.json"]
    run(["hyperfine", *options, shlex.join(contestant.command)], contestant, scratch)
    seconds = json.loads((scratch / "times.json").read_text())["results"][0]["times"]
    contestant.milliseconds += [1000 * time for time in seconds]


def report(contestants: list[Contestant], scratch: Path) -> None:
    # What is added is taken from the fastest runs: on a busy machine the others measure the scheduler.
    alone, ccache = (min(contestant.milliseconds) for contestant in contestants[:2])
    print(
        f"{len(ARGUMENTS)} arguments, {ROUNDS * RUNS_IN_A_ROUND} runs each, {os.cpu_count()} {platform.machine()} cores"
    )
    print_heading("call", "fastest, ms", "median, ms", "added, ms", "added / ccache's", "peak memory, MiB")
    for contestant in contestants:
        fastest, median = min(contestant.milliseconds), statistics.median(contestant.milliseconds)
        figures = [fastest, median, fastest - alone, (fastest - alone) / (ccache - alone)]
        peak = peak_mebibytes(contestant.command, scratch, contestant.environment)
        print_row(contestant.name, *figures, f"{peak:.1f}")


def main(nvmend: Path, nvcc: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        contestants = prepare(scratch, nvmend, nvcc)
        for contestant in contestants:
            if said := run(contestant.command, contestant, scratch):
                print(f"'{contestant.name}' is not an untouched call here:\n{said}", file=sys.stderr)
        for _ in range(ROUNDS):
            for contestant in contestants:
                time_a_round(contestant, scratch)
        report(contestants, scratch)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
