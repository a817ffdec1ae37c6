"""Imports or builds the extension, and checks its results on a GPU."""

import argparse
import importlib
import sys
from pathlib import Path

import torch
from torch.utils.cpp_extension import load

SOURCES = ["module.cpp", "kernel.cu"]
SOUND_TARGET = "-gencode=arch=compute_75,code=[sm_75,compute_75]"
# CUDA 13 has retired sm_70.
BROKEN_FLAGS = ["-gencode=arch=compute_70,code=sm_70", SOUND_TARGET]
WORKING_FLAGS = ["-DWITH_INTRINSICS", SOUND_TARGET]


def extension(way):
    if way == "installed":
        return importlib.import_module("half_sums")
    sources = [str(Path(__file__).with_name(name)) for name in SOURCES]
    flags = BROKEN_FLAGS if way == "load" else WORKING_FLAGS
    return load(f"half_sums_{way.replace('-', '_')}", sources, extra_cuda_cflags=flags, verbose=True)


def check(module):
    # Whole numbers this small are exact in half precision, fused or not.
    a, b = (torch.randint(-30, 31, (100_000,)) for _ in range(2))
    tensors = [values.half().cuda() for values in (a, b, torch.full_like(a, 2000))]
    status = module.multiply_add(*(tensor.data_ptr() for tensor in tensors), len(a))
    wrong = int((tensors[-1].cpu().long() != a * b + a).sum())
    print(f"{torch.cuda.get_device_name()}: {status}, {wrong} wrong of {len(a)}")
    return status == "cudaSuccess" and wrong == 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("way", choices=["installed", "load", "load-working"])
    parser.add_argument("--no-gpu", action="store_true", help="stop once the extension is imported")
    arguments = parser.parse_args()
    module = extension(arguments.way)
    print(f"imported {module.__file__}")
    sys.exit(0 if arguments.no_gpu or check(module) else 1)
