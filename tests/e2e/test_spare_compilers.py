"""Spare host compilers are found where people keep them."""

import shutil

import pytest

from machine import said, write
from samples import COMPILE

TOO_NEW = "error: #error -- unsupported GNU version! gcc versions later than 99 are not supported!"
CONDA = "bin/x86_64-conda-linux-gnu-g++"
SPACK = "spack/opt/spack/linux-debian12-x86_64/gcc-12.2.0/gcc-11.4.0-5kq3wbxv7zhd2m4n6p8r/bin/g++"


def only_working_compiler(machine, path):
    """Installs a compiler at `path`, and an nvcc that rejects all others, whatever this machine has."""
    # Headers of its own make it another compiler, rather than another name for the default one.
    write(path, f'#!/bin/sh\nexec {shutil.which("g++")} -isystem "{path.parent}" "$@"\n', executable=True)
    (header, *_) = (word for word in machine.plain_nvcc("-M", "k.cu").stdout.split() if "host_config.h" in word)
    error = f"{header}:143:2: {TOO_NEW}"
    return machine.stand_in(f"""[[ "$*" == *"{path}"* ]] || {{ echo '{error}' >&2; exit 1; }}""")


def assert_built_with(done, nvcc, path):
    assert done.returncode == 0, done.stderr
    assert str(path) in said(done)
    assert {"k.cu", str(path)} <= {word.removeprefix("-ccbin=") for word in nvcc.arguments()[-1]}


@pytest.mark.parametrize(
    "place", [f"miniconda3/{CONDA}", f"miniforge3/envs/old/{CONDA}", f".conda/envs/old/{CONDA}", SPACK]
)
def test_a_spare_under_home_is_found(machine, place):
    nvcc = only_working_compiler(machine, machine.home / place)
    assert_built_with(machine.nvcc(*COMPILE), nvcc, machine.home / place)


@pytest.mark.parametrize(
    ("variable", "value", "place"),
    [
        ("CONDA_PREFIX", "elsewhere", f"elsewhere/{CONDA}"),
        ("SPACK_ROOT", "spack", SPACK),
        ("CUDAHOSTCXX", "odd/compiler", "odd/compiler"),
        ("NVMEND_SEARCH_PATH", "odd", "odd/g++-11"),
    ],
)
def test_a_spare_that_a_variable_points_to_is_found(machine, variable, value, place):
    nvcc = only_working_compiler(machine, machine.root / place)
    assert_built_with(machine.nvcc(*COMPILE, env={variable: machine.root / value}), nvcc, machine.root / place)


def test_a_search_path_hides_every_other_place(machine):
    spare = machine.home / f"miniconda3/{CONDA}"
    only_working_compiler(machine, spare)
    done = machine.nvcc(*COMPILE, env={"NVMEND_SEARCH_PATH": machine.root / "empty"})
    assert done.returncode == 1
    assert TOO_NEW in done.stderr
    assert "GCC 99" in said(done)
    assert str(spare) not in done.stderr
