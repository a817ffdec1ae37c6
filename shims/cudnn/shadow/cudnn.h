/* The real cudnn.h, with the algorithm queries that cuDNN 8 removed. */
#pragma GCC system_header
#include_next <cudnn.h>

#if CUDNN_MAJOR >= 8
#include "../algorithm_queries.h"
#endif
