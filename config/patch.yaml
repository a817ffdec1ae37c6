# What `nvmend patch` knows of build files and of the shims. Patterns are RE2's.
#
# Flags are looked for in the Makefiles around each compile and the files that they include, in the files that CMake has
# read, in setup.py, meson.build, and the scripts that the user's command names. A new flag goes to nvcc's variable or
# command, to the CMake project, or to extra_compile_args. A new standard is set for C++ and CUDA alike. A folder of the
# toolkit is named by way of the nvcc on PATH, or in CMake by find_path. A missing output folder gets `mkdir -p`, and
# NVTX's old header becomes <nvtx3/nvToolsExt.h>.
#
# The signs that code needs lockstep are read from the text of the device code: volatile memory, a warp function without
# a mask, a barrier or a vote in PTX, a loop that may wait on an atomic, and shared memory that lacks a barrier or is
# used beside the size of a warp.

# `files` are read wherever a build passes. `other-files` count if the command or another build file names them.
# `toolkit` is how such a file can name the folder of the nvcc on PATH.
languages:
  - name: make
    files: '^(GNUmakefile|[Mm]akefile)$'
    other-files: '(?i)^(gnu)?makefile|\.(mk|mak|make|inc|config|in)$|^make\.'
    toolkit: '$(dir $(realpath $(shell command -v nvcc)))..'
  - name: cmake
    files: '^(CMakeLists\.txt|CMakePresets\.json)$'
    other-files: '\.cmake$'
  - name: python
    files: '^setup\.py$'
    other-files: '\.py$'
  - name: shell
    files: '^(build|compile|make)\.sh$'
    other-files: '\.(sh|bash)$|^(build|compile|configure)$'
    toolkit: '"$(dirname "$(readlink -f "$(command -v nvcc)")")/.."'
  - name: other
    files: '^(meson\.build|SConstruct|SConscript|build\.rs)$'
    other-files: '^$'

# A call that has one of these was written by CMake.
made-by-cmake: 'CMakeFiles/|-forward-unknown-to-host-compiler'

# What stands before a list of target numbers: `SMS ?= 35 50`, `CUDA_ARCHITECTURES "35;50"`, `ARCH_LIST", "3.5"`.
target-list-name: '(?i)arch|gencode|compute|capabilit|target|gpu|(^|_)(sms?|ccs?)($|_|ver)'
target-list-fillers: [in, IN, ITEMS]

# What stands before the number of a standard, and the other names of each number.
standard-lead: '\b(c|gnu)\+\+|(CXX|CUDA|CPP)_(STANDARD|STD)\b[\s"'':?=]*|\b(cxx|cuda)_std_'
standard-names: {'98': '98|03', '03': '98|03', '11': '11|0x', '14': '14|1y', '17': '17|1z', '20': '20|2a', '23': '23|2b'}
# Code that C++17 refuses. If a file that needed no mend has it, the standard is raised for nvcc alone.
before-cxx17: '\) (const )?throw \( [\w:]|\bauto_ptr\b|\bregister\b'
speaks-of-nvcc: '(?i)nvcc|cuda|\bcu_?flags'

# How a recipe or a script names each compiler, and the variables that make sets by itself.
programs:
  nvcc: '(^|[\s/"''])nvcc($|[\s"''])'
  gcc: '(^|[\s/"''])([\w-]+-)?(g\+\+|gcc|c\+\+|cc|clang(\+\+)?|mpi(cc|cxx|c\+\+))(-[\d.]*)?($|[\s"''])'
make-defaults: [CXX=g++, CC=cc]
make-folder: '$(shell mkdir -p {folder})'
flags-variable: '(?i)flags|opt'
stops-before-link: '\s(-c|-dc|-ptx|-cubin|-fatbin|--compile|--device-c|--ptx|--cubin)(\s|$)'
# Flags that do no harm in a compiler's other calls, so they may go into a variable that all of them share.
suits-any-call: '^(-std=|-[DIW]|-isystem|--expt-|-arch|-gencode|-maxrregcount|-rdc=true|-static-global|-fPIC|-Xcompiler=-f|-allow-unsupported)'
# Flags that act only on what follows them, so they cannot be added at the end.
must-lead: '--no-as-needed'

cmake:
  # Settings go before the first of these.
  makes-target: '(?im)^[ \t]*(add_(executable|library|subdirectory)|cuda_(add_|compile|wrap)\w*|pybind11_add_module)\s*\('
  makes-findcuda-target: '(?im)^[ \t]*cuda_(add_|compile|wrap)\w*\s*\('
  # In the arguments of a call that FindCUDA has written.
  made-by-findcuda: '_generated_|_intermediate_link'
  add-flags: 'add_compile_options("$<$<COMPILE_LANGUAGE:{language}>:{flags}>")'
  add-findcuda-flags: 'list(APPEND CUDA_NVCC_FLAGS {flags})'
  add-libraries: 'link_libraries({flags})'
  set-standard: 'set(CMAKE_{language}_STANDARD {number})'
  set-targets: 'set(CMAKE_CUDA_ARCHITECTURES {numbers})'
  # For host files that include Thrust or CUB. `after` must stand before the first target.
  cccl:
    folder: /include/cccl
    after: '(?i)\b(project|enable_language)\s*\([^)]*\bCUDA[\s)]|\bfind_package\s*\(\s*CUDA(Toolkit)?[\s)]'
    put: |-
      find_path(CCCL_INCLUDE_DIR thrust/version.h PATH_SUFFIXES cccl NO_DEFAULT_PATH
        HINTS ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES} ${CUDAToolkit_INCLUDE_DIRS} ${CUDA_INCLUDE_DIRS})
      include_directories(SYSTEM ${CCCL_INCLUDE_DIR})
  # Flags of which CMake itself must know.
  settings:
    - {flag: -rdc=true, put: 'set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)', for-findcuda: 'set(CUDA_SEPARABLE_COMPILATION ON)'}

# What a maintainer writes for a mend of a configure step, in each CMake file of the project. Any other such mend is listed.
step-edits:
  - rules: [cmake-policy-version]
    find: '(?i)((cmake_minimum_required|cmake_policy)\s*\(\s*VERSION\s+)(2\.\d+|3\.[0-4])(\.\d+)*([\s)])'
    put: '\13.5\5'
  - rules: [cmake-findcuda-removed, cmake-findcuda-removed-quietly]
    find: '(?im)^([ \t]*)(find_package\s*\(\s*CUDA[\s)])'
    put: "\\1if(POLICY CMP0146)\n\\1  cmake_policy(SET CMP0146 OLD)\n\\1endif()\n\\1\\2"
  - rules: [cmake-target-retired]
    find: 'CUDA::nvToolsExt\b'
    put: 'CUDA::nvtx3'
# After these, a build file that names a toolkit which is gone gets the nvcc on PATH.
rules-for-gone-toolkit: [nvcc-path-stale, nvcc-path-asked, toolkit-folder-asked]
# These mend what an earlier build has left behind, which a new build does not have.
rules-for-leftovers: [stale-object, torch-stale-lock, torch-stale-objects, out-of-memory]

# A function is the host's alone if its head has no macro and no name of the first kind, and it has none of the second.
may-mark-device-code: '^(_.*|[A-Z][A-Z\d_]+|constexpr)$'
shows-device-code: '^(__device__|__global__|__shared__|threadIdx)$|LAMBDA|_DEVICE$'
# Kernels with a sign of one of these rows may count on a warp running in lockstep. All patterns of a row must match,
# in what `without` leaves, and `unless` must not. They see the tokens of a source and its headers with a space between,
# and no comment, no function of the host, and no `volatile` of an asm or of a variable that no other thread sees.
lockstep-signs:
  - {is: uses volatile memory, all: ['\b(__)?volatile(__)?\b']}
  - {is: calls a warp function without a mask, all: ['\b__(shfl(_up|_down|_xor)?|ballot|any|all|activemask)\b']}
  - is: has inline PTX that deals with other threads
    all:
      - '\b(__)?asm(__)?\b'
      - '\b(shfl|vote)(\.[^s]|")|\b(m?bar(rier)?|fence|atom|activemask)\.|\b(membar|bra)\b|\.(shared|relaxed|acquire|release|cv|cg)\b'
  - is: may wait for other threads
    all: ['\batomic(CAS|Exch)|__threadfence|\bwhile \([^;{]*(atomic|\bload\b|__ld)|\batomic(_ref)? <']
    # The loop that builds an atomic operation from atomicCAS tries again, and waits for no one.
    without: &retry '\bdo \{ \w+ = [a-z]\w* ;[^{}]*\b[a-z]\w* = (:: )?atomicCAS \([^{};]*; \} while \( [a-z]\w* != [a-z]\w* \)'
  - is: may wait for other threads
    all: ['\batomic[A-Z]', '\b(do|goto)\b[^;]*;[^}]*atomic|\bwhile \( (true|1|! \w+) \)|\bfor \( ; ']
    without: *retry
  - {is: shares memory with no barrier, all: ['\b__shared__\b'], unless: '\b__sync(threads|warp)|\bsync \('}
  - is: shares memory within a warp
    all: ['\b__shared__\b', '(?i)warp|\blane|(<=?|>|%|/) (32|16)u?\b|& (31|0x1f)u?\b|>> 5\b|> > 5\b']
    unless: '\b__syncwarp\b|\b__(shfl\w*|ballot|any|all)_sync\b'
  - is: shares memory within a warp
    all: ['\b__shared__\b', '[-+^] (16|8|4|2) \] \)? ?;[^;]*\] \S?= [^;]*[-+^] (16|8|4|2|1) \]']
    unless: '\b__syncwarp\b'
  - is: shares memory in a loop with no barrier
    all: ['\b__shared__\b', '(> ?> ?= 1|< ?< ?= 1|[/*]= 2) \) (\{[^}]*|[^;{]*)\] \S?= ']
    without: '(> ?> ?= 1|< ?< ?= 1|[/*]= 2) \) \{([^{}]|\{([^{}]|\{[^{}]*\})*\})*(\{[^{}]*)?(?i:sync|barrier)'
  - {is: asks for which target it was built, all: ['\b(ptxVersion|binaryVersion|__CUDA_ARCH_LIST__)\b']}
# The guide's own atomicAdd on double, which gives way to the built-in one.
harmless-target-test: '#\s*if[^\n]*__CUDA_ARCH__\s*(<\s*600\)*\s*|>=\s*600\)*\s*#\s*else\s*)(//[^\n]*\s*)*[\w\s]*\batomicAdd\s*\(\s*double[^#]*while\s*\([^#{}]*\}\s*#\s*endif'

header: cuda_compat
# A shim that this macro turns on is left out, and the name is replaced by its `successor` in one of these tables.
restoring-macro: NVMEND_RESTORE_
renames: {file: tables/runtime.yaml, tables: [shimmed-thread-functions]}
# Linked shims that do no more than those renames.
linked-renames: [thread_functions.c]
# A stand-in for `header` is not needed if the project's tokens, with a space between, do not match `unless`. The names
# are renamed, and the #include gives way to those of `includes` whose `used-if` matches.
plain-successors:
  - header: THC/THC.h
    unless: >-
      \b(THC(State|ublas|Assert|Ceil|Round|Numerics|uda[^C])|TH(Error|Arg|Assert|Min|Max)|lazyInitCUDA|getTHCState)|\bTH ?/|\bTHC ?/ ?THC\w
    renames: [{name: THCudaCheck, successor: C10_CUDA_CHECK}, {name: THCudaCheckWarn, successor: C10_CUDA_CHECK_WARN}]
    includes:
      - {header: ATen/cuda/CUDAContext.h, used-if: '\bcuda ::|\bnamespace (at|c10)\b|\b(?i:cu(blas|sparse|solver))'}
      - {header: c10/cuda/CUDAException.h}
      - {header: cfloat, used-if: '\b(FLT|DBL)_'}
      - {header: climits, used-if: '\b(U?(INT|L?LONG|SHRT)|[SU]?CHAR)_(MIN|MAX|BIT)\b'}
# These only serve nvmend's own checks.
ignored-headers: [nvmend_standard_mark.h]

# One of these folders of the toolkit is named in the #include, and not put on the include path.
folders-named-in-includes: [nvtx3]
# What takes the place of a rule's corrected copy of a toolkit's header. Not in a call that matches `unless`.
corrected-headers:
  - rule: cufft-status-removed
    header: cufft.h
    unless: '-Werror(=switch)?([\s,]|$)'  # A case of a switch that is no enumerator gets a warning.
    topic: CUFFT_STATUSES
    text: |
      #include <cuda_runtime_api.h>
      #if CUDART_VERSION >= 13000
      #define CUFFT_INCOMPLETE_PARAMETER_LIST ((cufftResult)0xA)
      #define CUFFT_PARSE_ERROR ((cufftResult)0xC)
      #define CUFFT_LICENSE_ERROR ((cufftResult)0xF)
      #endif

# A shim that changes a struct must come before nvcc's own first header, which no source can. The members that it
# restores are read by a macro instead.
member-shim: {macro: NVMEND_ASK_PROPERTIES, folder: asked, becomes: NVMEND_EDITED_PROPERTIES, names: [
  clockRate, memoryClockRate, computeMode, kernelExecTimeoutEnabled, deviceOverlap, maxTexture1DLinear,
  singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch], read: 'NVMEND_PROPERTY({name}, {object})'}
# A class with that struct as its base can name the members with no object.
derives-from-member-shim: '\b(struct|class) \w+ (final )?:[^{;]*\bcudaDeviceProp\b[^{;]*\{'
# Stand-ins for headers that only the system's own include.
read-only-by-system: '/bits/sigstksz\.h$'
read-first-by-nvcc: '^(cuda_runtime(_api)?|builtin_types|driver_types|bits/c\+\+config)\.h$'

# By the end of a shim's path. It is left out of a source that `used-if` does not match. `condition` keeps it from an
# older toolkit, which gets `otherwise`. `enter-by` is included in place of an inner header that the shim wraps.
# If the project defines a macro that matches `settings`, the shim would have to come after that.
shims:
  - {file: include/cuda.h, used-if: '\bcu[A-Z]|\bCU[a-z]|\bPFN_'}
  - {file: entry_points.h, used-if: cudaGetDriverEntryPoint}
  - {file: runtime_signatures.h, used-if: '\bcuda[A-Z]'}
  - {file: driver_signatures.h, used-if: '\bcu[A-Z]'}
  - {file: thrust/detail/config/namespace.h, used-if: '(?i)thrust', enter-by: thrust/detail/config.h, settings: '^THRUST_'}
  - {file: cub/util_namespace.cuh, used-if: '\bcub\b|\bCUB_', enter-by: cub/config.cuh, settings: '^(CUB|THRUST)_'}
  - {file: /textures.h, used-if: '(?i)tex', condition: CUDART_VERSION >= 12000}
  - {file: /surfaces.h, used-if: '(?i)surf', condition: CUDART_VERSION >= 12000}
  - file: properties_asked.h
    used-if: NVMEND_PROPERTY
    condition: CUDART_VERSION >= 13000
    otherwise: |
      #define NVMEND_PROPERTY(name, ...) ((__VA_ARGS__).name)
      #define NVMEND_PROPERTY_PLACE(name, ...) ((__VA_ARGS__).name)
# Stand-ins for these yield to the real header, where a toolkit has it.
stand-ins-yield: '^(cub/|thrust/|helper_|cutil)'
# What is left out of the header when nothing mentions it. A library's templates may call any other function, and a macro
# that takes a toolkit function's place must also hold for a library's calls.
droppable:
  functions: '^(nvmend_|cu[A-Z]|cuda[A-Z]|cusparse|cudnn|npp|tex[12C3]|surf[12C3]|sdk|cut[A-Z]|cutil|find|gpu|check|get)'
  macros: '^# (define|undef) (NVMEND_|nvmend_)|^# define .* NVMEND_BY_'
  declared-by-macro: '^NVMEND_(OLD_FORM \( \w+ ,|KEEP \() (?P<name>\w+)'
  never: Launch

check:
  # The check does not run a command that matches, since it would reach beyond the scratch copy.
  reaches-outside: '(^|[\s;&|''"])(sudo|install|uninstall|--install|deploy|upload|publish)($|[\s;&|''"])'
  # Options of pip and of setup.py that say where to install.
  install-options: [-e, --editable, --user, --system]
  valued-install-options: [-t, --target, --prefix, --root, --home, --install-lib, --record]
  # The entries of a CMake cache that a user has chosen.
  chosen-in-cache: '^(?P<name>\w+:UNINITIALIZED|CMAKE_BUILD_TYPE:STRING|CMAKE_CUDA_COMPILER:\w+)=(?P<value>.+)'
