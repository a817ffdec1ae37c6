__global__ void swap(int* x) { asm("shfl.bfly.b32 %0, %0, 1, 31;" : "+r"(x[threadIdx.x])); }
