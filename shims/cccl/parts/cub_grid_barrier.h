// A barrier for all blocks of a grid. As ever, they must all be resident at once.
#pragma once

#include <cuda_runtime_api.h>

#include "prelude.h"

NVMEND_CUB_BEGIN

class GridBarrier {
 public:
#ifdef __CUDACC__
  __device__ void Sync() const {
    __threadfence();
    __syncthreads();
    if (threadIdx.x == 0 && threadIdx.y == 0 && threadIdx.z == 0) {
      const unsigned last = gridDim.x * gridDim.y * gridDim.z - 1;
      const unsigned round = atomicAdd(&state_->round, 0);
      __threadfence();
      // atomicInc wraps, so the last block to come leaves the count at 0 for the next round.
      if (atomicInc(&state_->arrived, last) == last) {
        __threadfence();
        atomicAdd(&state_->round, 1);
      }
      while (*static_cast<volatile unsigned*>(&state_->round) == round) {
      }
      __threadfence();
    }
    __syncthreads();
  }
#endif

 protected:
  struct State {
    unsigned arrived;
    unsigned round;
  };
  State* state_ = nullptr;
};

class GridBarrierLifetime : public GridBarrier {
 public:
  virtual ~GridBarrierLifetime() { HostReset(); }

  cudaError_t Setup(int /*blocks*/) {
    if (state_ != nullptr) {
      return cudaSuccess;
    }
    const cudaError_t error = cudaMalloc(reinterpret_cast<void**>(&state_), sizeof(State));
    return error != cudaSuccess ? error : cudaMemset(state_, 0, sizeof(State));
  }

  cudaError_t HostReset() {
    State* const old = state_;
    state_ = nullptr;
    return old == nullptr ? cudaSuccess : cudaFree(old);
  }
};

NVMEND_CUB_END
