/* The real cusparse.h, with the typed functions that the file asks for. */
#pragma GCC system_header
#include_next <cusparse.h>

#include "../typed_functions.h"
