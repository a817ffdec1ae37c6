__global__ void store(unsigned row, unsigned a, unsigned b) {
  asm volatile("add.bf16x2 %0, %0, %1;" : "+r"(a) : "r"(b));
  asm volatile("stmatrix.sync.aligned.x2.trans.m8n8.shared.b16 [%0], {%1, %2};" ::"r"(row), "r"(a), "r"(b));
}
