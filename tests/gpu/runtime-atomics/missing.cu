// Built for compute_52, which has no atomicAdd for double. The reference is the CPU's addition.
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { count = 1 << 20 };

__managed__ double cells[count], amounts[count], before[count], contended;

__global__ void add() {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  before[index] = atomicAdd(&cells[index], amounts[index]);
  if (index < 8192) {
    atomicAdd(&contended, index);
  }
}

static double number(unsigned long long seed) {
  const double edges[] = {0.0, -0.0, 5e-324, -2.2e-308, 1.7e308, HUGE_VAL, -HUGE_VAL, NAN};
  seed = (seed ^ (seed >> 7)) * 0x9e3779b97f4a7c15ULL;
  seed ^= seed >> 32;
  return seed % 4 == 0 ? edges[seed / 4 % 8]
                       : ldexp(static_cast<double>(static_cast<long long>(seed)), static_cast<int>(seed % 61) - 90);
}

static bool differ(double left, double right) {
  return (left == left || right == right) && memcmp(&left, &right, sizeof left) != 0;
}

bool own_is_called();

int main() {
  for (int index = 0; index < count; ++index) {
    cells[index] = number(index);
    amounts[index] = number(index + count);
  }
  add<<<count / 256, 256>>>();
  const bool ran = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
  int wrong = 0;
  for (int index = 0; index < count; ++index) {
    wrong += differ(before[index], number(index)) || differ(cells[index], number(index) + amounts[index]);
  }
  printf("%d of %d sums differ from the CPU's; 8192 threads on one cell are off by %g\n", wrong, count,
         contended - 4096 * 8191);
  return ran && wrong == 0 && contended == 4096 * 8191 && own_is_called() ? 0 : 1;
}
