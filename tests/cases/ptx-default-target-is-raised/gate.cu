__global__ void gate(unsigned* pairs) { asm("tanh.approx.f16x2 %0, %0;" : "+r"(pairs[threadIdx.x])); }
