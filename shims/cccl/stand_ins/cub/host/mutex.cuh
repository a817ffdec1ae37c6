// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<cub/host/mutex.cuh>)
#include_next <cub/host/mutex.cuh>
#else
#include <cub/config.cuh>

#include "../../../parts/cub_mutex.h"
#endif
