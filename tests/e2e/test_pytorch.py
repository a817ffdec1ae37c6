"""Real PyTorch and PyCUDA build through nvmend. extension/check-on-gpu checks the results where there is a GPU."""

import shutil
from pathlib import Path

import pytest

from machine import said, succeeded
from samples import HALF_SOURCE

PIP_INSTALL = "pip install --no-index --no-cache-dir --no-build-isolation --no-deps --target ../installed ."


@pytest.fixture(autouse=True)
def _project(machine, lab):
    shutil.copytree(Path(__file__).with_name("extension"), machine.project, dirs_exist_ok=True)
    # PyTorch from PyPI was built with CUDA 13.0.
    machine.without_wrapper(lab("pytorch") / "bin", lab("cuda-13.2") / "bin")
    machine.environment["CUDA_VISIBLE_DEVICES"] = ""


def through(machine, way, *command):
    if way == "run":
        return succeeded(machine.build(*command))
    return succeeded(machine.run("sh", "-ec", 'eval "$("$0" env)"; "$@"', machine.binary, *command))


def mended(machine):
    return " ".join(entry["changed"] for build in machine.report()["builds"] for entry in build["entries"])


def test_pip_installs_a_broken_extension_under_run(machine):
    done = succeeded(machine.build(*PIP_INSTALL.split()))
    assert "HALF_OPERATORS" in said(done)
    assert "_70" in said(done)
    succeeded(machine.run("python", "check.py", "installed", "--no-gpu", env={"PYTHONPATH": "../installed"}))


def test_load_builds_a_broken_extension_after_env(machine):
    through(machine, "env", "python", "check.py", "load", "--no-gpu")
    assert "HALF_OPERATORS" in mended(machine)
    assert "_70" in mended(machine)


@pytest.mark.parametrize("way", ["run", "env"])
def test_an_extension_that_worked_still_works_in_silence(machine, way):
    done = through(machine, way, "python", "check.py", "load-working", "--no-gpu")
    assert "nvmend:" not in done.stdout + done.stderr
    assert not mended(machine)


@pytest.mark.parametrize("way", ["run", "env"])
def test_pycudas_compiler_call(machine, way):
    # compile_plain is what SourceModule calls, and needs no driver.
    program = f"""
import warnings
from pycuda.compiler import compile_plain
def build(*options):
    return compile_plain({HALF_SOURCE!r}, list(options), False, "nvcc", False, "cubin")
with warnings.catch_warnings():
    warnings.simplefilter("error")
    assert build("-arch", "sm_80").startswith(b"\\x7fELF")
assert build("-arch", "sm_80", "-D__CUDA_NO_HALF_OPERATORS__").startswith(b"\\x7fELF")
"""
    through(machine, way, "python", "-c", program)
    assert "HALF_OPERATORS" in mended(machine)
