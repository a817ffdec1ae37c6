#pragma once
#pragma GCC system_header
#if __has_include_next(<ATen/CUDAGenerator.h>)
#include_next <ATen/CUDAGenerator.h>
#else
#include <ATen/cuda/CUDAGeneratorImpl.h>
#endif
