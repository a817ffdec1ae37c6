__global__ void tally(unsigned* cells) {
  asm volatile("redux.sync.add.s32 %0, %0, 0xffffffff;" : "+r"(cells[threadIdx.x]));
}
