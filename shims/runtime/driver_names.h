// Versioned names that left cuda.h.
#pragma once
#pragma GCC system_header

#if CUDA_VERSION >= 12000
static __inline__ CUresult nvmend_driver_instantiate(CUgraphExec* executable, CUgraph graph, CUgraphNode* culprit,
                                                     char* log, size_t log_size) {
  CUDA_GRAPH_INSTANTIATE_PARAMS parameters = {0};
  const CUresult status = cuGraphInstantiateWithParams(executable, graph, &parameters);
  if (culprit != NULL) {
    *culprit = parameters.hErrNode_out;
  }
  if (log != NULL && log_size > 0) {
    *log = 0;
  }
  return status;
}
#endif

#ifdef NVMEND_RESTORE_cuGraphInstantiate_v2
#define cuGraphInstantiate_v2 nvmend_driver_instantiate
#endif

#ifdef NVMEND_RESTORE_cuCtxCreate_v2
static __inline__ CUresult cuCtxCreate_v2(CUcontext* context, unsigned flags, CUdevice device) {
  return cuCtxCreate(context, NULL, flags, device);
}
#endif

#ifdef NVMEND_RESTORE_cuCtxCreate_v3
static __inline__ CUresult cuCtxCreate_v3(CUcontext* context, CUexecAffinityParam* affinities, int count,
                                          unsigned flags, CUdevice device) {
  CUctxCreateParams parameters = {affinities, count, NULL};
  return cuCtxCreate(context, affinities != NULL && count != 0 ? &parameters : NULL, flags, device);
}
#endif

#ifdef NVMEND_RESTORE_cuStreamGetCaptureInfo_v2
static __inline__ CUresult cuStreamGetCaptureInfo_v2(CUstream stream, CUstreamCaptureStatus* status, cuuint64_t* id,
                                                     CUgraph* graph, const CUgraphNode** nodes, size_t* count) {
  return cuStreamGetCaptureInfo(stream, status, id, graph, nodes, NULL, count);
}
#endif
