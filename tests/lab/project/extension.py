"""Has PyTorch's extension builder compile kernel.cu in the folder that is given."""

import importlib
import sys

builder = importlib.import_module("torch.utils.cpp_extension")
builder.load("sample", ["kernel.cu"], build_directory=sys.argv[1], is_python_module=False, extra_cuda_cflags=["-O2"])
