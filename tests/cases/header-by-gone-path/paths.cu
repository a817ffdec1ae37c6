#include "/usr/local/cuda-5.5/include/cuda_runtime.h"
#include </usr/local/cuda-5.5/samples/common/inc/helper_cuda.h>

int main() { checkCudaErrors(cudaSuccess); }
