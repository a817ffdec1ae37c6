/* NCCL 1's calls, on one GPU, where each collective must hand back what it was given. Valid as C and as C++. */
#include <nccl.h>
#include <stdio.h>

#ifdef __cplusplus
#define COLLECTIVES collectives_in_cpp
extern "C" int COLLECTIVES(ncclComm_t communicator);
#else
#define COLLECTIVES collectives_in_c
#endif

enum { count = 1000, room = 2 * 8 * count };

static unsigned char given[room], got[room];
static void *sent, *received;

/* The first `bytes` must have arrived, and nothing after them. */
static int is_wrong(ncclResult_t result, int bytes) {
  int i, wrong = 0;
  switch (result) {
    case ncclSuccess:
      break;
    case ncclInvalidDevicePointer:
    case ncclInvalidRank:
    case ncclInvalidType:
    default:
      printf("%s\n", ncclGetErrorString(result));
      return 1;
  }
  wrong = cudaMemcpy(got, received, room, cudaMemcpyDeviceToHost) != cudaSuccess;
  for (i = 0; i < room; ++i) {
    wrong |= got[i] != (i < bytes ? given[i] : 0);
  }
  return cudaMemset(received, 0, room) != cudaSuccess || wrong;
}

int COLLECTIVES(ncclComm_t communicator) {
  const ncclDataType_t types[] = {ncclChar, ncclInt, ncclFloat, ncclDouble, ncclInt64, ncclUint64,
#ifdef CUDA_HAS_HALF
                                  ncclHalf
#endif
  };
  const int sizes[] = {1, 4, 4, 8, 8, 8, 2};
  int i, operation, calls = 0, wrong = 0;
  for (i = 0; i < room; ++i) {
    given[i] = (unsigned char)(1 + i % 59);
  }
  cudaMalloc(&sent, room);
  cudaMalloc(&received, room);
  cudaMemcpy(sent, given, room, cudaMemcpyHostToDevice);
  cudaMemset(received, 0, room);
  for (i = 0; i < (int)(sizeof types / sizeof *types); ++i) {
    const int bytes = count * sizes[i];
    wrong += is_wrong(ncclAllGather(sent, count, types[i], received, communicator, 0), bytes);
    /* NCCL 2's order must go on working beside it. */
    wrong += is_wrong(ncclAllGather(sent, received, count, types[i], communicator, 0), bytes);
    calls += 2;
    for (operation = 0; operation < (int)nccl_NUM_OPS; ++operation) {
      const ncclRedOp_t op = (ncclRedOp_t)operation;
      wrong += is_wrong(ncclAllReduce(sent, received, count, types[i], op, communicator, 0), bytes);
      wrong += is_wrong(ncclReduce(sent, received, count, types[i], op, 0, communicator, 0), bytes);
      wrong += is_wrong(ncclReduceScatter(sent, received, count, types[i], op, communicator, 0), bytes);
      calls += 3;
    }
  }
  printf("%s: %d calls, %d wrong\n", __func__, calls, wrong);
  return wrong != 0 || calls != 7 * 14;
}
