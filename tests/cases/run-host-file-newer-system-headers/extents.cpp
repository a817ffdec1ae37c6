#include <linux/fiemap.h>

#include <cstddef>
#include <tuple>

struct Query {
  fiemap head;
  fiemap_extent extents[4];
};

int main() {
  std::array<float, 2> range;
  range.fill(FLT_MAX);
  return offsetof(Query, extents) == offsetof(fiemap, fm_extents) && range[1] > 0 ? 0 : 1;
}
