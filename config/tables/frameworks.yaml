# Macros that PyTorch 2 has lost, or has marked for removal.
- table: torch-macros
  rows:
    - {names: AT_CHECK, successor: TORCH_CHECK, expansion: TORCH_CHECK(__VA_ARGS__)}
    - {names: AT_WARN, successor: TORCH_WARN, expansion: TORCH_WARN(__VA_ARGS__)}
    - {names: AT_ASSERT AT_ASSERTM, successor: TORCH_INTERNAL_ASSERT, expansion: TORCH_INTERNAL_ASSERT(__VA_ARGS__)}
    - {names: AT_ERROR, successor: 'TORCH_CHECK(false, ...)', expansion: 'TORCH_CHECK(false, __VA_ARGS__)'}
    - {names: AT_INDEX_ERROR, successor: 'TORCH_CHECK_INDEX(false, ...)', expansion: 'TORCH_CHECK_INDEX(false, __VA_ARGS__)'}
    - names: AT_DISPATCH_ALL_TYPES_AND_HALF
      successor: AT_DISPATCH_ALL_TYPES_AND(at::kHalf, ...)
      expansion: AT_DISPATCH_ALL_TYPES_AND(::at::ScalarType::Half, __VA_ARGS__)
    - names: AT_DISPATCH_ALL_TYPES_AND_HALF_AND_COMPLEX
      successor: AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND(at::kHalf, ...)
      expansion: AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND(::at::ScalarType::Half, __VA_ARGS__)

# Names that THC's headers, or PyTorch's general ones, used to bring along.
- table: torch-headers
  rows:
    - names: getCurrentCUDAStream getDefaultCUDAStream setCurrentCUDAStream getStreamFromPool CUDAStream
      header: c10/cuda/CUDAStream.h
    - {names: CUDAGuard OptionalCUDAGuard CUDAStreamGuard, header: c10/cuda/CUDAGuard.h}
    - {names: current_device set_device device_count, header: c10/cuda/CUDAFunctions.h}
    - {names: CUDACachingAllocator, header: c10/cuda/CUDACachingAllocator.h}
    - {names: C10_CUDA_CHECK C10_CUDA_KERNEL_LAUNCH_CHECK, header: c10/cuda/CUDAException.h}
    - names: >-
        getCurrentDeviceProperties getDeviceProperties getCurrentCUDABlasHandle getCurrentCUDASparseHandle
        AT_CUDA_CHECK TORCH_CUDABLAS_CHECK
      header: ATen/cuda/CUDAContext.h
    - {names: gpuAtomicAdd gpuAtomicAddNoReturn, header: ATen/cuda/Atomic.cuh}
    - {names: ATenCeilDiv, header: ATen/cuda/CUDAApplyUtils.cuh}

# Functions of cuDNN that live on under another name, with the same parameters, in the releases from `since` to before `until`.
- table: cudnn-renamed
  rows:
    - {names: cudnnSetConvolution2dDescriptor_v5, successor: cudnnSetConvolution2dDescriptor, since: '7', until: '99'}
    - {names: cudnnSetConvolutionNdDescriptor_v3, successor: cudnnSetConvolutionNdDescriptor, since: '7', until: '99'}
    - {names: cudnnSetFilter4dDescriptor_v4, successor: cudnnSetFilter4dDescriptor, since: '7', until: '99'}
    - {names: cudnnSetFilterNdDescriptor_v4, successor: cudnnSetFilterNdDescriptor, since: '7', until: '99'}
    - {names: cudnnSetPooling2dDescriptor_v4, successor: cudnnSetPooling2dDescriptor, since: '7', until: '99'}
    - {names: cudnnSetPoolingNdDescriptor_v4, successor: cudnnSetPoolingNdDescriptor, since: '7', until: '99'}
    - {names: cudnnGetConvolution2dDescriptor_v5, successor: cudnnGetConvolution2dDescriptor, since: '7', until: '99'}
    - {names: cudnnGetConvolutionNdDescriptor_v3, successor: cudnnGetConvolutionNdDescriptor, since: '7', until: '99'}
    - {names: cudnnGetFilter4dDescriptor_v4, successor: cudnnGetFilter4dDescriptor, since: '7', until: '99'}
    - {names: cudnnGetFilterNdDescriptor_v4, successor: cudnnGetFilterNdDescriptor, since: '7', until: '99'}
    - {names: cudnnGetPooling2dDescriptor_v4, successor: cudnnGetPooling2dDescriptor, since: '7', until: '99'}
    - {names: cudnnGetPoolingNdDescriptor_v4, successor: cudnnGetPoolingNdDescriptor, since: '7', until: '99'}
    - {names: cudnnActivationForward_v4, successor: cudnnActivationForward, since: '7', until: '99'}
    - {names: cudnnActivationBackward_v4, successor: cudnnActivationBackward, since: '7', until: '99'}
    - {names: cudnnAddTensor_v3, successor: cudnnAddTensor, since: '7', until: '99'}
    - {names: cudnnConvolutionBackwardData_v3, successor: cudnnConvolutionBackwardData, since: '7', until: '99'}
    - {names: cudnnConvolutionBackwardFilter_v3, successor: cudnnConvolutionBackwardFilter, since: '7', until: '99'}
    - {names: cudnnSetRNNDescriptor, successor: cudnnSetRNNDescriptor_v6, since: '8', until: '9'}
    - {names: cudnnGetRNNDescriptor, successor: cudnnGetRNNDescriptor_v6, since: '8', until: '9'}
