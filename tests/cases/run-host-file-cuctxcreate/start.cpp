extern "C" {
#include <cuda.h>
}

CUresult start(CUcontext* context, CUdevice device) { return cuCtxCreate(context, 0, device); }
