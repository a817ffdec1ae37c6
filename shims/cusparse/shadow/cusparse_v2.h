/* The real one finds the cusparse.h beside it, and so passes ours by. */
#pragma GCC system_header
#include_next <cusparse_v2.h>

#include "../typed_functions.h"
