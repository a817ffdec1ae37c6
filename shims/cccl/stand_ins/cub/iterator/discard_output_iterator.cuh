// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<cub/iterator/discard_output_iterator.cuh>)
#include_next <cub/iterator/discard_output_iterator.cuh>
#else
#include <cub/thread/thread_load.cuh>
#include <cub/thread/thread_store.cuh>
#include <iostream>

#include "../../../parts/cub_iterators.h"
#endif
