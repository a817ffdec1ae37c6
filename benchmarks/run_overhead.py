"""run_overhead.py NVMEND NVCC [ROUNDS]: times a C build with and without `nvmend run`. Run it through `run`."""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import print_heading, print_row

FILES = 200
ROUNDS = 10
TARGET = 1.05
# Small files are the hard case, since nvmend's cost is per process.
SOURCE = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void* a, const void* b) { return *(const int*)a - *(const int*)b; }

int median_NUMBER(const int* values, size_t count, FILE* log) {
  int* sorted = malloc(count * sizeof *sorted);
  if (sorted == NULL) return -1;
  memcpy(sorted, values, count * sizeof *sorted);
  qsort(sorted, count, sizeof *sorted, compare);
  for (size_t at = 0; at < count; ++at) fprintf(log, "%zu: %d\\n", at, sorted[at] + NUMBER);
  const int median = sorted[count / 2];
  free(sorted);
  return median;
}
"""
MAKEFILE = """CFLAGS = -O2 -Wall
program: $(patsubst %.c,%.o,$(wildcard *.c))
\t$(CC) $^ -o $@
"""


def generate(project: Path) -> None:
    project.mkdir()
    (project / "Makefile").write_text(MAKEFILE)
    (project / "main.c").write_text("int main(void) { return 0; }\n")
    for number in range(1, FILES):
        (project / f"part{number}.c").write_text(SOURCE.replace("NUMBER", str(number)))


def seconds_to_build(command: list[str], project: Path, environment: dict[str, str]) -> float:
    for product in [*project.glob("*.o"), *project.glob("program")]:
        product.unlink()
    start = time.perf_counter()
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - start
    if done.returncode != 0 or done.stderr:
        sys.exit(f"{' '.join(command)} was not a silent success:\n{done.stderr}")
    return seconds


def main(nvmend: str, nvcc: Path, rounds: int) -> None:
    jobs = len(os.sched_getaffinity(0))
    make = ["make", f"-j{jobs}"]
    commands = {"plain": make, "nvmend run": [nvmend, "run", "--", *make]}
    times: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as home:
        project = Path(home) / "project"
        generate(project)
        environment = {"HOME": home, "PATH": os.pathsep.join([str(nvcc.parent), "/usr/bin", "/bin"])}
        seconds_to_build(make, project, environment)
        first = seconds_to_build(commands["nvmend run"], project, environment)
        for number in range(rounds):
            # Each goes first in turn, so that a drift in the machine's speed falls on both alike.
            for name in sorted(commands, reverse=number % 2 == 1):
                times[name].append(seconds_to_build(commands[name], project, environment))

    print(f"{FILES} C files, {' '.join(make)}, {rounds} rounds, {jobs} {platform.machine()} cores")
    print_heading("build", "fastest, s", "median, s", "slowest, s")
    for name, seconds in times.items():
        print_row(name, *(f"{pick(seconds):.3f}" for pick in (min, statistics.median, max)))
    ratios = [wrapped / plain for wrapped, plain in zip(times["nvmend run"], times["plain"], strict=True)]
    print(f"\nratio: {statistics.median(ratios):.3f}, the median of the rounds (target: at most {TARGET})")
    print(f"single rounds: {min(ratios):.3f} to {max(ratios):.3f}")
    print(f"first run in an empty home, which probes the toolkit and is not counted: {first:.3f} s")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else ROUNDS)
