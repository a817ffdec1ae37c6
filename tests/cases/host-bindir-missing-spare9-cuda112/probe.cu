#include <cstdio>

__global__ void idle() {}

int main() {
  std::printf("gcc %d\n", __GNUC__);
}
