// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<cub/util_deprecated.cuh>)
#include_next <cub/util_deprecated.cuh>
#else
#include <cub/config.cuh>

#include "../../parts/cub_macros.h"
#endif
