// Every header of Thrust includes this one, so the parts that a -D asks for come after the source's own settings of
// Thrust. A project's older copy of Thrust gets none.
#pragma GCC system_header
#include_next <thrust/detail/config/namespace.h>

#if THRUST_VERSION >= 200400
#ifdef NVMEND_THRUST_MACROS
#include "../../../../parts/thrust_macros.h"
#endif
#endif

#if THRUST_VERSION >= 300000
#ifdef NVMEND_THRUST_FUNCTION_BASES
#include "../../../../parts/thrust_function_bases.h"
#endif
#ifdef NVMEND_THRUST_FUNCTORS
#include "../../../../parts/thrust_functors.h"
#endif
#ifdef NVMEND_THRUST_NULL_TYPE
#include "../../../../parts/thrust_null_type.h"
#endif
#ifdef NVMEND_THRUST_OPTIONAL
#include "../../../../parts/thrust_optional.h"
#endif
#ifdef NVMEND_THRUST_TRAITS
#include "../../../../parts/thrust_traits.h"
#endif
#endif
