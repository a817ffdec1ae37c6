// CUDA 13 removed this header. What is left of it is in the runtime's.
#include <cuda_runtime_api.h>
