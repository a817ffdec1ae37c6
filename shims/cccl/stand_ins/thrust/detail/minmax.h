// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<thrust/detail/minmax.h>)
#include_next <thrust/detail/minmax.h>
#else
#include <thrust/extrema.h>
#endif
