// Stands in for a removed header, unless the include path still has it.
#pragma GCC system_header
#if __has_include_next(<cub/iterator/tex_ref_input_iterator.cuh>)
#include_next <cub/iterator/tex_ref_input_iterator.cuh>
#else
#include <cub/iterator/tex_obj_input_iterator.cuh>

#include "../../../parts/cub_texture_iterator.h"
#endif
