#include <cub/util_type.cuh>

template <class T>
using Wide = typename cub::If<cub::Equals<T, float>::VALUE, double, T>::Type;

struct CUB_ALIGN(32) Cell {
  char tag;
};

static_assert(alignof(Cell) == 32 && sizeof(Wide<float>) == 8 && sizeof(Wide<char>) == 1, "");
