"""What the benchmarks share: a scratch machine, and timing."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path


def build_idle_compiler(scratch: Path, nvcc: Path) -> Path:
    compiler = scratch / "toolkit/bin/nvcc"
    compiler.parent.mkdir(parents=True)
    source = Path(__file__).with_name("idle_compiler.c")
    subprocess.run(
        ["gcc", "-O2", "-static", f"-DREAL_NVCC={json.dumps(str(nvcc))}", source, "-o", compiler], check=True
    )
    return compiler


def link_as_nvcc(scratch: Path, nvmend: Path) -> Path:
    link = scratch / "front/nvcc"
    link.parent.mkdir()
    # A copy, as when installed: the pages of a file that the linker has just written take longer to map.
    link.symlink_to(shutil.copy(nvmend, scratch))
    return link


def seconds(command: list[str], folder: Path, environment: dict[str, str], status: int = 0) -> float:
    """Ends the benchmark if the command does not end as expected."""
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    taken = time.perf_counter() - start
    if done.returncode != status:
        sys.exit(f"{' '.join(command)[:500]} ended with {done.returncode}:\n{done.stderr[-3000:]}")
    return taken


def in_turn(*contestants: Callable[[], float]) -> list[list[float]]:
    """The times of each round. They take turns, so that a busy moment falls on each alike."""
    return [[contestant() for contestant in contestants] for _ in range(int(os.environ.get("ROUNDS", "11")))]


def fastest(*contestants: Callable[[], float]) -> list[float]:
    return [min(times) for times in zip(*in_turn(*contestants), strict=True)]


def beside(baseline: Callable[[], float], *others: Callable[[], float]) -> list[float]:
    """The baseline's median time, then each other's median ratio to it within a round.

    A compile is too long for its fastest run to be the undisturbed one: that only finds who met a fast moment.
    """
    rounds = [[first, *(other / first for other in rest)] for first, *rest in in_turn(baseline, *others)]
    return [statistics.median(figures) for figures in zip(*rounds, strict=True)]


def peak_mebibytes(command: list[str], folder: Path, environment: dict[str, str]) -> float:
    done = subprocess.run(
        ["time", "--format=%M", *command], cwd=folder, env=environment, capture_output=True, text=True, check=False
    )
    return int(done.stderr.split()[-1]) / 1024


def print_heading(*columns: str) -> None:
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_row(*cells: str | float) -> None:
    print("|", " | ".join(cell if isinstance(cell, str) else f"{cell:.2f}" for cell in cells), "|", flush=True)
