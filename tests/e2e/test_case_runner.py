"""tests/lab/run-cases tells a case that cannot run here from one that passes."""

import sys
from pathlib import Path

import pytest

from machine import link, write

RUN_CASES = Path(__file__).resolve().parents[1] / "lab/run-cases"


def run_case(machine, *options, **changes):
    """Runs one case in a lab that has only cuda-1.0 and gcc-1."""
    lab = machine.root / "lab"
    for name in ("cuda-1.0", "gcc-1"):
        write(lab / name / ".installed", "")
    link(lab / "cuda-1.0/bin/nvcc", machine.real_nvcc)
    case = {"kind": "user/none", "toolkit": "cuda-1.0", "host": "gcc-1", "expect": "untouched", "steps": ["true"]}
    machine.write("cases/one/case.toml", "".join(f"{key} = {value!r}\n" for key, value in (case | changes).items()))
    done = machine.run(sys.executable, RUN_CASES, "--nvmend", machine.binary, *options, "cases", env={"LAB": lab})
    return done.returncode, done.stdout


def test_a_case_that_needs_no_tools_runs_without_them(machine):
    assert run_case(machine) == (0, "1 passed, 0 failed, 0 skipped\n")


@pytest.mark.parametrize(
    ("changes", "lacking"),
    [
        ({"toolkit": "cuda-2.0"}, "cuda-2.0"),
        ({"host": "gcc-2", "spare": ["gcc-1", "clang-3"]}, "clang-3, gcc-2"),
        ({"spare_toolkits": ["cuda-2.0"]}, "cuda-2.0"),
        ({"steps": ["nvcc -isystem $LAB/glibc-2.41/include", "ls ${LAB}/gcc-2"]}, "gcc-2, glibc-2.41"),
        ({"check": ["cuobjdump k.o"]}, "tools"),
    ],
)
def test_a_case_is_skipped_with_what_it_lacks(machine, changes, lacking):
    assert run_case(machine, **changes) == (0, f"SKIP one: needs {lacking}\n0 passed, 0 failed, 1 skipped\n")


def test_no_skips_makes_it_a_failure(machine):
    expected = "FAIL one: needs cuda-2.0\n0 passed, 1 failed, 0 skipped\n"
    assert run_case(machine, "--no-skips", toolkit="cuda-2.0") == (1, expected)
