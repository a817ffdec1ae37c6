- area: Undeclared names in logs
  background: >-
    A name that the compiler does not know is mostly the project's own. It tells a cause only if it is known to belong to
    the toolkit, the system or a framework.

- id: function-needs-old-minimum
  tool: log
  match: 'error: identifier "(?P<name>__ldg|__ldc[agsv]|__funnelshift_[lr]c?)" is undefined'
  mended-by-run: true
  cause: it uses {name}, which needs sm_32, so one of the build's targets, or the default of an old nvcc, is lower
  cure: name your GPU's target, as in -arch=sm_75, and take the lower ones out
  examples:
    - {log: 'k.cu(3): error: identifier "__ldg" is undefined', says: sm_32}

- id: atomics-need-target
  tool: log
  match: '\.cuh?\(\d+\): error: identifier "(?P<name>atomic(Add|Sub|Exch|Min|Max|Inc|Dec|CAS|And|Or|Xor))" is undefined'
  when: {not-at-least: '{toolkit} 7'}
  cause: '{name} is missing only for sm_10, which is the default target up to CUDA 6.0'
  cure: name your GPU's target with -arch, or use a newer toolkit
  examples:
    - {log: 'k.cu(3): error: identifier "atomicInc" is undefined', says: sm_10}

- id: atomic-overload-missing
  tool: log
  match: 'error: no instance of overloaded function "(?P<name>atomic(Add|Sub|Exch|Min|Max|CAS|And|Or|Xor))" matches'
  when: {not-message: 'argument list \(([^,*]+,|const )|<error-type>'}
  envelope: true
  cause: there is no {name} for these types; either a target is too low for them (64-bit integers may need sm_35, double sm_60, 16-bit types sm_70, bfloat16 sm_80), or CUDA has none
  cure: build only for your GPU, as with -arch=sm_80 or TORCH_CUDA_ARCH_LIST=8.0; if the error stays, the code needs a cast or a loop over atomicCAS
  examples:
    - {log: 'k.cu(3): error: no instance of overloaded function "atomicAdd" matches the argument list', says: sm_60}
    - log: |
        k.cu(3): error: no instance of overloaded function "atomicAdd" matches the argument list
            argument types are: (float, float)
      silent: true
    - log: |
        k.cu(3): error: no instance of overloaded function "atomicAdd" matches the argument list
            argument types are: (const float *, float)
      silent: true

- id: half-function-undeclared
  tool: log
  match: 'error: identifier "(?P<name>__h[a-z0-9_]+|\w*(half|bfloat16)\w*)" is undefined'
  when: {declared-in: '{name}', known: '{in_toolkit}'}
  cause: '{name} is declared in <{header}>; either a target is too low for it (older toolkits want sm_53 for half and sm_80 for bfloat16), or the toolkit is too old, or that header is not included'
  cure: build only for your GPU, with CUDA 12.2 or newer, which has most of these functions for every target; and see that the file includes <{header}>
  examples:
    - {log: 'k.cu(3): error: identifier "__bfloat1622float2" is undefined', says: cuda_bf16.h}
    - {log: 'k.cu(3): error: identifier "half_width" is undefined', silent: true}

# Every .cu file gets cuda_runtime.h from nvcc, so no include can be missing.
- id: runtime-name-absent
  tool: log
  match: '\.cuh?\(\d+\): error: identifier "(?P<name>(cuda[A-Z]|__)\w+)" is undefined$'
  when: {declared-in: '{name}', lookup: {implied-headers: '{header}'}}
  envelope: true
  cause: newer toolkits declare {name} for every .cu file, so either the toolkit that ran is older, or a target is too low for it
  cure: see with `nvcc --version` which toolkit the build runs, and use a newer one; and build only for your GPU
  examples:
    - {log: 'k.cu(3): error: identifier "cudaStreamQuery" is undefined', says: older}
    - {log: 'k.cu(3): error: identifier "cudaBlurImage" is undefined', silent: true}

- table: implied-headers
  rows: [{names: cuda_runtime.h}]

- id: toolkit-name-not-included
  tool: log
  match: &undeclared
    - 'error: identifier "(?P<name>\w{4,})" is undefined$'
    - "error( C\\d+)?: '(?P<name>\\w{4,})'(:? undeclared| was not declared| has not been declared| does not name a type|: identifier not found)"
    - "error: (use of undeclared identifier|unknown type name|implicit declaration of function) '(?P<name>\\w{4,})'"
  when:
    declared-in: '{name}'
    known: '{in_toolkit}'
    # A project may well have a `half` or a `float3` of its own.
    message: '["''](_*(cu|CU|nv|NV|npp|Npp|NPP|nccl|make_cu)\w+|dim3)["'']'
  envelope: true
  mended-by-run: true
  cause: '{name} is declared in <{header}>; either the file does not include that header, as in a build with CUDA turned off, or the header is of an older release'
  cure: include <{header}>, or turn on the project's CUDA option; if the installed header lacks the name, use a newer release
  examples:
    - {log: 'k.cu(3): error: identifier "curandState" is undefined', says: curand_kernel.h}
    - {log: "a.cpp:3:1: error: 'dim3' does not name a type", says: cuda_runtime.h}
    - {log: "a.cpp:3:1: error: 'current' was not declared in this scope", silent: true}

- id: system-name-not-included
  tool: log
  match: *undeclared
  when:
    declared-in: '{name}'
    not-known: '{in_toolkit}'
    # Templates call their parameters so.
    not-message: '\b(key|id|off|mode|dev|time)_t\b'
    also-says: '(?i:nvcc|cuda)|\.cuh?\b|\): error:'
  envelope: true
  mended-by-run: true
  cause: '{name} is declared in <{header}>; either the file counts on another header to include that one, or this system lacks it'
  cure: include <{header}> in the source, or pass -include {header}
  examples:
    - {log: 'k.cu(3): error: identifier "posix_memalign" is undefined', says: stdlib.h}
    - {log: 'k.cu(3): error: identifier "index" is undefined', silent: true}

- id: toolkit-member-unknown
  tool: log
  match:
    - 'error: namespace "(?P<scope>cooperative_groups|nvcuda::wmma|nvcuda)(::\w+)*" has no member (class )?"(?P<name>\w+)"'
    - 'error: (class|struct) "(?P<scope>cuda(DeviceProp|FuncAttributes|PointerAttributes|Launch\w+|\w+Desc|\w+Params)|CUDA_\w+_st)" has no (member|field) "(?P<name>\w+)"'
    - "error: '(struct )?(?P<scope>cuda(DeviceProp|FuncAttributes|PointerAttributes)|CUDA_\\w+)'.* has no member named '(?P<name>\\w+)'"
  envelope: true
  cause: this toolkit's {scope} has no {name}; unless that is misspelt, the source is written for another CUDA release, or needs a header or a target that it does not get
  cure: search the toolkit's include folder for the name; if it is not there, use the CUDA release that the project names
  examples:
    - {log: 'k.cu(3): error: class "cudaDeviceProp" has no member "clusterLaunch"', says: another CUDA release}

- id: samples-name-undeclared
  tool: log
  match: 'error.*["''](?P<name>checkCudaErrors|getLastCudaError|findCudaDevice|gpuGetMaxGflopsDeviceId|_ConvertSMVer2Cores|sdk(Create|Start|Stop)Timer|StopWatchInterface|cutil(SafeCall|CheckMsg|CheckError)|CUT_(CHECK_ERROR|SAFE_CALL|DEVICE_INIT))["'']:? (is undefined|undeclared|was not declared)'
  cause: '{name} comes from a helper header of NVIDIA''s samples, and is no part of the toolkit; that header is not included, or it was included before cuda_runtime.h'
  cure: include cuda_runtime.h and then helper_cuda.h, from the folder Common of github.com/NVIDIA/cuda-samples
  examples:
    - {log: 'k.cu(3): error: identifier "checkCudaErrors" is undefined', says: helper_cuda.h}

- id: standard-function-on-device
  tool: log
  match: 'error: calling a __host__ function ?\("(?P<name>std::\w+).* from a __(device|global)__ function'
  envelope: true
  cause: device code calls {name}, which this C++ library has only for the host
  cure: use CUDA's function of that name without std::, or the one in cuda::std or Thrust; if it is constexpr, add --expt-relaxed-constexpr
  examples:
    - {log: 'k.cu(3): error: calling a __host__ function("std::swap<float> ") from a __global__ function("k") is not allowed', says: 'cuda::std'}
    - {log: 'k.cu(3): error: calling a __host__ function("tally") from a __global__ function("k") is not allowed', silent: true}

- id: printf-needs-target
  tool: log
  match: 'error: calling a (__)?host(__)? function ?\("(?P<name>printf|malloc|free)"\) from a __(device|global)__'
  cause: device code has {name} only from sm_20 on, and a target, or the default of this old nvcc, is lower
  cure: name your GPU's target with -arch, and take sm_1x out
  examples:
    - {log: 'k.cu(3): error: calling a __host__ function("printf") from a __global__ function("k") is not allowed', says: sm_20}

- id: standard-feature-off
  tool: log
  match: 'error( #\d+(-D)?)?: .* (is|are) an? C\+\+(?P<standard>11|14|17|20) (feature|extension)'
  mended-by-run: true
  cause: the source needs C++{standard}, and the build names an older standard
  cure: pass -std=c++{standard}; in CMake, set CMAKE_CUDA_STANDARD and CMAKE_CXX_STANDARD
  examples:
    - {log: 'k.cu(3): error: constexpr if statements are a C++17 feature', says: -std=c++17}

- id: torch-macro-unknown
  tool: log
  match: 'error.*["''](?P<name>TORCH_(CHECK|INTERNAL_ASSERT|WARN|LIBRARY|SELECTIVE)\w*|AT_(DISPATCH|CUDA|CUDNN|ASSERT)\w*|C10_[A-Z_]+)["'']:? (is undefined|undeclared|was not declared|identifier not found)'
  envelope: true
  cause: '{name} is a macro of PyTorch; either the installed release is not the one that the extension is written for, or its header is not included'
  cure: search torch/include for the name; if it is there, include that header, else install the PyTorch that the project names
  examples:
    - {log: 'k.cu(3): error: identifier "TORCH_CHECK" is undefined', says: PyTorch}

- id: torch-data-ptr-untyped
  tool: log
  match: "error: (expected primary-expression before '(float|double|int|long|>)'|a pointer to a bound function may only be used|type name is not allowed)"
  when: {message-or-source: '\.data_ptr<(float|double|int|long|int\d+_t)>\(\)'}
  envelope: true
  cause: it calls data_ptr<TYPE>(), which is probably newer than this PyTorch; it came with 1.2
  cure: use PyTorch 1.2 or newer, or write data<TYPE>()
  examples:
    - {log: "k.cu(3): error: a pointer to a bound function may only be used to call the function\n  run(x.data_ptr<float>());", says: '1.2'}
    - {log: 'k.cu(3): error: a pointer to a bound function may only be used to call the function', silent: true}

- id: standard-class-incomplete
  tool: log
  match:
    - 'error: incomplete type ("[^"]*" )?is not allowed'
    - "error: (variable|aggregate|field) '.*' has (initializer but )?incomplete type|error C2079|error: implicit instantiation of undefined template"
  when:
    message-or-source: '\bstd::(__\w+::)?(basic_)?(?P<name>array|[io]?(string|f)stream|tuple|function|complex)\b'
    lookup: {std-names: '{name}'}
  mended-by-run: true
  cause: it uses std::{name} without including <{header}>; other headers only announce that class
  cure: include <{header}> in the source
  examples:
    - {log: "k.cu(5): error: incomplete type is not allowed\n  std::array<int, 4> sums;", says: <array>}
    - {log: "k.cu(5): error: incomplete type is not allowed\n  Grid cells;", silent: true}

- id: static-variable-on-device
  tool: log
  match: 'error: Within a __device__/__global__ function, only __shared__ variables may be marked "static"'
  cause: it has a static variable in a device function, which needs CUDA 8.0 or newer
  cure: use a newer toolkit, or remove the word static
  examples:
    - {log: 'k.cu(4): error: Within a __device__/__global__ function, only __shared__ variables may be marked "static"', says: CUDA 8.0}
