- area: Headers in logs
  background: >-
    The headers of the system, the toolkit and the large libraries compile for everybody else. If one does not even parse,
    or is missing, the place of the error tells more than its words.

- id: host-headers-unreadable
  tool: log
  match: '(/include/c\+\+/\d\S*|/lib/gcc/\S+/include/\w+\.h|/usr/include/(\w+-linux-gnu/)?(bits/\S+|std\w+\.h|math\.h|string\.h|wchar\.h|pthread\.h|time\.h))\(\d+\): error: '
  # Not the errors that a template gives for the project's arguments.
  when: {message: &unparsed '^.*\): error: (expected |identifier "_|".*" is not a (function|template|type name)|(invalid|unrecognized) |attribute |the global scope has no|this declaration has no|explicit type is missing|name of member|(exception|linkage) specification|.* has already been (declared|defined)|type name is not allowed|a (constexpr|storage class|template argument list)|function returning|nontype )'}
  envelope: true
  mended-by-run: true
  cause: >-
    nvcc cannot read the system's own headers; either the host compiler or the C library is too new for this toolkit, or the project has a macro with one of their names, or a mistake just before the #include
  cure: compile an empty .cu file that includes <iostream>, as `nvmend doctor` does; if that fails too, name an older g++ with -ccbin, or use a newer toolkit
  examples:
    - {log: '/usr/include/c++/14/type_traits(16): error: "__is_plain" is not a function or static data member', says: too new}
    - {log: '/usr/include/c++/14/bits/stl_algo.h(16): error: no operator "<" matches these operands', silent: true}

- id: c-headers-mixed
  tool: log
  match: "/c\\+\\+/\\S*/(?P<header>c(math|stdlib|stdio|string|time|wchar|fenv|stdint|locale)):\\d+:\\d+: error: ('(::)?\\w+' has not been declared|no member named '\\w+' in the global)"
  cause: <{header}> does not get the C library's header that it is made for; either a folder on the include path has one of the same name, or conda's compiler and the system's headers are mixed
  cure: look at the -I and -isystem flags, CPATH and CPLUS_INCLUDE_PATH, and take out /usr/include and any folder with its own math.h, time.h or the like
  examples:
    - {log: "/opt/gcc/include/c++/9/ctime:80:11: error: '::timespec_get' has not been declared", says: CPATH}

- id: standard-header-missing
  tool: log
  match: "fatal error: '?(?P<header>iostream|vector|string|algorithm|memory|utility|limits|new|c(math|stddef|stdio|stdlib|string|assert|limits)|bits/(c\\+\\+config|libc-header-start)\\.h|(stdio|stdlib|stddef|features|limits|assert)\\.h|sys/(cdefs|types)\\.h)(: No such file|' file not found)"
  cause: the compiler does not find the standard header <{header}>; either the development files of its C or C++ library are not installed, or C++ was given to the C compiler
  cure: install g++ and libc6-dev; Clang needs the libstdc++-N-dev of the newest GCC that `clang++ -v` lists, and -m32 needs g++-multilib
  examples:
    - {log: "wrapper.h:4:10: fatal error: 'cmath' file not found", says: libstdc++}
    - {log: "/usr/local/cuda/include/crt/host_config.h:218:10: fatal error: features.h: No such file or directory", says: libc6-dev}

- id: min-max-macros
  mended-by-run: true
  tool: log
  match:
    - 'error: macro "(?P<name>min|max)" (passed|requires) \d'
    - "error C2589: '\\(': illegal token on right side of '::'"
  # Not a wrong call of the project's own macro.
  when: {message-or-source: 'C2589|/include/c\+\+/|::(min|max)\b'}
  cause: a header defines min and max as macros, as windows.h does, and they break std::min, std::max and numeric_limits
  cure: 'on Windows, add -DNOMINMAX; else #undef min and max after the header that defines them'
  examples:
    - {log: "a.cpp(9): error C2589: '(': illegal token on right side of '::'", says: NOMINMAX}
    - {log: '/usr/include/c++/12/limits:317:11: error: macro "min" requires 2 arguments, but only 1 given', says: '#undef min and max'}
    - {log: 'a.cpp:2:16: error: macro "max" passed 3 arguments, but takes just 2', silent: true}

- id: thrust-in-host-file
  tool: log
  match: 'thrust\S+: error.*(unimplemented for this system|STATIC_ASSERTION_FAILURE<false>)'
  when: {not-message: '\(\d+\): error: '}
  cause: a Thrust algorithm for the GPU is used in a file that the plain C++ compiler reads
  cure: name the file .cu, or compile it with nvcc -x cu
  examples:
    - {log: '/cuda/include/thrust/for_each.h:49:3: error: static assertion failed: unimplemented for this system', says: -x cu}
    - {log: '/cuda/include/thrust/for_each.h(49): error: static assertion failed with "unimplemented for this system"', silent: true}

- id: standards-differ-in-nvcc
  tool: log
  match: '[/\\]include[/\\]\S+\(\d+\): error: (expected a ";"|too few template parameters)'
  when: {message-or-source: '\n\s*(?P<name>tuple|pair|array)\(.*\) -> (tuple|pair|array)<'}
  cause: the headers were preprocessed as C++17, and nvcc parses them as an older C++, as when -std=c++17 reaches only the host compiler
  cure: give -std=c++17 to nvcc itself, and not through -Xcompiler
  examples:
    - {log: "/cuda/include/cuda/std/tuple(9): error: expected a \";\"\n  tuple(_Tp...) -> tuple<_Tp...>;", says: -Xcompiler}

- id: cccl-headers-unparsed
  tool: log
  match: '[/\\]include[/\\](cccl[/\\])?(cub|thrust|cuda[/\\](std|__\w+))[/\\]\S+\(\d+\): error: '
  when: {message: *unparsed}
  envelope: true
  cause: the headers of CUB, Thrust or libcu++ do not parse; either a macro of the project has one of their names, or they do not fit this nvcc and host compiler
  cure: look at the names on that line of the header for one that the project defines, and include the header first; else keep one copy of those headers, the toolkit's
  examples:
    - {log: '/cuda/include/thrust/detail/sort.inl(15): error: expected an expression', says: macro}

- id: toolkit-library-header-unreadable
  tool: log
  match: '[/\\](?P<header>(cublas(_api|_v2|Lt)?|cudnn\w*|cusparse|cufft|curand\w*|cusolver\w+|cuComplex|cuda|driver_types|npp\w*|nccl)\.h)[(:]\d+\S*: error: '
  when:
    message: '^\S*(/cuda[-\d.]*(/bin/\.\./*)?(/?targets/[\w-]+)?|/usr)/*include[/\\]\w+\.h|Toolkit[/\\]CUDA'
    not-message: '#error|deprecated|too (few|many)|cannot convert'
  envelope: true
  cause: NVIDIA's {header} does not compile; either it is of another CUDA release than the other headers, or the project defines one of its names
  cure: keep the headers of one toolkit on the include path; if they are, look at what the project declares before that header
  examples:
    - {log: '/usr/local/cuda/include/cublas_api.h(5): error: expected a ";"', says: another CUDA release}

- id: torch-headers-rejected
  tool: log
  match: '[/\\](lib)?torch[/\\](lib[/\\])?include[/\\]\S+[(:]\d+\S*: error'
  when:
    message: '^.*error( C\d+)?: (expected |invalid static_cast from type .const torch::OrderedDict|no matching function for call to .(collect_arguments|std::tuple)|.*(is not a member of|in namespace) .std|identifier "__|the global scope has no|.*(is|are) not (allowed|a template|a constant)|expression must have a constant|.*constexpr|namespace "std" has no)'
    not-message: 'calling a __|#error'
  envelope: true
  cause: PyTorch's own headers do not compile here; either this nvcc and host compiler do not fit this PyTorch, or the build names too old a C++ standard
  cure: use the toolkit that torch.version.cuda names, a host compiler of its time, and at least the -std that this PyTorch adds by itself
  examples:
    - {log: "/env/torch/include/c10/util/Optional.h:9:1: error: expected unqualified-id before '<' token", says: C++ standard}

- id: cccl-header-not-found
  tool: log
  match: "error( C1083)?: (Cannot open include file: )?'?(?P<header>(cub|thrust|cuda/std|cuda/experimental)/[\\w/.]+|cuda/(atomic|barrier|pipeline|functional|ptx|semaphore|latch|iterator|cmath|memory_resource|stream_ref|annotated_ptr))'?(: No such file| file not found)"
  mended-by-run: true
  cause: '{header} belongs to CCCL (Thrust, CUB and libcu++); unless it is misspelt, either this toolkit''s release lacks it (CUB came with CUDA 11), or its folder is not on the include path'
  cure: look for the file below the toolkit's include folder, and give a C++ compiler that folder with -I (include/cccl since CUDA 13); if it is not there, fetch the project's submodules, or use the CUDA that it names
  examples:
    - {log: 'a.cpp:3:1: fatal error: cub/device/device_scan.cuh: No such file or directory', says: include/cccl}

- id: toolkit-header-not-found
  tool: log
  match: "error( C1083)?: (Cannot open include file: )?'?(?P<header>(cuda_(gl_interop|d3d1?\\d_interop|egl_interop|occupancy|pipeline|device_runtime_api|texture_types|surface_types)|cuda(GL|EGL|Typedefs)|math_(functions|constants)|device_(functions|types|atomic_functions)|vector_functions|host_(defines|config)|builtin_types|driver_functions|texture_types|library_types|mma|nvvm|nvPTXCompiler|nppi_\\w+|crt/\\w+|sm_\\d+_\\w+)\\.h)'?(: No such file| file not found)"
  mended-by-run: true
  cause: '{header} is a header of the CUDA toolkit; either its folder is not on the include path, or the toolkit is incomplete or of another release'
  cure: add the toolkit's include folder with -I, as in -I/usr/local/cuda/include, and see that the file is there
  examples:
    - {log: 'a.cpp:3:1: fatal error: cuda_gl_interop.h: No such file or directory', says: -I}

- id: torch-c-header-missing
  tool: log
  match: "fatal error: '?(?P<header>(THC?/)?(generic/)?TH(C\\w*|General|Tensor\\w*|Atomic)?\\.(h|cuh|hpp))'?(: No such file| file not found)"
  cause: '{header} belongs to TH and THC; either their folders are not on the include path, or the installed Torch lacks it (PyTorch removed them in 1.11)'
  cure: install the release of PyTorch, or of Lua's torch and cutorch, that the project names
  examples:
    - {log: 'a.c:1:10: fatal error: THC.h: No such file or directory', says: '1.11'}

- id: windows-header-elsewhere
  tool: log
  match: ":\\d+: fatal error: '?(?P<header>[wW]indows\\.h|conio\\.h|direct\\.h|tchar\\.h|intrin\\.h|crtdbg\\.h|SDKDDKVer\\.h)(: No such file|' file not found)"
  cause: '{header} exists only on Windows, so this source is written for Visual Studio'
  cure: build it on Windows, or take that include out and replace what it is used for
  examples:
    - {log: 'k.cu:2:10: fatal error: conio.h: No such file or directory', says: only on Windows}

- id: glibc-header-removed
  tool: log
  match: "fatal error: '?(?P<header>sys/ustat\\.h)(: No such file|' file not found)"
  cause: newer releases of glibc no longer have {header}
  cure: take that include out, as Linux code seldom uses anything of it; or build in an older container
  examples:
    - {log: 'a.cpp:2:10: fatal error: sys/ustat.h: No such file or directory', says: glibc}

- id: signal-stack-not-constant
  tool: log
  match: "error: (size of array 'altStackMem' is not|call to non-.constexpr. function 'long int sysconf)"
  cause: since glibc 2.34, SIGSTKSZ is no constant, which old copies of Catch2 and doctest take it for
  cure: replace the project's catch.hpp or doctest.h by a newer one, or build without its tests
  examples:
    - {log: "catch.hpp:9:3: error: call to non-'constexpr' function 'long int sysconf(int)'", says: glibc 2.34}

- id: header-wants-newer-compiler
  tool: log
  match: '(?i)#error.*(requires?|needs?) (at least )?(?P<compiler>GCC|g\+\+|Clang|MSVC|Visual Studio) (version )?(>= ?)?(?P<needed>\d[\d.]*\d|\d)'
  mended-by-run: true
  cause: a header needs {compiler} {needed} or newer, and the host compiler is older
  cure: install a newer one that the toolkit supports, and name it in CXX and with -ccbin
  examples:
    - {log: 'a.h:1:2: error: #error This library requires at least GCC 7', says: GCC 7}

- id: header-refuses-toolkit
  tool: log
  match: '(?i)#error.*((cuda|nvcc) (versions? )?(below|before|older than|less than|prior to|<) ?(?P<needed>\d+(\.\d)?))'
  cause: a header needs CUDA {needed} or newer, and the toolkit that the build found is older
  cure: put a newer toolkit first on PATH and in CUDA_HOME, and build in a fresh folder
  examples:
    - {log: 'a.h:1:2: error: #error "CUDA versions below 12 are not supported"', says: CUDA 12}

- id: header-refuses-target
  tool: log
  match: '(?i)(#error|error: static.assert).*((unsupported|unknown) (cuda |gpu )(arch|compute cap)|(cuda arch\w*|compute capability).{0,30}(not supported|too (low|old)))'
  cause: a header of the project refuses one of the build's GPU targets
  cure: build only for your GPU; if that is the one refused, the project needs a newer release, or another GPU
  examples:
    - {log: 'a.h:1:2: error: #error "Unsupported CUDA architecture"', says: targets}
