#pragma once
#pragma GCC system_header
#if __has_include_next(<ATen/CPUGenerator.h>)
#include_next <ATen/CPUGenerator.h>
#else
#include <ATen/CPUGeneratorImpl.h>
#endif
