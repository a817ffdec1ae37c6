#include <cstdio>
#include <iterator>
#include <memory>
#include <tr1/memory>

using namespace std;
using namespace std::tr1;

extern "C" const char* greeting();

namespace grid {
int next = 4;
}
using namespace grid;

int main() {
  shared_ptr<int> first(new int(next));
  const int count = *first;
  int sum = 0;
#pragma omp parallel for default(none) reduction(+ : sum)
  for (int at = 0; at < count; ++at) sum += at;
  printf("%s %d\n", greeting(), sum);
}
