#include <cuda_fp16.h>

struct Fixed {
  int raw;
};

__device__ Fixed __hmax(Fixed a, Fixed b) { return a.raw > b.raw ? a : b; }
__device__ Fixed __hmax(Fixed a, Fixed b) { return a.raw < b.raw ? b : a; }
