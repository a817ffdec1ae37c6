- area: Linking
  background: >-
    nvlink joins relocatable device code, and the host linker joins the rest. A link by g++ knows nothing of the
    toolkit's folders or of device code.

- id: driver-library-not-linked
  in-logs: true
  match: '(cannot find|unable to find library) -l(?P<name>cuda|nvidia-ml)\b(:|$)|libcuda\.so\.1, needed by .* not found|cannot open (input )?file .cuda\.lib'
  mended-by-run: true
  cause: the linker finds no driver library, as in a container or on a machine with no driver
  cure: link against the toolkit's stub with export LIBRARY_PATH=$CUDA_HOME/lib64/stubs; keep that folder off LD_LIBRARY_PATH
  examples:
    - {output: '/usr/bin/ld: cannot find -lcuda', says: stubs}

- id: toolkit-library-not-found
  match: &no-library
    - '(cannot find|unable to find library|library not found for) -l(?P<name>[\w+.-]*\w)'
    - 'could not find native static library `(?P<name>\w+)`'
    - "LNK1(104|181): cannot open (input )?file '(?P<name>\\w+)\\.lib'"
  when: {package: 'lib{name}', known: '{in_toolkit}'}
  mended-by-run: true
  cause: lib{name} is part of {what}, which this CUDA {toolkit} was installed without
  cure: '{install}'
  in-logs:
    cause: the linker does not find lib{name} of the CUDA toolkit; its folder is not on the library path, or that part is missing
    cure: export LIBRARY_PATH=$CUDA_HOME/lib64 (lib in conda), or pass that folder with -L; if it is not there, {install}
  examples:
    - {output: '/usr/bin/ld: cannot find -lcublas', says: libcublas}

- id: library-not-found
  in-logs: true
  match: *no-library
  when: {package: 'lib{name}', not-known: '{in_toolkit}'}
  cause: lib{name} belongs to {what}, which is not installed, or not on the library path
  cure: '{install}; if it is installed, add its folder with -L'
  examples:
    - {output: '/usr/bin/ld: cannot find -lcudnn: No such file or directory', says: cuDNN}
    - {output: '/usr/bin/ld: cannot find -lmine', silent: true}

- id: device-link-missing
  in-logs: true
  match: '(undefined (reference to|symbol)|unresolved external symbol):? .?_*cudaRegisterLinkedBinary'
  cause: relocatable device code was linked without a device link
  cure: link with nvcc, or add the object that `nvcc -dlink` makes; in CMake, set CUDA_SEPARABLE_COMPILATION on the final target too
  examples:
    - {output: "k.cpp:(.text+0x1d): undefined reference to `__cudaRegisterLinkedBinary_52_k'", says: -dlink}

- id: separate-compilation
  in-logs: true
  match:
    - "ptxas.*Unresolved extern function '"
    - 'error: (kernel launch from|calling a __global__ function).*(requires separate compilation|only allowed on the compute_35)'
    - "nvlink error +: Undefined reference to 'cuda(GetParameterBuffer|LaunchDevice|CDP2|DeviceSync)"
  cause: device code calls a function of another file, or launches a kernel, which takes separate compilation
  cure: compile and link with -rdc=true (and -lcudadevrt for launches); in CMake, set CUDA_SEPARABLE_COMPILATION
  examples:
    - {output: "ptxas fatal   : Unresolved extern function '_Z4gainf'", says: -rdc=true}

- id: device-symbol-missing
  tool: log
  match: "nvlink error +: Undefined reference to '(?P<name>[^']+)'"
  cause: the device link finds no definition of {name}
  cure: give the device link the object or static library that defines it, compiled with -rdc=true for the same targets
  examples:
    - {log: "nvlink error   : Undefined reference to 'nvshmemi_device_state_d'", says: -rdc=true}

- id: nvlink-empty-archive
  in-logs: true
  match: "nvlink fatal +: Could not open input file '\\S*/lib(?P<name>rt|dl|pthread|util)\\.a'"
  cause: since glibc 2.34, lib{name}.a is an empty archive, which an older nvlink cannot read
  cure: use CUDA 11.7 or newer, or keep lib{name}.a out of the device link by passing -Xlinker -l{name}
  examples:
    - {output: "nvlink fatal   : Could not open input file '/usr/lib/x86_64-linux-gnu/librt.a'", says: glibc 2.34}

- id: object-from-newer-toolkit
  in-logs: true
  match:
    - 'nvlink.*newer than toolkit \((?P<a>\d+)(?P<b>\d) vs (?P<c>\d+)(?P<d>\d)\)'
    - "nvlink.*(ABI version '\\d+' is incompatible|newer than toolkit)"
  cause:
    - an object was compiled by CUDA {a}.{b}, and the device link is done by the older CUDA {c}.{d}
    - an object was compiled by a newer CUDA toolkit than the one that does the device link
  cure: link with the newer toolkit, or rebuild that object; use one toolkit for the whole build
  examples:
    - {output: "nvlink fatal   : Input file 'a.o' newer than toolkit (124 vs 121)", says: '12.4'}

- id: runtime-not-linked
  tool: log
  match: "(undefined reference to ?.|undefined symbol: |unresolved external symbol )(__cuda(Unr|R)egister(FatBinary|Function)|cuda(Malloc|Free|Memcpy|LaunchKernel|GetErrorString|GetDeviceCount|SetDevice|GetLastError))\\b"
  cause: the program uses CUDA, and is linked without the CUDA runtime
  cure: link with nvcc, or put -L$CUDA_HOME/lib64 -lcudart after the objects; in CMake, link CUDA::cudart
  examples:
    - {log: "a.cpp:(.text+0x1): undefined reference to `cudaMalloc'", says: -lcudart}

- id: driver-not-linked
  in-logs: true
  match: "(undefined reference to .|unresolved external symbol |error: undefined symbol: )cu(Init|Ctx|Device|Module|Mem|Launch|GetError|TensorMap|Stream)\\w*('| |$)"
  cause: the program calls the driver API, and is linked without the driver's library
  cure: add -lcuda after the objects (in CMake, CUDA::cuda_driver), with -L$CUDA_HOME/lib64/stubs where there is no driver
  examples:
    - {output: "a.cpp:(.text+0x1): undefined reference to `cuInit'", says: -lcuda}

- id: position-independent-code
  in-logs: true
  match: '(tmpxft\S+|\.cu\.o|\.cuda\.o)\b.*relocation .* can not be used when making a shared object'
  cause: a CUDA object in a shared library was compiled without position-independent code
  cure: add -Xcompiler -fPIC to nvcc's flags; in CMake, set POSITION_INDEPENDENT_CODE
  examples:
    - output: "/usr/bin/ld: k.cu.o: relocation R_X86_64_PC32 against symbol `a' can not be used when making a shared object"
      says: -fPIC

- id: binary-too-large
  in-logs: true
  match: 'relocation (truncated to fit|R_\w+ out of range)|failed to convert GOTPCREL relocation'
  when: {also-says: '(?i)nv_?(rel)?fatbin|cuda|\.cu\b'}
  cause: the device code makes the binary larger than 2 GB, which the linker cannot address
  cure: build for fewer GPU architectures, or compress with -Xfatbin -compress-all
  examples:
    - output: "crtstuff.c:(.text+0xb): relocation truncated to fit: R_X86_64_PC32 against `a' defined in .nvFatBinSegment section"
      says: 2 GB

- id: library-not-linked
  in-logs: true
  match: 'undefined reference to .(?P<name>nccl|cublas|cudnn|cusparse|cufft|curand)(AllReduce|CommInit\w+|Create(_v2|Generator)?|Plan1d)\b'
  cause: the program calls lib{name}, and is linked without it
  cure: add -l{name} after the objects
  examples:
    - {output: "a.cpp:(.text+0x1): undefined reference to `cublasCreate_v2'", says: -lcublas}
