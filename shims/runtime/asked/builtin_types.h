// nvcc's last step reads the runtime's types again, through this header and without the command's macros.
#pragma GCC system_header

#ifndef NVMEND_ASK_PROPERTIES
#define NVMEND_ASK_PROPERTIES
#endif
#include "../property_members.h"

#include_next <builtin_types.h>

#undef hostNumaMultinodeIpcSupported
