#include "nvToolsExtCudaRt.h"

void name_stream(cudaStream_t stream) { nvtxNameCudaStreamA(stream, "upload"); }
