/* NCCL 2's nccl.h, with what a source for NCCL 1 expects of it. */
#ifndef NVMEND_NCCL_H
#define NVMEND_NCCL_H
#pragma GCC system_header

/* The old error codes join the real enumeration, so that a switch can name them. NCCL 2 returns none of them. */
#define ncclNumResults                                                                                   \
  ncclInvalidDevicePointer = 64, ncclInvalidRank, ncclUnsupportedDeviceCount, ncclDeviceNotFound,        \
  ncclInvalidDeviceIndex, ncclLibWrapperNotSet, ncclCudaMallocFailed, ncclRankMismatch, ncclInvalidType, \
  ncclInvalidOperation, ncclNumResults
#include_next <nccl.h>
#undef ncclNumResults

#include "../version_1.h"

#endif
