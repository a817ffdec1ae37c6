__global__ void stage(const int* in, unsigned tile, unsigned barrier) {
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(tile), "l"(in));
  asm volatile("cp.async.mbarrier.arrive.shared.b64 [%0];" ::"r"(barrier));
}
