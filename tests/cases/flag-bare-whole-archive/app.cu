#include <cstdio>

__global__ void idle() {}

int main() {
  std::puts("started");
}
