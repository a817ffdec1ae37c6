"""`nvmend run` repairs the environment: in silence where a variable is unset, and with a note where it is wrong."""

import re
import shutil
from pathlib import Path

import pytest

from machine import result, said, succeeded, write
from toolkits import BY_HOME, BY_PATH, Toolkit, install, install_torch, variables_in

# As PyTorch's torch/utils/cpp_extension.py has them.
BOUNDS = """
MINIMUM_GCC_VERSION = (5, 0, 0)
CUDA_GCC_VERSIONS: VersionMap = {
    '11.0': (MINIMUM_GCC_VERSION, (10, 0)),
    '12.4': ((6, 0, 0), (%s, 0)),
}
"""


@pytest.fixture(autouse=True)
def toolkit(machine):
    return install(machine, "12.4")[0]


def silent_environment(machine, **variables):
    done = succeeded(machine.build("env", "-0", env=variables))
    assert done.stderr == ""
    return variables_in(done)


def test_nvcc_is_put_on_path_and_that_is_reported(machine):
    done = succeeded(machine.build_in_shell(f"{BY_PATH}; ptxas", env={"PATH": "/usr/bin:/bin"}))
    assert done.stdout == "12.4\n"
    assert "PATH" in said(done)
    assert "12.4" in said(done)


def test_a_tool_of_the_toolkit_can_be_the_command(machine):
    succeeded(machine.build("ptxas", env={"PATH": "/usr/bin:/bin"}))


@pytest.mark.parametrize("value", [None, ""])
def test_an_unset_cuda_home_is_filled_in_silence(machine, value):
    assert result(machine.build_in_shell(BY_HOME, env={"CUDA_HOME": value})) == (0, "12.4\n", "")


@pytest.mark.parametrize("variable", ["CUDA_HOME", "CUDA_PATH"])
@pytest.mark.parametrize("value", ["{root}-gone", ":{root}", "{root}:", "/usr:{root}", "{root}/bin", "{root}/bin/nvcc"])
def test_a_wrong_folder_is_overridden_and_reported(machine, toolkit, variable, value):
    script = BY_HOME.replace("CUDA_HOME", variable)
    done = succeeded(machine.build_in_shell(script, env={variable: value.format(root=toolkit.root)}))
    assert done.stdout == "12.4\n"
    assert variable in said(done)


def test_a_stale_cudacxx_is_overridden_and_reported(machine):
    done = machine.build_in_shell('"$CUDACXX" -c k.cu -o k.o', env={"CUDACXX": machine.root / "gone/bin/nvcc"})
    assert "CUDACXX" in said(succeeded(done))


def test_a_repair_is_repeated_at_the_end_of_a_long_build(machine):
    done = machine.build_in_shell("seq 500 >&2", env={"CUDA_HOME": machine.root / "gone"})
    assert "CUDA_HOME" in done.stderr.partition("\n500\n")[2]


def test_sound_variables_are_kept(machine, toolkit):
    variables = {
        "CUDA_HOME": f"{toolkit.root}/",
        "CUDACXX": f"{toolkit.nvcc} -O2",
        "CXX": "ccache g++",
        "MAX_JOBS": "999",
        "TORCH_CUDA_ARCH_LIST": "8.6",
    }
    assert variables.items() <= silent_environment(machine, **variables).items()


def test_explain_names_the_fault_and_changes_nothing(machine):
    done = machine.build_in_shell('echo "$CUDA_HOME"', env={"CUDA_HOME": "/gone", "NVMEND_MEND": "explain"})
    assert done.stdout == "/gone\n"
    assert "CUDA_HOME" in said(done)


def test_torch_gets_targets_where_no_gpu_is_visible(machine):
    assert re.fullmatch(r"(\d+\.\d;)*\d+\.\d\+PTX", silent_environment(machine)["TORCH_CUDA_ARCH_LIST"])


def test_the_targets_are_those_that_toolkit_and_torch_both_know(machine):
    install(machine, "11.2")
    install_torch(machine, "11.3", "supported_arches = ['7.0', '7.5', '9.0']\n")
    assert silent_environment(machine)["TORCH_CUDA_ARCH_LIST"] == "7.5+PTX"


@pytest.fixture
def preload(machine):
    def build_library(source, name, *flags):
        library = machine.root / name
        succeeded(
            machine.run("gcc", "-shared", "-fPIC", *flags, Path(__file__).parent / "stand_ins" / source, "-o", library)
        )
        return library

    return build_library


def test_torch_finds_its_own_targets_where_a_gpu_is_visible(machine, preload):
    preload("libcuda.c", "libcuda.so.1", '-DLOG="/dev/null"')
    assert "TORCH_CUDA_ARCH_LIST" not in silent_environment(machine, NVMEND_GPUS=None, LD_LIBRARY_PATH=machine.root)


def test_jobs_are_limited_to_what_the_memory_holds(machine, preload):
    library = preload("small_memory.c", "small_memory.so")
    variables = silent_environment(machine, LD_PRELOAD=library)
    assert variables["MAX_JOBS"] == "1"
    assert str(library) in variables["LD_PRELOAD"]
    assert silent_environment(machine, LD_PRELOAD=library, MAX_JOBS="64")["MAX_JOBS"] == "64"


@pytest.mark.parametrize("is_set", [False, True])
def test_a_compiler_that_torch_refuses_is_replaced(machine, toolkit, lab, is_set):
    too_new, spare = lab("gcc-14") / "bin", lab("gcc-11") / "bin"
    write(machine.root / "default/c++", f'#!/bin/sh\nexec {too_new}/g++ "$@"\n', executable=True)
    machine.without_wrapper(machine.root / "default", toolkit.bin)
    machine.search(spare, toolkit.bin)
    install_torch(machine, "12.1", BOUNDS % 12)
    variables = {"CC": too_new / "gcc", "CXX": too_new / "g++"} if is_set else {}
    done = succeeded(machine.build_in_shell("$CC -dumpversion; $CXX -dumpversion", env=variables))
    assert [version.split(".")[0] for version in done.stdout.split()] == ["11", "11"]
    assert "CXX" in said(done) or not is_set


def test_a_compiler_that_torch_takes_is_kept(machine):
    install_torch(machine, "12.1", BOUNDS % 99)
    assert not {"CC", "CXX"} & silent_environment(machine).keys()
    assert silent_environment(machine, CXX=shutil.which("g++"))["CXX"] == shutil.which("g++")


def test_a_conda_toolkit_gets_a_cuda_home_of_the_usual_layout(machine):
    machine.without_wrapper(Toolkit(machine.root / "conda", "12.1", conda=True).bin)
    home = Path(silent_environment(machine)["CUDA_HOME"])
    assert all((home / name).exists() for name in ("bin/nvcc", "include/cuda_runtime.h", "lib64/libcudart_static.a"))
