#pragma GCC system_header

#include "../property_members.h"

#include_next <cuda_runtime_api.h>

#include "../runtime_additions.h"
