#include <cstdio>
#include <map>

__global__ void idle() {}

int main() {
  std::map<int, int> seen;
  for (int n : {4, 7, 4}) ++seen[n];
  std::printf("%d gcc %d\n", seen[4], __GNUC__);
}
