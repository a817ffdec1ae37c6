#include <cstdio>

__global__ void idle() {}

int main() {
  std::printf("CUDA %d\n", CUDART_VERSION / 1000);
}
