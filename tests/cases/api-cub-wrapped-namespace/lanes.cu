#define THRUST_CUB_WRAPPED_NAMESPACE vendor
#include <cub/util_ptx.cuh>

namespace vendor::cub {
struct Sum {
  static constexpr bool is_own = true;
};
}  // namespace vendor::cub
static_assert(vendor::cub::Sum::is_own);

using namespace vendor::cub;

__global__ void lanes(int* out) {
  const int lane = LaneId();
  out[lane] = Max()(lane, 3);
  out[32] = CUB_MIN(out[0], 7);
}
