#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cuda_runtime_api.h>

cudaError_t cudaThreadExit() { return cudaStreamSynchronize(0); }

int finish() { return cudaThreadSetLimit(cudaLimitStackSize, 4096) + ::cudaThreadSynchronize() + cudaThreadExit(); }
