namespace tools {
__device__ inline double atomicAdd(double* cell, double amount) {
  asm volatile("// own overload");
  return *cell += amount;
}
}  // namespace tools
using namespace tools;

__global__ void sum(double* total, int* count) {
  atomicAdd(total, 1.0);
  atomicAdd(count, 1);
}
