#include <thrust/functional.h>
#include <thrust/optional.h>

struct Gap : thrust::binary_function<int, int, int> {
  int operator()(int a, int b) const { return a > b ? a - b : b - a; }
};

int main() {
  const thrust::optional<int> none;
  return Gap()(none.value_or(5), 2) == 3 && thrust::identity<int>()(2.5) == 2 ? 0 : 1;
}
