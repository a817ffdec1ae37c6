// The device half of an extension in the style of PyTorch 1.0.
#include <ATen/Dispatch.h>
#include <ATen/core/Tensor.h>
#include <THC/THC.h>

#include <THC/THCAtomics.cuh>
#include <THC/THCDeviceUtils.cuh>
#include <THC/THCNumerics.cuh>

template <class T>
__global__ void add_magnitudes(const T* values, int count, T* bins, int bin_count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    atomicAdd(&bins[i % bin_count], THCNumerics<T>::abs(values[i]));
  }
}

template <class T>
__global__ void softplus(T* values, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count && THCNumerics<T>::gt(values[i], THCNumerics<T>::min())) {
    values[i] = THCNumerics<T>::log(THCNumerics<T>::add(THCNumerics<T>::exp(values[i]), scalar_cast<T>(1)));
  }
}

void bin_magnitudes(const at::Tensor& values, at::Tensor& bins) {
  AT_CHECK(values.type().is_cuda(), "values must be on a GPU, not on ", values.device());
  THCState* state = at::globalContext().lazyInitCUDA();
  const int count = static_cast<int>(values.numel());
  cudaStream_t stream = THCState_getCurrentStream(state);
  void* scratch = THCudaMalloc(state, bins.nbytes());
  THCudaCheck(cudaMemsetAsync(scratch, 0, bins.nbytes(), stream));
  AT_DISPATCH_ALL_TYPES_AND_HALF(values.type(), "bin_magnitudes", [&] {
    add_magnitudes<<<THCCeilDiv(count, 128), 128, 0, stream>>>(
        values.data<scalar_t>(), count, static_cast<scalar_t*>(scratch), static_cast<int>(bins.numel()));
  });
  THCudaCheck(cudaMemcpyAsync(bins.data_ptr(), scratch, bins.nbytes(), cudaMemcpyDeviceToDevice, stream));
  THCudaFree(state, scratch);
}

void apply_softplus(at::Tensor& values) {
  const int count = static_cast<int>(values.numel());
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(values.type(), "softplus", [&] {
    softplus<<<THCRoundUp(count, 64) / 64, 64, 0, at::cuda::getCurrentCUDAStream()>>>(values.data<scalar_t>(), count);
  });
  THCudaCheck(cudaGetLastError());
}
