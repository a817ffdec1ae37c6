- area: Running the program
  background: >-
    A built program needs a driver that is at least of its toolkit's major version, code that fits the GPU, and the
    shared libraries of the major versions that it was built with. Linking one version's name to another's file, or
    copying libraries into system folders, hides the mismatch until it corrupts a result.

- id: no-kernel-image
  tool: log
  match:
    - 'no kernel image is available|cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU|(?i:cuda error):? 209\b'
    - '(?i)(error|status|failed).*invalid device function|cudaErrorInvalidDeviceFunction'
    - 'is not compatible with the current PyTorch installation'
  mended-by-run: true
  when: {not-message: &in-source '[=!]= *(cudaError|CUDA_ERROR)|^case '}
  cause:
    - the program holds neither machine code nor usable PTX for this machine's {gpus}
    - the program holds neither machine code nor usable PTX for this GPU
  cure:
    - >-
      rebuild from clean for your Jetson (sm_53 Nano, sm_62 TX2, sm_72 Xavier, sm_87 Orin, sm_110 Thor), or install a
      package built for {jetpack}
    - >-
      rebuild from clean for your GPU (-gencode, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST; see `nvidia-smi
      --query-gpu=compute_cap --format=csv`), or install a package built for it
  examples:
    - {log: 'CUDA error: no kernel image is available for execution on the device', says: rebuild}

- id: ptx-newer-than-driver
  tool: log
  match: 'PTX was compiled with an unsupported toolchain|cudaErrorUnsupportedPtxVersion|CUDA_ERROR_UNSUPPORTED_PTX_VERSION|(?i:cuda error):? 222\b'
  mended-by-run: true
  when: {not-message: *in-source}
  cause: the program has only PTX for this GPU, and the driver is older than the toolkit that made it
  cure: rebuild with machine code for your GPU (-arch=native, or its sm_NN), or update the driver
  examples:
    - {log: 'CUDA error 222: the provided PTX was compiled with an unsupported toolchain.', says: driver}

- id: driver-insufficient
  tool: log
  match:
    - 'driver version is insufficient for CUDA runtime|cudaErrorInsufficientDriver|NVIDIA driver on your system is too old'
    - '(cudaGetDeviceCount returned|(?i:cuda error):?) 35\b'
    - 'unsatisfied condition: cuda>=|API call is not supported in the installed CUDA driver'
  when: {not-message: *in-source, not-also-says: &compile-fails '\.\w+(\(\d+\)|:\d+:\d+): (fatal )?error|undefined reference'}
  cause:
    - the driver supports only up to CUDA {driver}, and is too old for this program's CUDA runtime
    - the NVIDIA driver is too old for this program's CUDA runtime, or none is loaded
  cure:
    - build with the CUDA that came with {jetpack}, and take packages that are made for it; in Docker, add --runtime nvidia
    - >-
      update the driver (CUDA 11 needs 450, 12 needs 525, 13 needs 580), or build with a toolkit no newer than nvidia-smi
      shows; in Docker, add --gpus all
  examples:
    - {log: "-L/usr/local/cuda/targets/aarch64-linux/lib\nCUDA driver version is insufficient for CUDA runtime version", says: came with JetPack}
    - {log: 'CUDA driver version is insufficient for CUDA runtime version', says: update the driver}

- id: driver-mismatch
  tool: log
  match:
    - 'Driver/library version mismatch|unsupported display driver / cuda driver combination|CUDA_ERROR_SYSTEM_DRIVER_MISMATCH'
    - 'forward compatibility was attempted on non supported HW|CUDA_ERROR_COMPAT_NOT_SUPPORTED'
  when: {not-also-says: *compile-fails}
  cause: the driver's library does not match its kernel module, as after an update, or with a cuda-compat package in the way
  cure: reboot after a driver update; otherwise take the toolkit's compat folder off LD_LIBRARY_PATH
  examples:
    - {log: 'Failed to initialize NVML: Driver/library version mismatch', says: reboot}

- id: driver-stub-loaded
  tool: log
  match: 'CUDA driver is a stub library|CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary'
  cause: the program loaded the toolkit's stub of libcuda, which is only for linking
  cure: take the stubs folder off LD_LIBRARY_PATH and the program's rpath
  examples:
    - {log: 'CUDA error 34: CUDA driver is a stub library', says: stubs}

- id: driver-not-loaded
  tool: log
  match:
    - 'no CUDA-capable device is detected|cudaErrorNoDevice|CUDA_ERROR_NO_DEVICE|Found no NVIDIA driver|No CUDA GPUs are available'
    - "NVIDIA-SMI has failed because it couldn't communicate"
    - 'lib(cuda|nvidia-ml)\.so(\.1)?: cannot open shared object'
  when: {not-message: *in-source, not-also-says: *compile-fails}
  cause: the program sees no GPU; no NVIDIA driver is loaded, or the GPU is hidden from it
  cure:
    - on {jetpack}, join the group video and log in again; in Docker, add --runtime nvidia
    - check that nvidia-smi works and that CUDA_VISIBLE_DEVICES is not empty; in Docker, add --gpus all; on a cluster, ask for a GPU
  examples:
    - {log: 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory', says: nvidia-smi}
    - {log: "E driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE\nk.cu(3): error: expected a name", silent: true}

- id: container-without-gpu-support
  tool: log
  match: 'could not select device driver .* with capabilities: \[\[gpu|[Uu]nknown (or invalid )?runtime.*nvidia'
  cause: Docker has no GPU support, since the NVIDIA Container Toolkit is not installed or not configured
  cure: install nvidia-container-toolkit, run `sudo nvidia-ctk runtime configure --runtime=docker`, and restart Docker
  examples:
    - {log: 'docker: could not select device driver "" with capabilities: [[gpu]].', says: nvidia-container-toolkit}

- id: driver-initialization
  tool: log
  match:
    - '(?i)cuda.*(initialization error|system not yet initialized|driver initialization failed)'
    - '(?i)cuda unknown error|(cudaGetDeviceCount|cuInit|initiali[sz]\w+ cuda|cuda initiali[sz]ation).*unknown error'
    - 'Error 802: system not yet|cudaErrorInitializationError|CUDA_ERROR_SYSTEM_NOT_READY|Cannot re-initialize CUDA in forked'
  when: {not-message: *in-source, not-also-says: *compile-fails}
  cause: the CUDA driver could not start; it is broken or does not fit this runtime, or the process forked after using CUDA
  cure: >-
    check that nvidia-smi works and shows a CUDA version no older than the program's; start workers with spawn, not fork;
    on NVSwitch machines, start nvidia-fabricmanager
  examples:
    - {log: 'CUDA runtime error: initialization error', says: driver}
    - {log: "cudaMemcpy failed in step 4000: unknown error", silent: true}

- id: nvrtc-target
  tool: log
  match: 'nvrtc: error: invalid value for --gpu-architecture'
  cause: the run-time compiler (NVRTC) that the package loads does not know this GPU; it is too old for it, or has dropped it
  cure: install a build of the package for a CUDA version that covers your GPU; nvcc and its flags play no part
  examples:
    - {log: 'nvrtc: error: invalid value for --gpu-architecture (-arch)', says: NVRTC}

- id: xla-lacks-libdevice
  tool: log
  match: 'libdevice not found at|Can''t find libdevice directory'
  cause: TensorFlow or JAX compiles kernels at run time, and does not find the toolkit's folder nvvm/libdevice
  cure: install nvcc's package, and export XLA_FLAGS=--xla_gpu_cuda_data_dir=FOLDER, with the folder that holds nvvm
  examples:
    - {log: 'InternalError: libdevice not found at ./libdevice.10.bc', says: XLA_FLAGS}

- id: cuda-library-not-loaded
  tool: log
  match:
    - '(?P<file>lib(cu(dart|blas|blasLt|dnn\w*|fft|rand|solver|sparse|sparseLt|pti|tensor)|nvrtc[\w-]*|nvJitLink|nccl|npp\w+|nvinfer\w*|nvToolsExt|nvjpeg)\.so[\d.]*): cannot open shared object'
    - 'nvrtc: error: failed to (load builtins|open (?P<file>\S*nvrtc-builtins[\w.]*\w))'
    - 'Unable to load any of \{(?P<file>libcu\w+\.so\.\d+)|Could not (load|locate) (library )?(?P<dll>cu\w+64_\d+\.dll)'
    - '(Library|Could not load library) (?P<file>libcu\w+\.so[\d.]*\d)( is not found|\.)'
  cause:
    - the program was built for {file}, and that version is not installed, or not on the loader's path
    - a library of the CUDA runtime is not installed, or not on the loader's path
  cure: >-
    install the release with that major version and add its lib64 folder to LD_LIBRARY_PATH, or install a build of the
    program for the CUDA that you have
  examples:
    - {log: 'ImportError: libcudart.so.11.0: cannot open shared object file: No such file or directory', says: LD_LIBRARY_PATH}

- id: cuda-libraries-mixed
  tool: log
  match:
    - 'undefined symbol: (__nvJitLink|cublasLt|cudaG(et|raph)|cudaL(aunch|ibrary)|nccl|cudnn)\w*|symbol \S+,? version libcu\S+ not defined'
    - "version .libcu\\w+\\.so[\\d.]*' not found"
    - 'cuDNN version incompatibility|Loaded runtime CuDNN library: .* but source was compiled with'
  when: {not-message: '\berror: undefined symbol', message: 'undefined symbol: (?P<symbol>(cuda|cudnn|nccl)\w+)$|$'}
  cause:
    - the loader finds no {symbol}; either it takes a CUDA library of an older release, or the library that calls this was linked without that one
    - the loader mixes CUDA libraries of different releases, usually the system's with those of a Python package
  cure:
    - if `ldd` lists no library for {symbol}, link again with it; else unset LD_LIBRARY_PATH, or put the folder of the newer library (site-packages/nvidia/*/lib) first on it
    - unset LD_LIBRARY_PATH, or put the package's own library folders (site-packages/nvidia/*/lib) first on it
  examples:
    - {log: 'libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12', says: LD_LIBRARY_PATH}
    - {log: "ImportError: /src/net.so: undefined symbol: cudnnCreate", says: linked without}
    - {log: 'ImportError: blur.so: undefined symbol: cudaGaussianBlur', silent: true}

- id: libstdcxx-too-old
  tool: log
  match: "(?P<file>\\S*libstdc\\+\\+\\.so\\.6): version .?(?P<symbol>(GLIBCXX|CXXABI)_[\\d.]+)'? not found"
  when: {details: {libstdcxx-versions: '{symbol}'}}
  cause:
    - the program needs {symbol}, from the libstdc++ of GCC {gcc} or newer, and the loader found an older one ({file})
    - the program needs {symbol}, and the loader found an older libstdc++ ({file})
  cure: >-
    put the folder of `g++ -print-file-name=libstdc++.so.6`, for the g++ that built it, on LD_LIBRARY_PATH, or link with
    -static-libstdc++; in conda, conda install -c conda-forge libstdcxx-ng
  examples:
    - {log: "./a: /lib64/libstdc++.so.6: version `CXXABI_1.3.8' not found (required by ./a)", says: GCC 4.9}

- id: glibc-too-old
  tool: log
  match: "version .?GLIBC_(?P<needed>[\\d.]+)'? not found"
  cause: the program was built on a system with glibc {needed} or newer, and this one has an older glibc
  cure: build it from source on this machine, or run it in a container; do not replace the system's glibc
  examples:
    - {log: "ImportError: /lib64/libc.so.6: version `GLIBC_2.32' not found", says: from source}
