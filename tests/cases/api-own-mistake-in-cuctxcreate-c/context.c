#include <cuda.h>

int create(CUcontext* context, CUctxCreateParams* parameters) { return cuCtxCreate(context, parameters, 0); }
