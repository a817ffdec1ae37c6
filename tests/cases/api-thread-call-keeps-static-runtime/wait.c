#include <cuda_runtime.h>

int main(void) { return cudaThreadSynchronize(); }
