// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<cub/grid/grid_barrier.cuh>)
#include_next <cub/grid/grid_barrier.cuh>
#else
#include <cub/thread/thread_load.cuh>
#include <cub/util_debug.cuh>

#include "../../../parts/cub_grid_barrier.h"
#endif
