#include <stdio.h>
#include <unistd.h>
#include <x86intrin.h>

static inline unsigned long __rdtsc(void) { return 7; }
static long gettid() { return 8; }

__device__ float __ldg(const float* cell) { return *cell; }
__device__ unsigned long long atomicMax(unsigned long long* cell, unsigned long long value) {
  unsigned long long seen = *cell;
  while (seen < value) seen = atomicCAS(cell, seen, value);
  return seen;
}

__global__ void highest(const float* cells, int* counts, unsigned long long* most) {
  atomicMax(most, (unsigned long long)__ldg(cells));
  atomicMax(counts + 1, __ldg(counts));
}

int main() {
  printf("%lu ", __rdtsc());
  printf("%ld\n", gettid());
}
