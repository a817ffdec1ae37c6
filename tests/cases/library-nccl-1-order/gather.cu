#include <nccl.h>

#define SUCCEEDS(call) ((call) == ncclSuccess)

bool gather(const float* part, int count, float* whole, ncclComm_t communicator, cudaStream_t stream) {
  return SUCCEEDS(ncclAllGather(
      part,
      count,
      ncclFloat,
      whole,
      communicator,
      stream));
}
