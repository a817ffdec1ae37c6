#include <cuda_bf16.h>
#include <cuda_fp16.h>

void negate(half* to, const half& from) { to->x = from.x ^ 0x8000; }
