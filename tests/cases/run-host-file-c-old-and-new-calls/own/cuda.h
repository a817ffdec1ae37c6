#include <cuda_runtime.h>

enum { page = 4096 };
