// Every header of CUB includes this one, so the parts that a -D asks for come after the source's own settings of
// CUB. A project's older copy of CUB gets none.
#pragma GCC system_header
#include_next <cub/util_namespace.cuh>

#if CUB_VERSION >= 200400
#ifdef NVMEND_CUB_MACROS
#include "../../parts/cub_macros.h"
#endif
#ifdef NVMEND_CUB_TEXTURE_ITERATOR
#include "../../parts/cub_texture_iterator.h"
#endif
#ifdef NVMEND_CUB_TRAITS
#include "../../parts/cub_traits.h"
#endif
#endif

#if CUB_VERSION >= 300000
#ifdef NVMEND_CUB_FUNCTORS
#include "../../parts/cub_functors.h"
#endif
#ifdef NVMEND_CUB_GRID_BARRIER
#include "../../parts/cub_grid_barrier.h"
#endif
#ifdef NVMEND_CUB_INTRINSICS
#include "../../parts/cub_intrinsics.h"
#endif
#ifdef NVMEND_CUB_ITERATORS
#include "../../parts/cub_iterators.h"
#endif
#ifdef NVMEND_CUB_MIN_MAX
#include "../../parts/cub_min_max.h"
#endif
#ifdef NVMEND_CUB_MUTEX
#include "../../parts/cub_mutex.h"
#endif
#ifdef NVMEND_CUB_UTILITIES
#include "../../parts/cub_utilities.h"
#endif
#endif
