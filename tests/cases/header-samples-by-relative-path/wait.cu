#include "../../common/inc/helper_cuda.h"
#include "../../common/inc/helper_timer.h"

void wait() { checkCudaErrors(cudaDeviceSynchronize()); }
