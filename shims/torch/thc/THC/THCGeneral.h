// THC's state, error checks, streams and memory, on top of c10.
#pragma once

#include <ATen/Context.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAStream.h>
#include <cuda.h>
#include <cuda_runtime.h>

#include "../TH/THGeneral.h"

// PyTorch keeps all that it held elsewhere now. It stays incomplete, so a source that looks inside does not compile.
struct THCState;

namespace nvmend {
namespace thc {

// Newer releases of PyTorch 2 deprecate the second form in favour of the first.
template <class Context>
auto start_cuda(Context& context, int) -> decltype(context.lazyInitDevice(at::kCUDA)) {
  context.lazyInitDevice(at::kCUDA);
}

template <class Context>
void start_cuda(Context& context, long) {
  context.lazyInitCUDA();
}

inline THCState* started_state() {
  start_cuda(at::globalContext(), 0);
  return reinterpret_cast<THCState*>(&at::globalContext());
}

struct StateRequest {};

inline THCState* operator->*(bool, StateRequest) { return started_state(); }

inline void* allocate(size_t bytes) {
  started_state();
  return c10::cuda::CUDACachingAllocator::raw_alloc(bytes);
}

/// The form from before PyTorch 1.0.
inline cudaError_t allocate(void** memory, size_t bytes) {
  *memory = allocate(bytes);
  return cudaSuccess;
}

inline cudaError_t release(void* memory) {
  if (memory != nullptr) {
    c10::cuda::CUDACachingAllocator::raw_delete(memory);
  }
  return cudaSuccess;
}

}  // namespace thc
}  // namespace nvmend

// These were members of at::Context that returned the state. What follows the dot must still be a member, so a harmless
// one is called, and an operator that binds tightly gives the state in place of its result.
#define lazyInitCUDA() hasCUDA()->*::nvmend::thc::StateRequest()
#define getTHCState() hasCUDA()->*::nvmend::thc::StateRequest()

// Functions that took the state are macros that never read it: PyTorch no longer defines the global one.
#define NVMEND_THC_CALL(state, ...) (static_cast<void>(state), __VA_ARGS__)

#define THCState_getCurrentStream(state) NVMEND_THC_CALL(state, ::c10::cuda::getCurrentCUDAStream().stream())
#define THCState_getCurrentStreamOnDevice(state, device) \
  NVMEND_THC_CALL(state, ::c10::cuda::getCurrentCUDAStream(static_cast<::c10::DeviceIndex>(device)).stream())
#define THCudaMalloc(state, ...) NVMEND_THC_CALL(state, ::nvmend::thc::allocate(__VA_ARGS__))
#define THCudaFree(state, memory) NVMEND_THC_CALL(state, ::nvmend::thc::release(memory))

#ifndef THCudaCheck
#define THCudaCheck(...) C10_CUDA_CHECK((__VA_ARGS__))
#endif
#define THCudaCheckWarn(...) C10_CUDA_CHECK_WARN((__VA_ARGS__))
#define THCAssertSameGPU(condition) NVMEND_TH_CHECK(condition, "", "the arguments are on different GPUs")
