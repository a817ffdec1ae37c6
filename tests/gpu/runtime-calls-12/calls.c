/* Calls that came with CUDA 12 and changed in 13, in what C and C++ have in common. */
#include <cuda.h>
#include <cudaTypedefs.h>
#include <cuda_runtime.h>
#include <stdio.h>
#include <string.h>

#define SHOW(value) printf("%s = %ld\n", #value, (long)(value))

static void graphs(cudaStream_t stream) {
  struct cudaGraphNodeParams parameters = {cudaGraphNodeTypeEmpty};
  static CUgraphNodeParams driver_parameters;
  cudaGraph_t graph = NULL;
  cudaGraphNode_t first, second, third;
  const cudaGraphNode_t* nodes = NULL;
  enum cudaStreamCaptureStatus status;
  CUstreamCaptureStatus driver_status;
  size_t count = 9;
  driver_parameters.type = CU_GRAPH_NODE_TYPE_EMPTY;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  SHOW(cudaStreamGetCaptureInfo(stream, &status, NULL, &graph, &nodes, &count));
  SHOW(count);
  SHOW(cudaGraphAddNode(&first, graph, NULL, 0, &parameters));
  SHOW(cuGraphAddNode(&second, graph, &first, 1, &driver_parameters));
  SHOW(cudaGraphAddNode_v2(&third, graph, &second, NULL, 1, &parameters));
  SHOW(cudaStreamUpdateCaptureDependencies_v2(stream, &third, NULL, 1, cudaStreamSetCaptureDependencies));
  SHOW(cuStreamGetCaptureInfo(stream, &driver_status, NULL, &graph, &nodes, &count));
  SHOW(count == 1 && nodes[0] == third);
  SHOW(cudaStreamGetCaptureInfo_v3(stream, &status, NULL, NULL, NULL, NULL, &count));
  SHOW(cudaStreamEndCapture(stream, &graph));
  SHOW(cudaGraphGetEdges_v2(graph, NULL, NULL, NULL, &count));
  SHOW(count);
}

static void batches(cudaStream_t stream, int* cells) {
  struct cudaMemcpyAttributes attributes;
  CUmemcpyAttributes driver_attributes;
  struct cudaMemcpy3DBatchOp copy;
  CUDA_MEMCPY3D_BATCH_OP driver_copy;
  void *to = cells + 1, *from = cells;
  CUdeviceptr driver_to = (CUdeviceptr)(cells + 2), driver_from = (CUdeviceptr)cells;
  size_t size = sizeof *cells, start = 0, culprit = 0;
  int index;
  memset(&attributes, 0, sizeof attributes);
  memset(&driver_attributes, 0, sizeof driver_attributes);
  memset(&copy, 0, sizeof copy);
  memset(&driver_copy, 0, sizeof driver_copy);
  attributes.srcAccessOrder = copy.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
  driver_attributes.srcAccessOrder = driver_copy.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
  copy.src.type = copy.dst.type = cudaMemcpyOperandTypePointer;
  copy.src.op.ptr.ptr = cells;
  copy.dst.op.ptr.ptr = cells + 3;
  copy.extent.width = driver_copy.extent.width = size;
  copy.extent.height = copy.extent.depth = driver_copy.extent.height = driver_copy.extent.depth = 1;
  driver_copy.src.type = driver_copy.dst.type = CU_MEMCPY_OPERAND_TYPE_POINTER;
  driver_copy.src.op.ptr.ptr = driver_from;
  driver_copy.dst.op.ptr.ptr = (CUdeviceptr)(cells + 4);
  memset(cells, 0, 7 * size);
  cells[0] = 42;
  SHOW(cudaMemcpyBatchAsync(&to, &from, &size, 1, &attributes, &start, 1, &culprit, stream));
  SHOW(cuMemcpyBatchAsync(&driver_to, &driver_from, &size, 1, &driver_attributes, &start, 1, &culprit, stream));
  SHOW(cudaMemcpy3DBatchAsync(1, &copy, &culprit, 0, stream));
  SHOW(cuMemcpy3DBatchAsync(1, &driver_copy, &culprit, 0, stream));
#ifdef __cplusplus
  int *fifth = cells + 5, *sixth = cells + 6;
  SHOW(cudaMemcpyBatchAsync(&fifth, &cells, &size, 1, &attributes, &start, 1, &culprit, stream));
  SHOW(cudaMemcpyBatchAsync(&sixth, &cells, &size, 1, attributes, &culprit, stream));
#endif
  SHOW(cudaStreamSynchronize(stream));
  for (index = 1; index < 7; ++index) {
    SHOW(cells[index]);
  }
}

int main(void) {
  cudaStream_t stream;
  struct cudaMemLocation host;
  union {
    void* address;
    PFN_cuDeviceGetCount call;
  } entry;
  void* cells = NULL;
  int answer = -7;
  SHOW(cudaStreamCreate(&stream));
  SHOW(cudaMallocManaged(&cells, 4096, cudaMemAttachGlobal));
  graphs(stream);
  batches(stream, (int*)cells);
  host.type = cudaMemLocationTypeHost;
  host.id = 0;
  SHOW(cudaMemAdvise(cells, 4096, cudaMemAdviseSetPreferredLocation, 0));
  SHOW(cudaMemAdvise_v2(cells, 4096, cudaMemAdviseSetPreferredLocation, host));
  SHOW(cudaMemPrefetchAsync_v2(cells, 4096, host, 0, stream));
  SHOW(cudaMemRangeGetAttribute(&answer, sizeof answer, cudaMemRangeAttributePreferredLocation, cells, 4096));
  SHOW(answer);
  SHOW(cudaDeviceGetAttribute(&answer, cudaDevAttrCooperativeMultiDeviceLaunch, 0));
  SHOW(answer);
  SHOW(cuGetProcAddress("cuDeviceGetCount", &entry.address, CUDA_VERSION, 0, NULL));
  SHOW(entry.call(&answer));
  SHOW(answer);
  return cudaDeviceSynchronize() != cudaSuccess;
}
