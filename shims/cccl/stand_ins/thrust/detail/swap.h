// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<thrust/detail/swap.h>)
#include_next <thrust/detail/swap.h>
#else
#include <thrust/swap.h>
#endif
