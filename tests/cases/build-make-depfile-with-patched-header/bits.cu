#include <cuda_fp16.h>
__global__ void set_one(__half* value) { value->x = 0x3c00; }
