/* NCCL 1's spellings, for C89 and C++, after NCCL 2's nccl.h. */
#ifndef NVMEND_NCCL_VERSION_1_H
#define NVMEND_NCCL_VERSION_1_H

#ifndef CUDA_HAS_HALF
#define CUDA_HAS_HALF 1
#endif

/* The four old operations kept their numbers. The types did not, so nccl_NUM_TYPES stays undefined. */
#define nccl_NUM_OPS ((ncclRedOp_t)4)

static __inline__ __attribute__((unused)) ncclResult_t nvmend_all_gather(const void* sent, int count,
                                                                         ncclDataType_t type, void* received,
                                                                         ncclComm_t communicator, cudaStream_t stream) {
  return count < 0 ? ncclInvalidArgument : ncclAllGather(sent, received, (size_t)count, type, communicator, stream);
}

#ifdef __cplusplus
extern "C++" inline ncclResult_t ncclAllGather(const void* sent, int count, ncclDataType_t type, void* received,
                                               ncclComm_t communicator, cudaStream_t stream) {
  return nvmend_all_gather(sent, count, type, received, communicator, stream);
}
#else
/* C has no overloads. In NCCL 2's order, the second argument is a pointer. */
#define ncclAllGather(sent, second, third, fourth, communicator, stream)                                     \
  __builtin_choose_expr(__builtin_classify_type(second) == __builtin_classify_type((void*)0), ncclAllGather, \
                        nvmend_all_gather)(sent, second, third, fourth, communicator, stream)
#endif

#endif
