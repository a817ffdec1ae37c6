// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<thrust/system/cuda/experimental/pinned_allocator.h>)
#include_next <thrust/system/cuda/experimental/pinned_allocator.h>
#else
#include <thrust/detail/config.h>

#include "../../../../../parts/thrust_pinned_allocator.h"
#endif
