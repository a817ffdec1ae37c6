"""Sources, flags and scripts that several topics share. They behave alike on every toolkit from 11.2 to 13.x."""

COMPILE = ["-c", "k.cu"]
PLAIN_SOURCE = "__global__ void fill(int* values) { values[threadIdx.x] = 1; }\n"

NO_OPERATORS = "-D__CUDA_NO_HALF_OPERATORS__"
HALF_FLAGS = ["-arch=sm_75", NO_OPERATORS, "-D__CUDA_NO_HALF_CONVERSIONS__"]
HALF_SOURCE = """#include <cuda_fp16.h>
__global__ void add_halves(__half* values) { values[0] = values[1] + values[2]; }
"""
BROKEN = [*HALF_FLAGS, "-c", "half.cu"]

# What follows is for the stand-in's script, where `given WORD` tells whether WORD is among the arguments.
HALF_ERROR = """half.cu(2): error: no operator "+" matches these operands
            operand types are: __half + __half
"""
UNMENDED = f"given {NO_OPERATORS} && ! given -U__CUDA_NO_HALF_OPERATORS__"
PRINT_HALF_ERROR = f"printf %s '{HALF_ERROR}' >&2"
FAIL_UNTIL_MENDED = f"if {UNMENDED}; then {PRINT_HALF_ERROR}; exit 2; fi"
