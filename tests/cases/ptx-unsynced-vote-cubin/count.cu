__global__ void count(unsigned* out) {
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; vote.ballot.b32 %0, !p; }" : "+r"(out[threadIdx.x]));
}
