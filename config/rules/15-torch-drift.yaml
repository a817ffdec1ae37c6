- area: PyTorch's C++ interface
  background: >-
    PyTorch removes parts of its C++ interface from release to release, and extensions stay as they were written.

- id: torch-thc-removed
  in-logs: true
  match:
    - "THC/THC\\w*\\.(h|cuh)['\"]?(: No such file| file not found)"
    - "error.*[\"'](THCState\\w*|THCudaCheck|THCudaMalloc|THCudaFree|THCCeilDiv|THCudaTensor\\w*|THCudaBlas\\w*)[\"']"
    - 'torch\.utils\.ffi is deprecated'
  cause: the extension uses THC, which was removed in PyTorch 1.11
  cure: port it to ATen (<ATen/cuda/CUDAContext.h>, C10_CUDA_CHECK, at::ceil_div), or use PyTorch 1.10 or older
  examples:
    - {output: 'k.cu:5:10: fatal error: THC/THC.h: No such file or directory', says: ATen}

- id: torch-check-renamed
  in-logs: true
  match: "error.*[\"']AT_CHECK[\"']"
  cause: AT_CHECK was removed in PyTorch 1.5
  cure: write TORCH_CHECK in its place, or pass -DAT_CHECK=TORCH_CHECK
  examples:
    - {output: 'k.cu(5): error: identifier "AT_CHECK" is undefined', says: TORCH_CHECK}

- id: torch-dispatch-on-type
  in-logs: true
  match: 'error.*(conver|initialize).*DeprecatedTypeProperties.*ScalarType'
  cause: the extension passes tensor.type() to an AT_DISPATCH macro, which newer PyTorch no longer takes
  cure: write tensor.scalar_type() in its place, or use an older PyTorch
  examples:
    - output: 'error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType" exists'
      says: scalar_type
