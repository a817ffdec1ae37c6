__global__ void stream(const int4* in, int* out, int bytes) {
  __shared__ int4 tile[32];
  const unsigned slot = __cvta_generic_to_shared(&tile[threadIdx.x]);
  asm volatile("ld.global.nc.L1::no_allocate.L2::256B.u32 %0, [%1];" : "=r"(out[0]) : "l"(in));
  asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2; cp.async.wait_all;" ::"r"(slot), "l"(in),
               "r"(bytes));
  asm volatile("ld.shared::cta.u32 %0, [%1];" : "=r"(out[1]) : "r"(slot));
}
