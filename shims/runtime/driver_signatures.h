// The forms that functions of the driver API had before CUDA 12 or 13, beside their present ones.
#pragma once
#pragma GCC system_header

#include "old_forms.h"

#ifdef __cplusplus
extern "C++" {
#endif

#if CUDA_VERSION >= 12000
NVMEND_OLD_FORM(CUresult, cuGraphExecUpdate,
                (CUgraphExec executable, CUgraph graph, CUgraphNode* culprit, CUgraphExecUpdateResult* result)) {
  CUgraphExecUpdateResultInfo info = {CU_GRAPH_EXEC_UPDATE_ERROR, NULL, NULL};
  const CUresult status = cuGraphExecUpdate(executable, graph, &info);
  NVMEND_REPORT(culprit, info.errorNode);
  NVMEND_REPORT(result, info.result);
  return status;
}

NVMEND_OLD_FORM(CUresult, cuGraphInstantiate,
                (CUgraphExec * executable, CUgraph graph, CUgraphNode* culprit, char* log, size_t log_size)) {
  return nvmend_driver_instantiate(executable, graph, culprit, log, log_size);
}

NVMEND_OLD_FORM(CUresult, cuGetProcAddress, (const char* symbol, void** function, int version, cuuint64_t flags)) {
  void* found = NULL;
  // Code with this form calls what it gets with the parameters of CUDA 11, though CUDA_VERSION has moved on.
  const int meant = version == CUDA_VERSION ? 11080 : version;
  const CUresult status = cuGetProcAddress(symbol, function != NULL ? &found : NULL, meant, flags, NULL);
  // The present form counts an unknown name as a success, and clears the pointer.
  NVMEND_REPORT(found != NULL ? function : NULL, found);
  return status == CUDA_SUCCESS && found == NULL ? CUDA_ERROR_NOT_FOUND : status;
}

NVMEND_OLD_FORM(CUresult, cuStreamGetCaptureInfo, (CUstream stream, CUstreamCaptureStatus* status, cuuint64_t* id)) {
#if CUDA_VERSION >= 13000
  return cuStreamGetCaptureInfo(stream, status, id, NULL, NULL, NULL, NULL);
#else
  return cuStreamGetCaptureInfo(stream, status, id, NULL, NULL, NULL);
#endif
}
#endif

#if CUDA_VERSION >= 13000
NVMEND_OLD_FORM(CUresult, cuCtxCreate, (CUcontext * context, unsigned flags, CUdevice device)) {
  return cuCtxCreate(context, NULL, flags, device);
}

static __inline__ CUmemLocation nvmend_driver_location(CUdevice device) {
  CUmemLocation location;
  location.type = device == CU_DEVICE_CPU ? CU_MEM_LOCATION_TYPE_HOST : CU_MEM_LOCATION_TYPE_DEVICE;
  location.id = device == CU_DEVICE_CPU ? 0 : device;
  return location;
}

NVMEND_OLD_FORM(CUresult, cuMemAdvise, (CUdeviceptr data, size_t size, CUmem_advise advice, CUdevice device)) {
  const int ignores_device = advice == CU_MEM_ADVISE_SET_READ_MOSTLY || advice == CU_MEM_ADVISE_UNSET_READ_MOSTLY ||
                             advice == CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION;
  return cuMemAdvise(data, size, advice, nvmend_driver_location(ignores_device ? CU_DEVICE_CPU : device));
}

NVMEND_OLD_FORM(CUresult, cuMemPrefetchAsync, (CUdeviceptr data, size_t size, CUdevice device, CUstream stream)) {
  return cuMemPrefetchAsync(data, size, nvmend_driver_location(device), 0, stream);
}

NVMEND_OLD_FORM(CUresult, cuGraphAddDependencies,
                (CUgraph graph, const CUgraphNode* from, const CUgraphNode* to, size_t count)) {
  return cuGraphAddDependencies(graph, from, to, NULL, count);
}

NVMEND_OLD_FORM(CUresult, cuGraphRemoveDependencies,
                (CUgraph graph, const CUgraphNode* from, const CUgraphNode* to, size_t count)) {
  return cuGraphRemoveDependencies(graph, from, to, NULL, count);
}

NVMEND_OLD_FORM(CUresult, cuGraphGetEdges, (CUgraph graph, CUgraphNode* from, CUgraphNode* to, size_t* count)) {
  return cuGraphGetEdges(graph, from, to, NULL, count);
}

NVMEND_OLD_FORM(CUresult, cuGraphNodeGetDependencies, (CUgraphNode node, CUgraphNode* nodes, size_t* count)) {
  return cuGraphNodeGetDependencies(node, nodes, NULL, count);
}

NVMEND_OLD_FORM(CUresult, cuGraphNodeGetDependentNodes, (CUgraphNode node, CUgraphNode* nodes, size_t* count)) {
  return cuGraphNodeGetDependentNodes(node, nodes, NULL, count);
}

NVMEND_OLD_FORM(CUresult, cuGraphAddNode,
                (CUgraphNode * node, CUgraph graph, const CUgraphNode* after, size_t count,
                 CUgraphNodeParams* parameters)) {
  return cuGraphAddNode(node, graph, after, NULL, count, parameters);
}

NVMEND_OLD_FORM(CUresult, cuStreamUpdateCaptureDependencies,
                (CUstream stream, CUgraphNode* nodes, size_t count, unsigned flags)) {
  return cuStreamUpdateCaptureDependencies(stream, nodes, NULL, count, flags);
}

NVMEND_OLD_FORM(CUresult, cuMemcpyBatchAsync,
                (CUdeviceptr * to, CUdeviceptr* from, size_t* sizes, size_t count, CUmemcpyAttributes* attributes,
                 size_t* starts, size_t attribute_count, size_t* culprit, CUstream stream)) {
  NVMEND_REPORT(culprit, NVMEND_NO_INDEX);
  return cuMemcpyBatchAsync(to, from, sizes, count, attributes, starts, attribute_count, stream);
}

NVMEND_OLD_FORM(CUresult, cuMemcpy3DBatchAsync,
                (size_t count, CUDA_MEMCPY3D_BATCH_OP* copies, size_t* culprit, unsigned long long flags,
                 CUstream stream)) {
  NVMEND_REPORT(culprit, NVMEND_NO_INDEX);
  return cuMemcpy3DBatchAsync(count, copies, flags, stream);
}

#ifdef __cplusplus
#define nvmend_six_cuStreamGetCaptureInfo cuStreamGetCaptureInfo
#endif
static __inline__ CUresult nvmend_six_cuStreamGetCaptureInfo(CUstream stream, CUstreamCaptureStatus* status,
                                                             cuuint64_t* id, CUgraph* graph, const CUgraphNode** nodes,
                                                             size_t* count) {
  return cuStreamGetCaptureInfo(stream, status, id, graph, nodes, NULL, count);
}
#endif

#ifdef __cplusplus
}
#else
#if CUDA_VERSION >= 12000
#undef cuGraphExecUpdate
#define cuGraphExecUpdate(...) NVMEND_BY_COUNT(4, cuGraphExecUpdate, __VA_ARGS__)
#undef cuGraphInstantiate
#define cuGraphInstantiate(...) NVMEND_BY_COUNT(5, cuGraphInstantiate, __VA_ARGS__)
#undef cuGetProcAddress
#define cuGetProcAddress(...) NVMEND_BY_COUNT(4, cuGetProcAddress, __VA_ARGS__)
#undef cuStreamGetCaptureInfo
#define cuStreamGetCaptureInfo(...) NVMEND_BY_COUNT(3, cuStreamGetCaptureInfo, __VA_ARGS__)
#endif
#if CUDA_VERSION >= 13000
#undef cuStreamGetCaptureInfo
#define cuStreamGetCaptureInfo(...) NVMEND_BY_THREE_OR_SIX(cuStreamGetCaptureInfo, __VA_ARGS__)
#undef cuMemAdvise
#define cuMemAdvise(data, size, advice, ...) \
  NVMEND_BY_TYPE(CUmemLocation, cuMemAdvise, __VA_ARGS__)(data, size, advice, __VA_ARGS__)
#undef cuCtxCreate
// C would take the new parameters for the flags, in a present call that lacks an argument.
#define cuCtxCreate(...) \
  NVMEND_BY_COUNT((NVMEND_SECOND_IS(CUctxCreateParams*, __VA_ARGS__) ? 0 : 3), cuCtxCreate, __VA_ARGS__)
#undef cuMemPrefetchAsync
#define cuMemPrefetchAsync(...) NVMEND_BY_COUNT(4, cuMemPrefetchAsync, __VA_ARGS__)
#undef cuGraphAddDependencies
#define cuGraphAddDependencies(...) NVMEND_BY_COUNT(4, cuGraphAddDependencies, __VA_ARGS__)
#undef cuGraphRemoveDependencies
#define cuGraphRemoveDependencies(...) NVMEND_BY_COUNT(4, cuGraphRemoveDependencies, __VA_ARGS__)
#undef cuGraphGetEdges
#define cuGraphGetEdges(...) NVMEND_BY_COUNT(4, cuGraphGetEdges, __VA_ARGS__)
#undef cuGraphNodeGetDependencies
#define cuGraphNodeGetDependencies(...) NVMEND_BY_COUNT(3, cuGraphNodeGetDependencies, __VA_ARGS__)
#undef cuGraphNodeGetDependentNodes
#define cuGraphNodeGetDependentNodes(...) NVMEND_BY_COUNT(3, cuGraphNodeGetDependentNodes, __VA_ARGS__)
#undef cuGraphAddNode
#define cuGraphAddNode(...) NVMEND_BY_COUNT(5, cuGraphAddNode, __VA_ARGS__)
#undef cuStreamUpdateCaptureDependencies
#define cuStreamUpdateCaptureDependencies(...) NVMEND_BY_COUNT(4, cuStreamUpdateCaptureDependencies, __VA_ARGS__)
#undef cuMemcpyBatchAsync
#define cuMemcpyBatchAsync(...) NVMEND_BY_COUNT(9, cuMemcpyBatchAsync, __VA_ARGS__)
#undef cuMemcpy3DBatchAsync
#define cuMemcpy3DBatchAsync(...) NVMEND_BY_COUNT(5, cuMemcpy3DBatchAsync, __VA_ARGS__)
#endif
#endif
