- area: What the early toolkits took
  background: >-
    Sizes were unsigned int until CUDA 3.2, a variable in a kernel was static if it named a memory space, and the
    toolkit's headers brought in few names that a project might have for itself.
  old-source: true

- id: size-in-unsigned
  tool: [nvcc, gcc]
  match:
    - 'error: argument of type "[^"]*\*".* is incompatible with parameter of type "size_t \*"'
    - "error: cannot convert '[^']*\\*'.* to 'size_t\\*'"
  when: {source-line: '\b(?P<name>cu(da)?MemGetInfo|cuDeviceTotalMem|cuMemAllocPitch|cuModuleGetGlobal)\b', lookup: {sizes-in-unsigned: '{name}'}}
  cause: it has {name} put a size into an unsigned int, which it did until CUDA 3.2
  remedy: [{force-shim: 'runtime/{shim}'}]
  grade: safe
  changed: supplied the old form beside the new one; it gives a size of 4 GiB or more as the largest unsigned int
  cure: make the variable a size_t
  in-logs:
    when: {message-or-source: '\b(?P<name>cu(da)?MemGetInfo|cuDeviceTotalMem|cuMemAllocPitch|cuModuleGetGlobal)\b'}
  examples:
    - args: [-c, k.cu]
      files: &sizes {k.cu: 'cuMemGetInfo(&free, &total);'}
      output: 'k.cu(1): error: argument of type "unsigned int *" is incompatible with parameter of type "size_t *"'
      becomes: [-c, k.cu, -include=/shims/driver_sizes.h]
    - tool: gcc
      args: [-c, k.cu]
      files: *sizes
      output: "k.cu:1:14: error: cannot convert 'unsigned int*' to 'size_t*' {aka 'long unsigned int*'}"
      becomes: [-c, k.cu, -include, /shims/driver_sizes.h]
    - {log: "k.cu:1:14: error: cannot convert 'unsigned int*' to 'size_t*'\n  cuMemGetInfo(&free, &total);", says: size_t}

- table: sizes-in-unsigned
  rows:
    - {names: cuMemGetInfo cuDeviceTotalMem cuMemAllocPitch cuModuleGetGlobal, shim: driver_sizes.h}
    - {names: cudaMemGetInfo, shim: runtime_sizes.h}

- id: memory-space-without-static
  in-logs: true
  match: 'error: an automatic "(?P<space>__constant__)" variable declaration is not allowed inside a device function'
  cause: it declares a {space} variable in a function without static, which early toolkits implied
  remedy: [{edit-source: {find: ';|{|} const? __device__? [[ __constant__ ]]', put: static $0, where: line}}]
  grade: safe
  cure: put static before {space}
  examples:
    - args: [-c, k.cu]
      files: {k.cu: '__device__ int f(int i) { __constant__ int t[2] = {1, 2}; return t[i]; }'}
      output: &automatic 'k.cu(1): error: an automatic "__constant__" variable declaration is not allowed inside a device function body'
      edited: '__device__ int f(int i) { static __constant__ int t[2] = {1, 2}; return t[i]; }'
    - {log: *automatic, says: put static}

- id: kernel-also-device-function
  match: 'error: illegal combination of memory qualifiers'
  when: {message-or-source: '(__global__\s+__device__|__device__\s+__global__|\(\(global\)\).*\(\(device\)\)|\(\(device\)\).*\(\(global\)\))'}
  in-logs: true
  cause: it declares a kernel both __global__ and __device__, which early toolkits took for __global__
  remedy: [{edit-source: {find: ['__global__ void? [[ __device__ ]]', '[[ __device__ ]] __global__'], put: '', where: file}}]
  # Tokens are matched across the end of a #define, where that __device__ may be a variable's.
  only-when: {not-project-text: '(?m)^\s*#.*\b__(global|device)__\s*(/[/*].*)?$'}
  grade: safe
  cure: take __device__ out
  examples:
    - args: [-c, k.cu]
      files: {k.cu: '__global__ __device__ void k() {} __device__ void f() {}'}
      output: 'k.cu(1): error: illegal combination of memory qualifiers'
      edited: '__global__ void k() {} __device__ void f() {}'
    - {log: "k.cu(1): error: illegal combination of memory qualifiers\n  __attribute__((global)) __attribute__((device)) void k() {}", says: take __device__ out}

# The other modes, and real transforms, had other layouts.
- id: cufft-compatibility-mode
  tool: [nvcc, gcc]
  match:
    - 'error: identifier "cufftSetCompatibilityMode" is undefined'
    - "error: (use of undeclared identifier )?'cufftSetCompatibilityMode'( was not declared|$)"
  tentative: true
  when: {project-text: '\bCUFFT_COMPATIBILITY_(FFTW_PADDING|DEFAULT|NATIVE)\b'}
  cause: it calls cufftSetCompatibilityMode, which CUDA 9.1 removed
  remedy: &no-mode [{force-shim: runtime/cufft_mode.h}]
  only-when: {not-project-text: '\bCUFFT_COMPATIBILITY_(NATIVE|FFTW_A)'}
  grade: safe
  changed: supplied the call, which asks for the layout that cuFFT now always has
  otherwise:
    - remedy: *no-mode
      only-when: [{project-text: '\bCUFFT_(C2C|Z2Z)\b'}, {not-project-text: '\bCUFFT_(R2C|C2R|D2Z|Z2D|COMPATIBILITY_FFTW_A\w+)\b'}]
      grade: likely
      assumes: the plan is for a complex transform, on which the mode had no effect; nvmend found no other in this source
      changed: supplied the call, which does nothing
  cure: take the call out; after CUFFT_COMPATIBILITY_NATIVE, pad the data of a real transform in place as FFTW does
  examples:
    - args: [-c, k.cu]
      files: &padded {k.cu: 'cufftSetCompatibilityMode(plan, CUFFT_COMPATIBILITY_FFTW_PADDING);'}
      output: &mode-gone 'k.cu(1): error: identifier "cufftSetCompatibilityMode" is undefined'
      becomes: [-c, k.cu, -include=/shims/cufft_mode.h]
    - {tool: gcc, args: [-c, k.cu], files: *padded, output: "k.cu:1:1: error: 'cufftSetCompatibilityMode' was not declared in this scope", becomes: [-c, k.cu, -include, /shims/cufft_mode.h]}
    - {args: [-c, k.cu], files: {k.cu: 'cufftSetCompatibilityMode(plan, mode);'}, output: *mode-gone, silent: true}

- id: jit-target-removed
  tool: [nvcc, gcc]
  match:
    - 'error: identifier "CU_TARGET_COMPUTE_(?P<number>1[0-3]|2[01])" is undefined'
    - "error: (use of undeclared identifier )?'CU_TARGET_COMPUTE_(?P<number>1[0-3]|2[01])'( was not declared| undeclared|$)"
  cause: it names CU_TARGET_COMPUTE_{number}, which left cuda.h with the GPUs that it stands for
  remedy: [{force-macro: 'CU_TARGET_COMPUTE_{number} ((CUjit_target){number})'}]
  grade: likely
  assumes: the program chooses that target only on such a GPU; otherwise the driver refuses the module
  changed: supplied the constant
  cure: take it out, or let the driver choose with CU_JIT_TARGET_FROM_CUCONTEXT
  in-logs: true
  examples:
    - {args: [-c, k.cu], output: &no-fermi 'k.cu(1): error: identifier "CU_TARGET_COMPUTE_20" is undefined', becomes: [-c, k.cu, -include=/shims/macro.h]}
    - {tool: gcc, args: [-c, a.cpp], output: "a.cpp:1:1: error: 'CU_TARGET_COMPUTE_13' was not declared in this scope", becomes: [-c, a.cpp, -include, /shims/macro.h]}
    - {log: *no-fermi, says: FROM_CUCONTEXT}

# A project that includes cuda_fp16.h itself may mean the toolkit's half in some places.
- id: own-half
  tool: [nvcc, gcc]
  match: 'error: .*(already been (defined|declared)|invalid redeclaration|redeclared|conflicting declaration|is ambiguous|is incompatible with|typedef-name|redefinition|elaborated type)'
  when:
    message: '[\x22\x27 ]half2?[\x22\x27]'
    project-text: '\b(class|struct|union)\s+half2?\b|\btypedef\b[^;]*\bhalf2?\s*;|\busing\s+(namespace\s+half_float\b|half_float::half\b|half2?\s*=)|(?m)^(static |const |__constant__ )*(int|float|double) +half2?\b'
    not-project-text: '#\s*include\s*[<\x22]cuda_fp16\.h'
  tentative: true
  cause: the project has its own half, and the toolkit's libraries now include cuda_fp16.h, which has one too
  remedy: [{add-flags: -DCUDA_NO_HALF}]
  grade: safe
  cure: add -DCUDA_NO_HALF, which leaves the toolkit's type under the name __half
  examples:
    - args: [-c, k.cu]
      files: &halves {k.cu: 'typedef unsigned short half;'}
      output: &two-halves 'k.cu(1): error: type "half" has already been defined (previous definition at line 5309 of cuda_fp16.h)'
      becomes: [-c, k.cu, -DCUDA_NO_HALF]
    - {tool: gcc, args: [-c, k.cu], files: *halves, output: "k.cu:1:24: error: conflicting declaration 'typedef short unsigned int half'", becomes: [-c, k.cu, -DCUDA_NO_HALF]}
    - {args: [-c, k.cu], files: {k.cu: 'half one;'}, output: *two-halves, silent: true}
    - {args: [-c, k.cu], files: {k.cu: "#include <cuda_fp16.h>\ntypedef unsigned short half;"}, output: *two-halves, silent: true}

# Renamed, it stays the type that it was, as atomicAdd and printf need it.
- id: own-integer-type
  tool: [nvcc, gcc]
  match:
    - 'error: invalid redeclaration of type name "(?P<name>u?int(8|16|32|64|ptr)_t)"'
    - "error: (conflicting declaration 'typedef [\\w ]+ |conflicting types for ')(?P<name>u?int(8|16|32|64|ptr)_t)'"
  when: {project-text: '\btypedef\s[\w\s]+\su?int(8|16|32|64|ptr)_t\s*;'}
  tentative: true
  cause: the project defines its own {name}, and the headers that it includes now bring the C library's
  remedy: &own-type [{edit-source: {find: '!:: [[ {name} ]]', put: own_$0, where: project}}]
  only-when: {not-project-text: '\btypedef\s[\w\s]*\blong\b[\w\s]*\su?int32_t\s*;|\btypedef\s+((un)?signed\s+)?(int|unsigned)\s+u?int(64|ptr)_t\s*;'}
  grade: safe
  otherwise:
    - remedy: *own-type
      grade: all
      assumes: the program is right although that type has another width here than its name says
  cure: rename the project's {name}, or include stdint.h in its place
  examples:
    - args: [-c, k.cu]
      files: &wide {k.cu: 'typedef unsigned long long uint64_t; uint64_t a; std::uint64_t b;'}
      output: &two-types 'k.cu(1): error: invalid redeclaration of type name "uint64_t" (declared at line 27 of stdint-uintn.h)'
      edited: &own-wide 'typedef unsigned long long own_uint64_t; own_uint64_t a; std::uint64_t b;'
    - {tool: gcc, args: [-c, k.cu], files: *wide, output: "k.cu:1:28: error: conflicting declaration 'typedef long long unsigned int uint64_t'", edited: *own-wide}
    - {args: [-c, k.cu], files: {k.cu: 'uint64_t a;'}, output: *two-types, silent: true}
    - args: [-c, k.cu]
      files: {k.cu: 'typedef unsigned long uint32_t;'}
      output: 'k.cu(1): error: invalid redeclaration of type name "uint32_t" (declared at line 26 of stdint-uintn.h)'
      says: NVMEND_MEND=all
