// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<thrust/limits.h>)
#include_next <thrust/limits.h>
#else
#include <thrust/detail/config.h>

#include "../../parts/thrust_traits.h"
#endif
