"""What the tests of faults, trust and limits share."""

import contextlib
import os
import re
import resource
import shutil
from pathlib import Path

import pytest

from machine import wait_until

# Needs a shim and a lowering on every toolkit, given a GPU of sm_75.
OLD_AND_NEW = """__global__ void reduce(unsigned* values) {
  unsigned sum = __shfl_down(values[threadIdx.x], 1);
  asm("redux.sync.add.u32 %0, %0, 0xffffffff;" : "+r"(sum));
  values[0] = sum;
}
"""
SM_75 = {"NVMEND_GPUS": "sm_75", "NVMEND_DRIVER": "20.0"}

FORCING_RULE = """- id: widget-missing
  match: 'error: no widget'
  cause: it lacks a widget
  remedy: [{force-code: 'struct Widget;'}]
  grade: safe
  cure: declare one
"""
# For the stand-in: builds if it is given the whole header, and leaves that header's path in `forced`.
WANT_HEADER = """for word; do [[ $word == -include=* ]] && header=${word#*=}; done
grep -qs 'struct Widget;' "$header" && grep -q endif "$header" || { echo 'k.cu(1): error: no widget' >&2; exit 2; }
printf %s "$header" >forced"""


def wanting_header(machine, before=""):
    """Makes a stand-in whose compiles need a header from the store."""
    machine.environment["NVMEND_RULE_FILES"] = machine.write("rules.yaml", FORCING_RULE)
    return machine.stand_in(f"{before}\n{WANT_HEADER}")


def forced_header(machine):
    return Path((machine.project / "forced").read_text())


def command_lines(machine):
    """Those of the living processes that were started on this machine."""
    mark = os.fsencode(f"TMPDIR={machine.temporary}")
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if mark in (process / "environ").read_bytes().split(b"\0"):
                found.append(os.fsdecode((process / "cmdline").read_bytes()))
    return found


def assert_nothing_left(machine):
    wait_until(lambda: not command_lines(machine))
    assert [file.name for file in machine.temporary.iterdir() if not file.name.startswith("nvmend-")] == []
    files = [file for folder in (machine.home, machine.temporary, machine.project) for file in folder.rglob("*")]
    assert [file for file in files if file.is_file() and re.search(r"\.(\w{6}|\d+)$", file.name)] == []


def caps(megabytes, seconds):
    """For `preexec_fn`. The time is CPU time, so a busy machine changes nothing."""

    def apply():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    return apply


def with_mounts(machine, script):
    """Gives the words that run a command after `script`, in a mount namespace of its own."""
    words = ["unshare", "--map-root-user", "--mount", "--uts", "bash", "-ec", f'{script}; exec "$@"', "bash"]
    if not shutil.which("unshare") or machine.run(*words, "true").returncode != 0:
        pytest.skip("needs the right to make a mount namespace")
    return words
