- area: Defects of compilers and their headers
  background: >-
    nvcc rewrites each source before the host compiler sees it, and some releases garble C++ that is correct. An error
    deep in a well-tested library's header, in a file that nvcc compiles, is then no fault of the project.

- id: cccl-header-defect
  tool: log
  match: '[/\\](cub|thrust|cuda[/\\]\w+)[/\\]\S+:\d+:\d+: error: global qualification of class name is invalid'
  cause: a defect in the CCCL headers of this toolkit, as in CUDA 13.2, which specialise a template by a name that starts with "::"
  cure: use another CUDA release, or put a newer CCCL first on the include path; or, in a copy of that header, take out the leading "::"
  mended-by-run: true
  examples:
    - {log: "/cuda/include/cccl/cub/util.cuh:9:80: error: global qualification of class name is invalid before ':' token", says: defect}

- id: nvtx-versions-clash
  tool: log
  match: 'nvtx3\.hpp[(:]\d+\S*: error|#error.*Trying to #include NVTX version'
  cause: probably one file includes both NVTX 2 (nvToolsExt.h) and NVTX 3, which CUB and Thrust include since CUDA 12.5
  cure: include <nvtx3/nvToolsExt.h> in place of <nvToolsExt.h>, or add -DCCCL_DISABLE_NVTX
  examples:
    - {log: '/cuda/include/nvtx3/nvtx3.hpp(90): error: expected an expression', says: CCCL_DISABLE_NVTX}

- id: cccl-headers-unreadable
  tool: log
  match: '[/\\]include[/\\](cccl[/\\])?(cub|thrust|cuda[/\\]std)[/\\]\S+[(:]\d+\S*: error: .*(has not been declared|was not declared|is undefined|does not name a type|has no member|is not a template)'
  when: {not-message: '(class|struct) "'}
  envelope: true
  cause: the headers of CUB, Thrust or libcu++ miss names of their own; either two releases of them are mixed, or the host compiler reads what only nvcc can
  cure: if the failing file is no .cu file, compile it with nvcc -x cu; else keep one copy of those headers on the include path
  examples:
    - {log: "/usr/include/cub/util_ptx.cuh:9:5: error: '__syncwarp_all' was not declared in this scope", says: one copy}

- id: toolkit-lacks-own-header
  tool: log
  match: '/(cuda_runtime(_api)?|cuda_fp16|builtin_types|vector_types|driver_types|cublas(_api|_v2|Lt)?|cusparse|host_(config|defines))\.h:\d+:\d+: fatal error: (?P<header>(crt/|nv/|cu|builtin_|channel_|device_|driver_|host_|library_|surface_|texture_|vector_)[\w/.]+): No such file'
  cause: a header of the toolkit does not find {header} beside it, so the toolkit is incomplete, or made of two releases
  cure: install the toolkit again, whole and in a folder of its own; do not copy its headers elsewhere
  examples:
    - {log: '/cuda/include/cuda_runtime.h:7:10: fatal error: channel_descriptor.h: No such file or directory', says: incomplete}
    - {log: "src/cublas_calls.h:3:10: fatal error: mine.h: No such file or directory", silent: true}

- id: toolkit-headers-unreadable
  tool: log
  match: '[/\\](crt[/\\]\w+|math_functions|cuda_runtime(_api)?|cuda_(fp|bf)\d+|device_functions|sm_\d+_\w+|vector_(types|functions)|surface_\w+|texture_\w+)\.h(pp)?[(:]\d+\S*: error'
  when: {message: '(?i)cuda\S*[/\\]include|/usr/include/', not-message: '#error|no longer supported|no instance of|no operator|no suitable|calling a'}
  envelope: true
  cause: the toolkit's own headers do not compile; either the host compiler does not fit this toolkit, or two toolkits are mixed, or a macro or type of the project has one of their names
  cure: compile an empty .cu file with the same nvcc, as `nvmend doctor` does; if that works, look at what the project declares before that header
  examples:
    - {log: '/cuda/include/crt/math_functions.hpp(90): error: expected a ";"', says: nvmend doctor}

- id: library-name-unknown
  tool: log
  match:
    - 'error: identifier "(?P<name>(cu(dnn|blas|sparse|solver|fft|pti)|nccl|nvml|nvrtc)[A-Z]\w+|(CU(DNN|BLAS|BLASLT|SPARSE|SOLVER|PTI)|NVML)_\w+_\w+)" is undefined'
    - "error: '(?P<name>(cu(dnn|blas|sparse|solver|fft|pti)|nccl|nvml|nvrtc)[A-Z]\\w+|(CU(DNN|BLAS|BLASLT|SPARSE|SOLVER|PTI)|NVML)_\\w+_\\w+)' (undeclared|was not declared|has not been declared|does not name)"
  # Projects name their own helpers so.
  when: {not-message: '(?i)["''][a-z_]*(check|call|safe|assert|util|wrap)\w*["'']'}
  envelope: true
  cause: '{name} is not declared; either the library is of another release than the project is written for, or its header is not included'
  cure: search the library's installed headers for the name; if it is there, include that header, else install the release that the project names
  examples:
    - {log: 'k.cu(9): error: identifier "cudnnFusedShape_t" is undefined', says: another release}
    - {log: 'k.cu(9): error: identifier "cublasCheckStatus" is undefined', silent: true}

- id: intrinsic-unknown
  tool: log
  match: 'error: identifier "(?P<name>__(cvta_\w+|isGridConstant|nanosleep|nv_(associate|is_extended|aligned)\w+|builtin_assume(_aligned)?))" is undefined'
  envelope: true
  cause: nvcc lacks its built-in {name}; either this toolkit is too old, or a target is too low
  cure: use a newer CUDA toolkit, and leave the oldest targets out
  examples:
    - {log: 'k.cu(9): error: identifier "__cvta_shared_to_generic" is undefined', says: newer CUDA}

- id: stub-unreadable
  tool: log
  match: '\.cudafe1\.stub\.c:\d+(:\d+)?: error: '
  when: {not-message: '-Werror|#error'}
  envelope: true
  cause: the host compiler cannot read the launch code that nvcc generated; either that is a bug of this nvcc, or a name or macro of the project hides one that it uses
  cure: try another CUDA release; compile with --keep and read that line of the stub, to see which kernel's types are at fault
  examples:
    - {log: "/tmp/tmpxft_1_k.cudafe1.stub.c:4:30: error: reference to 'detail' is ambiguous", says: --keep}

- id: option-needs-higher-target
  tool: log
  match: 'nvcc fatal +: .*only when targeting (?P<minimum>sm_\d+) or higher'
  cause: a flag of the build needs {minimum} or higher, and one of its targets is lower
  cure: take the targets below {minimum} out of the build's list
  examples:
    - {log: "nvcc fatal   : nvcc supports '-dlto' only when targeting sm_50 or higher", says: below sm_50}

- id: atomic-type-unsupported
  tool: log
  match: 'error: no instance of overloaded function "(?P<name>atomic[A-Z]\w+)" matches'
  followed-by: 'argument types are: \((?P<type>(c10|at)::(Half|BFloat16)|long|int64_t|unsigned long|size_t|uint64_t) \*'
  cause: CUDA has no {name} for {type}
  cure: in a PyTorch extension, call gpuAtomicAdd and its kin from <ATen/cuda/Atomic.cuh>; for a 64-bit integer, cast to unsigned long long
  examples:
    - {log: "k.cu(9): error: no instance of overloaded function \"atomicAdd\" matches\nargument types are: (c10::Half *, c10::Half)", says: gpuAtomicAdd}

- id: msvc-constant-on-device
  tool: log
  match: '[C-H]:[/\\].*: error: identifier "(?P<name>[\w:]+)" is undefined in device code'
  envelope: true
  cause: device code reads the host's {name}; if that is a floating constant, this works with GCC and not with Visual Studio
  cure: make it a macro or a __device__ constant, or build in WSL
  examples:
    - {log: 'C:\src\k.cu(3): error: identifier "tolerance" is undefined in device code', says: macro}

- id: host-flag-of-other-processor
  tool: log
  match: "(cc|\\+\\+|cc1\\w*)\\S*: error: (unrecognized command.line option|unsupported option) '(?P<flag>-m(sse|ssse|avx|f16c|fma|64|32|fpu|popcnt|bmi|aes|pclmul|cpu)[^']*)'"
  cause: the host compiler does not know {flag}; either that flag is for another processor, as those of x86 on a Jetson, or the compiler is too old
  cure: if `uname -m` shows another processor than the project expects, take the flag out of the build; else use a newer g++
  examples:
    - {log: "g++: error: unrecognized command-line option '-mavx512f'", says: processor}

- id: host-lacks-standard
  tool: log
  match: "(cc|\\+\\+|cc1plus)\\S*: error: unrecognized command.line option ['\"]-std=(c|gnu)\\+\\+(?P<standard>\\w+)"
  cause: the host compiler is too old for C++{standard}
  cure: install a newer g++ that the CUDA toolkit takes, and export CC and CXX, or pass it with -ccbin
  examples:
    - {log: "g++: error: unrecognized command line option '-std=c++17'", says: newer g++}

- id: msvc-not-on-path
  tool: log
  match: 'Error checking compiler version for cl(\.exe)?: \[WinError 2\]'
  when: {not-also-says: '\) ?: (fatal )?error|error (C|LNK)\d|^nvcc fatal'}
  envelope: true
  cause: PyTorch does not find cl.exe on PATH, which is probably why the build fails
  cure: install Visual Studio's C++ build tools, and build from the "x64 Native Tools Command Prompt"
  examples:
    - {log: 'UserWarning: Error checking compiler version for cl: [WinError 2] The system cannot find the file specified', says: x64}

- id: launch-in-host-file
  tool: log
  mended-by-run: true
  match: "error( C2059)?: (expected primary-expression before '[<>]' token|syntax error: '<'|expected expression)"
  followed-by: '^.*<<<'
  cause: a kernel launch went to the plain C++ compiler instead of nvcc
  cure: move the launch to a .cu file, or compile this file with nvcc -x cu
  examples:
    - {log: "a.cpp:9:9: error: expected primary-expression before '<' token\n9 | fill<<<1, 32>>>(data);", says: -x cu}

- id: math-overload-host-only
  tool: log
  match: 'error: calling a __host__ function\("(std::)?(?P<name>pow|isnan|isinf|isfinite|fpclassify|signbit|log2?|exp|sqrt|floor|ceil|round|fm(ax|in|od)|copysign) ?<'
  cause: device code calls {name} with types for which this host compiler's <cmath> has only a host template
  cure: cast the arguments to float or double, so that the toolkit's own overload is taken; or use a newer toolkit
  examples:
    - {log: 'k.cu(3): error: calling a __host__ function("std::pow<int, float> ") from a __global__ function("k") is not allowed', says: cast}

- id: opengl-header-first
  tool: log
  match: 'cuda_gl_interop\.h.*#error Please include the appropriate gl headers'
  cause: on ARM, cuda_gl_interop.h does not include OpenGL's header itself
  cure: include <GL/gl.h> before it, or pass -include GL/gl.h
  examples:
    - {log: 'cuda_gl_interop.h:64:2: error: #error Please include the appropriate gl headers before including cuda_gl_interop.h', says: GL/gl.h}

- id: front-end-garbles-packs
  tool: log
  match: '(?P<library>torch|c10|ATen|absl|boost|fmt|pybind11|nlohmann)[/\\]\S+:\d+:\d+: error: (parameter packs not expanded|expansion pattern .* contains no)'
  when: {also-says: '(?i:nvcc|cuda)|\.cuh?\b|torch/include'}
  cause: probably a defect of nvcc, which garbles a variadic template in the headers of {library}; CUDA 10.2 and 11.6 are known for that
  cure: use a newer CUDA toolkit, or another release of that library (for its own headers, a newer PyTorch); or keep that header out of .cu files
  examples:
    - {log: "/env/torch/include/c10/util/Pack.h:20:9: error: parameter packs not expanded with '...':", says: newer CUDA}

- id: msvc-headers-unreadable
  tool: log
  match: '(?i:MSVC|VC)[/\\]([\d.]+[/\\])?(?i:include)[/\\]\w+(\.h)?\(\d+\): error:'
  when: {not-message: 'static assertion|no instance of|no operator|no suitable|cannot be referenced|calling a|incomplete type|in device code'}
  cause: nvcc cannot read the standard headers of this Visual Studio, which is probably too new for it
  cure: use a newer CUDA toolkit, or add an older MSVC toolset in the Visual Studio Installer and select it, as with vcvars64.bat -vcvars_ver=14.29
  examples:
    - {log: 'C:\VS\VC\Tools\MSVC\14.44.1\include\type_traits(90): error: expected a ";"', says: older MSVC}

- id: msvc-beyond-toolkit
  tool: log
  match:
    - 'CUDA compiler identification is NVIDIA (?P<version>(\d|1[01])\.\d|12\.[0-3])\.\d+ with host compiler MSVC (?P<msvc>19\.4\d)'
    - 'CUDA compiler identification is NVIDIA (?P<version>(\d|1[012])\.\d|13\.[01])\.\d+ with host compiler MSVC (?P<msvc>19\.[5-9]\d)'
  when: {also-says: 'Check for working CUDA compiler: .* broken'}
  cause: Visual Studio's MSVC {msvc} is too new for CUDA {version}
  cure: use a newer CUDA toolkit, or add an older MSVC toolset in the Visual Studio Installer and select it, as with cmake -T v143
  examples:
    - log: |
        -- The CUDA compiler identification is NVIDIA 12.6.20 with host compiler MSVC 19.50.1.0
        -- Check for working CUDA compiler: nvcc.exe - broken
      says: too new

- id: msvc-wrong-platform
  tool: log
  match: 'nvcc fatal +: (Host compiler targets unsupported OS|Unsupported host compiler)'
  cause: nvcc refuses the host compiler; on Windows it is either not the x64 cl.exe, or of a Visual Studio that this toolkit does not know
  cure: build from the "x64 Native Tools Command Prompt"; if `cl` there says x64 and this stays, use a newer toolkit or an older MSVC toolset
  examples:
    - {log: 'nvcc fatal   : Host compiler targets unsupported OS.', says: x64}

- id: msvc-not-installed
  tool: log
  match:
    - 'Microsoft Visual C\+\+ [\d.]+ (or greater )?is required|Unable to find (vcvarsall\.bat|a compatible Visual Studio)'
    - "could not find any instance of Visual Studio|Command '\\['where', 'cl'\\]' returned non-zero|'cl(\\.exe)?' is not recognized"
    - "command 'cl(\\.exe)?' failed: (No such file|None)"
  cause: the build finds no cl.exe; either Visual Studio's C++ build tools are not installed, or this prompt is not set up for them
  cure: install "Desktop development with C++" in the Visual Studio Installer, and build from the "x64 Native Tools Command Prompt"
  examples:
    - {log: 'error: Microsoft Visual C++ 14.0 or greater is required.', says: x64}

- id: msvc-sdk-missing
  tool: log
  match: "(C1083: Cannot open include file: '|cannot open source file \")(?P<header>corecrt\\.h|crtdefs\\.h|stddef\\.h|assert\\.h|io\\.h|basetsd\\.h|[wW]indows\\.h|stdio\\.h)"
  cause: cl.exe does not find {header}; either the Windows SDK is not installed, or this prompt is not set up for it
  cure: build from the "x64 Native Tools Command Prompt"; if this stays, add the Windows SDK in the Visual Studio Installer
  examples:
    - {log: "crtdefs.h(10): fatal error C1083: Cannot open include file: 'corecrt.h': No such file or directory", says: Windows SDK}

- id: msvc-lacks-gnu-extension
  tool: log
  match:
    - 'error( C\d+)?: (identifier )?["''](?P<name>uint|ushort|ulong|ssize_t|__int128(_t)?|__uint128_t|__attribute__|__asm__|__volatile__|__PRETTY_FUNCTION__|u_int\d+_t|M_PI\w*|M_SQRT\w+|__builtin_\w+|and|or|not)["''](:? undeclared| is undefined|: identifier not found)'
    - "C1083: Cannot open include file: '(?P<name>unistd\\.h|sys/(time|mman|socket|resource)\\.h|dlfcn\\.h|pthread\\.h|getopt\\.h)'"
    - "D8021 ?: invalid numeric argument '(?P<name>/W[\\w=-]+)'"
  when: {also-says: '\b[C-H]:[\\/]|\b(cl|nvcc)\.exe'}
  cause: the project uses {name}, which GCC on Linux has and Visual Studio lacks; it is written for Linux
  cure: build it in WSL, or look for a Windows port; a single name can be defined by hand (M_PI comes with -D_USE_MATH_DEFINES)
  examples:
    - {log: 'C:\src\k.cu(3): error: identifier "ushort" is undefined', says: WSL}
    - {log: 'k.cu(3): error: identifier "M_PI_7" is undefined', silent: true}

- id: msvc-long-is-32-bits
  tool: log
  match: 'unresolved external symbol .*\blong \* __cdecl at::Tensor\w*::(mutable_|const_)?data(_ptr)?<long'
  cause: the extension asks a tensor for long, which has 32 bits on Windows, and PyTorch has no such type
  cure: write int64_t for long in the extension's sources
  examples:
    - {log: 'k.obj : error LNK2001: unresolved external symbol "public: long * __cdecl at::TensorBase::data_ptr<long>(void)const "', says: int64_t}

- id: host-compiler-fails
  tool: log
  match: 'nvcc fatal +: Failed to preprocess host compiler properties'
  envelope: true
  mended-by-run: true
  cause: nvcc cannot run its host compiler; either that is not installed, or it refuses one of the flags
  cure: read the line above this one; install g++ or name one with -ccbin, or take that flag out of -Xcompiler
  examples:
    - {log: 'nvcc fatal   : Failed to preprocess host compiler properties.', says: -ccbin}

- id: host-compiler-mismatch
  tool: log
  match: 'Compiler .* in PATH different than the one specified with -ccbin'
  cause: the cl.exe on PATH is not the one that -ccbin names
  cure: build from the prompt of the Visual Studio that the build names, or delete the build folder and configure again
  examples:
    - {log: "nvcc fatal   : Compiler 'cl.exe' in PATH different than the one specified with -ccbin", says: prompt}

- id: include-order-broken
  tool: log
  match: '/c\+\+/\S+/(cstdlib|cmath|bits/std_abs\.h):\d+:\d+: fatal error: (stdlib|math)\.h: No such file'
  cause: -isystem /usr/include puts the C headers before the C++ library's, as a build does for a toolkit that is installed in /usr
  cure: take -isystem /usr/include out of the flags (in CMake, -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON), and /usr/include out of CPATH
  examples:
    - {log: '/usr/include/c++/9/cstdlib:75:15: fatal error: stdlib.h: No such file or directory', says: -isystem}

- id: macos-has-no-cuda
  tool: log
  match: "nvcc fatal +: (The version .* of the host compiler \\('(Apple )?clang'\\) is not supported|GNU C/C\\+\\+ compiler is no longer supported as a host compiler on Mac)"
  cause: this CUDA toolkit does not take this compiler of macOS; CUDA 10.2 was the last for that system
  cure: install the older Xcode command line tools that the toolkit's guide names, and select them with xcode-select; or build without CUDA
  examples:
    - {log: "nvcc fatal   : The version ('90000') of the host compiler ('Apple clang') is not supported", says: xcode-select}

- id: wrong-processor
  tool: log
  match: '\b(?P<program>nvcc|cicc|ptxas)''?: (cannot execute binary file|Exec format error|\d+: Syntax error)'
  cause: '{program} is a program for another processor than this machine''s'
  cure: install the toolkit for the processor that `uname -m` shows; in Docker, pull the image for that platform
  examples:
    - {log: 'bash: /cuda/bin/nvcc: cannot execute binary file: Exec format error', says: uname}

- id: nvcc-not-executable
  tool: log
  match: ['\bnvcc''?: Permission denied', "Permission denied: '\\S*nvcc'"]
  cause: nvcc cannot be started; either it is not on PATH while a folder on PATH is unreadable, or its file may not be run
  cure: if `which nvcc` finds none, add the toolkit's bin folder to PATH; else check its mode, and that the path names a file
  examples:
    - {log: "PermissionError: [Errno 13] Permission denied: 'nvcc'", says: PATH}

- id: disk-full
  tool: log
  match: 'No space left on device|Disk quota exceeded'
  when: {also-says: '(?i:nvcc|cuda)|\.cu\b'}
  cause: the disk that holds the build or its temporary files is full
  cure: free some space, or export TMPDIR=FOLDER with a folder that has some gigabytes; fewer GPU targets take less
  examples:
    - {log: "nvcc -c k.cu\nfatal error: error writing to /tmp/cc1.s: No space left on device", says: TMPDIR}
