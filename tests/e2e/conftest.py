import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from machine import Machine

HERE = Path(__file__).parent


def pytest_addoption(parser):
    built = HERE / "../../build/release/nvmend"
    parser.addoption("--nvmend", default=os.environ.get("NVMEND_BINARY", built), help="the binary to test")
    parser.addoption("--nvcc", default=shutil.which("nvcc"), help="a real nvcc that works with the default gcc")


def program_named_by(config, option):
    path = config.getoption(option)
    if not path or not Path(path).is_file():
        pytest.exit(f"{option}= must name a program, and '{path}' is none", returncode=2)
    return Path(path).resolve()


@pytest.fixture(scope="session")
def binary(pytestconfig):
    return program_named_by(pytestconfig, "--nvmend")


@pytest.fixture(scope="session")
def real_nvcc(pytestconfig):
    return program_named_by(pytestconfig, "--nvcc")


@pytest.fixture(scope="session")
def stand_in_program(tmp_path_factory, real_nvcc):
    program = tmp_path_factory.mktemp("stand-in") / "nvcc"
    definition = f"-DREAL_NVCC={json.dumps(str(real_nvcc))}"
    subprocess.run(["gcc", definition, HERE / "stand_ins/nvcc.c", "-o", program], check=True)
    return program


@pytest.fixture
def machine(tmp_path_factory, binary, real_nvcc, stand_in_program):
    # Not tmp_path: it holds the test's name, whose words a search of the output would find.
    return Machine(tmp_path_factory.mktemp("m"), binary, real_nvcc, stand_in_program)
