__global__ void least(unsigned short* x) { asm("min.f16 %0, %0;" : "+h"(*x)); }
