// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<thrust/type_traits/remove_cvref.h>)
#include_next <thrust/type_traits/remove_cvref.h>
#else
#include <thrust/detail/config.h>

#include "../../../parts/thrust_traits.h"
#endif
