"""A PyTorch extension that plain nvcc cannot build: it needs the half operators, and names a retired target."""

from check import BROKEN_FLAGS, SOURCES
from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="half-sums",
    version="1.0",
    py_modules=[],
    ext_modules=[CUDAExtension("half_sums", SOURCES, extra_compile_args={"cxx": [], "nvcc": BROKEN_FLAGS})],
    cmdclass={"build_ext": BuildExtension},
)
