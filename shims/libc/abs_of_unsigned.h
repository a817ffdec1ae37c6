// Before GCC 6, stdlib.h had only abs(int), to which every integer converted.
#pragma once

#ifdef __cplusplus
#include <stdlib.h>

static inline int abs(unsigned value) { return abs(static_cast<int>(value)); }
#ifdef NVMEND_ABS_OF_64_BITS
static inline int abs(unsigned long value) { return abs(static_cast<int>(value)); }
static inline int abs(unsigned long long value) { return abs(static_cast<int>(value)); }
#endif
#endif
