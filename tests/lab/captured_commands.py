"""Builds project/ with CMake, Meson, make and PyTorch, and gives the nvcc commands of those builds."""

import shlex
from pathlib import Path

from generated_commands import Command
from lab import copy_case, environment, run_lines

PROJECT = Path(__file__).resolve().parent / "project"
SERVED_GPU = 86
MAKE_VARIANTS = ("", "FLAGS='-g -G'", "TARGETS=-arch=sm_80 FLAGS='-std=c++17 --use_fast_math -lineinfo'")

# Each builds once, in build/, and then lists its commands, for other configurations too.
BUILDS = {
    "CMake": [
        '"$LAB/tools/bin/cmake" -S . -B build -G "Ninja Multi-Config"'
        ' -DCMAKE_CONFIGURATION_TYPES="Release;Debug;RelWithDebInfo;MinSizeRel" >/dev/null',
        "ninja -C build -j1 >/dev/null",
        'for file in build/build-*.ninja; do ninja -C build -f "${file#*/}" -t commands; done',
    ],
    "Meson": [
        '"$LAB/tools/bin/meson" setup build >/dev/null',
        "ninja -C build -j1 >/dev/null",
        "ninja -C build -t commands",
        '"$LAB/tools/bin/meson" setup --reconfigure build --buildtype=release -Dwerror=true >/dev/null',
        "ninja -C build -t commands",
    ],
    "make": [
        "mkdir build && cp -r Makefile include ./*.cu build",
        "make -s -C build",
        *(f"make -s -n -B -C build {variables}" for variables in MAKE_VARIANTS),
    ],
    "PyTorch": [
        "mkdir build",
        'export TORCH_CUDA_ARCH_LIST="7.5;8.0+PTX" CUDA_VISIBLE_DEVICES=',
        '"$LAB/pytorch/bin/python" extension.py build >/dev/null',
        "ninja -C build -t commands",
    ],
}


def nvcc_arguments(listing: str) -> list[list[str]]:
    commands = []
    for line in listing.replace(" && ", "\n").splitlines():
        words = shlex.split(line) if "nvcc " in line else []
        names = [Path(word).name for word in words[:2]]
        if "nvcc" in names:
            commands.append(words[names.index("nvcc") + 1 :])
    return commands


def capture(build: str, root: Path) -> list[Command]:
    """The commands can be run for as long as `root` stays."""
    root.mkdir()
    copy_case(PROJECT, root / "work")
    status, output = run_lines(BUILDS[build], root / "work", environment({"toolkit": "system"}, root, None))
    commands = [Command(arguments, root / "work/build", SERVED_GPU) for arguments in nvcc_arguments(output)]
    if status != 0 or not commands:
        raise SystemExit(f"the build with {build} fails with plain nvcc:\n{output}")
    return commands
