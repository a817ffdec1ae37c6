__device__ unsigned short clamp(unsigned short x, unsigned short most) {
  asm("min.bf16 %0, %0, %1;" : "+h"(x) : "h"(most));
  return x;
}

__global__ void first(unsigned* out) {
  asm volatile("{ .shared .align 16 .b8 tile[64]; ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, _}, [tile+16]; }"
               : "=r"(*out));
  *out = clamp(*out, 0x3f80);
}
