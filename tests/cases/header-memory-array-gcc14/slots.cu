#include <functional>
#include <vector>

std::unique_ptr<std::array<int, 4>> slots() {
  std::unique_ptr<std::array<int, 4>> made(new std::array<int, 4>);
  std::iota(made->begin(), made->end(), 0);
  return made;
}
