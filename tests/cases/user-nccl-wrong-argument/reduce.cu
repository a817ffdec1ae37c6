#include <nccl.h>

void exchange(float* part, size_t count, float* whole, ncclComm_t communicator, cudaStream_t stream) {
  ncclAllGather(part, whole, count, ncclFloat, communicator, stream);
  ncclAllReduce(part, part, count, whole, ncclSum, communicator, stream);
}
