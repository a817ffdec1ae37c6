- area: The host's compiler and linker in logs
  background: >-
    Around nvcc, a build runs the host's compiler, assembler and linker. Their age, or a mix of two of them, shows in
    messages that do not name CUDA.

- id: cuda-source-not-understood
  tool: log
  match:
    - '(?P<file>[^\s:]+\.cu): (file format not recognized|file not recognized|linker input file unused)'
    - 'error: language (cu|cuda) not recognized'
  when: {also-says: '(?i)\berror\b|\bld\b'}
  cause: a .cu file went to the plain compiler, which takes it for an input of the linker
  cure: compile it with nvcc; the build has probably not found the toolkit, or its variable for nvcc is set to gcc
  examples:
    - {log: '/usr/bin/ld:k.cu: file format not recognized; treating as linker script', says: nvcc}

- id: host-compiler-named-missing
  tool: log
  match:
    - '^\S+: ((line )?\d+: )?(?P<program>(/\S+/)?([\w-]+-)?(gcc|g\+\+|c\+\+|cc|clang(\+\+)?|mpi(cc|cxx|c\+\+)|icp?c|nvc\+\+|pgc\+\+)(-[\d.]+)?): (([Cc]ommand )?not found|No such file or directory)$'
    - 'ccache: error: Could not find compiler "(?P<program>[^"]+)"'
  when: {not-message: '^\S*(gcc|g\+\+|ld): '}
  cause: the build runs the compiler {program}, which is not installed, or not on PATH
  cure: install it, or give make an installed one, as in `make CC=gcc CXX=g++`
  examples:
    - {log: 'make: clang++-7: Command not found', says: clang++-7}

- id: host-flag-unknown
  tool: log
  match:
    - "(cc|\\+\\+|cc1\\w*|clang)[-\\d.]*: error: (unrecognized (command.line )?option|unknown argument:?|unsupported option) ['\"](?P<flag>-[^'\"]+)"
    - "error: bad value \\(?'?(?P<flag>[\\w.+-]+)'?\\)? for '?-m(arch|tune)="
  envelope: true
  cause: the host compiler does not know {flag}; either it is too old for that, or the flag is meant for another compiler
  cure: use the compiler that the project names, in CC, CXX and -ccbin; or take the flag out, and look for it in CFLAGS and CXXFLAGS too
  examples:
    - {log: "gcc: error: unrecognized command line option '-fno-plt'", says: too old}

- id: assembler-too-old
  tool: log
  match: "\\.s:\\d+: Error: (no such instruction: .(?P<name>v\\w+|endbr64|tile\\w+|ldtilecfg|shlx|sarx|shrx)|unsupported instruction .v|unknown \\.loc sub-directive)"
  cause: the assembler is older than the compiler, and lacks an instruction that this one writes
  cure: install a newer binutils, or build without -march=native
  examples:
    - {log: "/tmp/cc1.s:9: Error: no such instruction: `vpdpbusd %ymm1,%ymm2,%ymm3'", says: binutils}

- id: cpu-feature-off
  tool: log
  match: "inlining failed in call to .?always_inline.*\\b(?P<name>_mm\\w+).*target specific option mismatch"
  cause: it uses {name}, and the flags do not turn on the CPU's instructions for that
  cure: add -march=native, for nvcc as -Xcompiler -march=native; a virtual machine may hide those instructions
  examples:
    - {log: "a.h:9:1: error: inlining failed in call to 'always_inline' '__m256 _mm256_fmadd_ps(__m256)': target specific option mismatch", says: -march=native}

- id: host-compiler-crash
  tool: log
  match: 'internal compiler error: (Segmentation fault|in \w+|unexpected|Illegal instruction|Bus error)|clang\S*: error: (clang frontend command failed|unable to execute command: Segmentation)'
  cause: the host compiler crashed, which is a bug of that release
  cure: build with another version of it, named in CXX and with -ccbin
  examples:
    - {log: 'a.h:9:1: internal compiler error: in tsubst_copy, at cp/pt.c:9', says: another version}

- id: linker-killed
  tool: log
  match: 'ld terminated with signal 9|\bld: .*([Mm]emory exhausted|out of memory)|unable to execute command: Killed'
  cause: the linker or the compiler was killed, almost always because the machine ran out of memory
  cure: build with fewer jobs, fewer GPU targets and no -g, or add swap
  examples:
    - {log: 'collect2: fatal error: ld terminated with signal 9 [Killed]', says: memory}

- id: c-standard-too-old
  tool: log
  match: "error: .for. loop initial declarations? (are only allowed in|used outside) C99"
  cause: the source is C99, and GCC before release 5 reads C90 by default
  cure: add -std=gnu99 to CFLAGS, or use a newer GCC
  examples:
    - {log: "a.c:9:3: error: 'for' loop initial declarations are only allowed in C99 mode", says: gnu99}

- id: c-warning-now-error
  mended-by-run: true
  tool: log
  match: '\.c:\d+:\d+: error: .*\[-W(?P<warning>incompatible-pointer-types|int-conversion|implicit-int)\]$'
  envelope: true
  cause: GCC 14 and Clang 16 refuse what older C compilers only warned of with -W{warning}; a library's changed interface can draw that too
  cure: correct the line; if it is sound, add -Wno-error={warning} to CFLAGS
  examples:
    - {log: "a.c:9:3: error: passing argument 1 of 'run' from incompatible pointer type [-Wincompatible-pointer-types]", says: GCC 14}

- id: c-variable-in-two-files
  tool: log
  match: "\\.o\\)?:.*\\(\\.bss\\+0x\\w+\\): multiple definition of .(?P<name>[A-Za-z]\\w*)'|\\.h:\\d+: multiple definition of .(?P<variable>[A-Za-z]\\w*)'; "
  when: {not-message: '\.(cu|cpp|cc|cxx)\.o\b|tmpxft'}
  envelope: true
  mended-by-run: true
  cause: several files define one variable, as when a header lacks extern; in C, GCC merged those before release 10
  cure: declare it extern in all files but one; for C files, -fcommon brings the old behaviour back
  examples:
    - {log: "ld: b.o:(.bss+0x0): multiple definition of `total'; a.o:(.bss+0x0): first defined here", says: -fcommon}

- id: objects-of-newer-compiler
  tool: log
  match:
    - "undefined reference to .(?P<symbol>std::__throw_bad_array_new_length|std::__exception_ptr::exception_ptr::_M_(release|addref)|__cxa_(call_terminate|throw_bad_array_new_length|init_primary_exception)|std::ios_base_library_init|std::__glibcxx_assert_fail|__isoc23_\\w+|__libc_single_threaded)"
    - '(?P<symbol>bytecode stream).* generated with (LTO version|GCC compiler older)'
  mended-by-run: true
  when: {not-also-says: 'undefined reference to .(operator new\(unsigned long\)|std::cout|__cxa_begin_catch)\x27'}
  cause: an object or a library was compiled by another GCC, or for a newer C library, than the link uses
  cure: compile and link with one compiler; name the same g++ in CXX and with -ccbin (CMAKE_CUDA_HOST_COMPILER), and build afresh
  examples:
    - {log: "k.cu:(.text+0x1): undefined reference to `std::__throw_bad_array_new_length()'", says: one compiler}

- id: cxx-library-absent
  tool: log
  match: "undefined reference to .(std::(cout|cerr|terminate\\(\\)|__throw_(length|logic)_error.*)|operator (new|delete)(\\[\\])?\\((unsigned long|void\\*)\\)|__cxa_(begin_catch|allocate_exception|pure_virtual)|vtable for __cxxabiv1::\\w+)'"
  envelope: true
  cause: the objects hold C++, and the link lacks the C++ library
  cure: link with g++ or nvcc in place of gcc, or put -lstdc++ after the objects
  examples:
    - {log: "k.cu:(.text+0x1): undefined reference to `std::cout'", says: -lstdc++}
    - {log: "a.o: undefined reference to `std::__throw_bad_array_new_length()'\na.o: undefined reference to `operator new(unsigned long)'", says: lacks the C++ library}

- id: new-string-abi-suspected
  tool: log
  match: "undefined reference to .(google|boost|cv|c10|at|torch|tensorflow|leveldb|YAML)::[^']*\\[abi:cxx11\\]|undefined reference to .std::__cxx11::basic_string<[^(]*>::|undefined reference to .(google|boost|cv|caffe|c10|at|torch|tensorflow|leveldb|YAML)::[^']*\\([^']*std::__cxx11::basic_string"
  envelope: true
  cause: the caller uses the std::string of GCC 5 and newer; either the library was compiled with the old one (_GLIBCXX_USE_CXX11_ABI=0, or GCC 4), or it is of another release, or not linked
  cure: compare with `nm -DC` of the library; build both with one compiler and one value of _GLIBCXX_USE_CXX11_ABI
  examples:
    - {log: "a.cpp:(.text+0x1): undefined reference to `YAML::name[abi:cxx11]()'", says: _GLIBCXX_USE_CXX11_ABI}

- id: object-damaged
  tool: log
  match: '(?P<file>[^\s:]+\.(o|a|so[.\d]*)): (file not recognized: [Ff]ile truncated|file too short|error adding symbols: ([Ff]ile in wrong format|[Aa]rchive has no index))'
  cause: '{file} is cut short or made for another machine, as after an interrupted build, or one that came with the sources'
  cure: delete it, or run `make clean`, and build again
  examples:
    - {log: 'k.o: file not recognized: file truncated', says: make clean}

- id: fatbin-under-lto
  tool: log
  match: "Error: symbol .fatbinData. is already defined"
  cause: GCC's link-time optimisation merges the objects of nvcc, which each hold a fatbinData
  cure: compile the .cu files with -Xcompiler -fno-lto
  examples:
    - {log: "/tmp/cc1.s:9: Error: symbol `fatbinData' is already defined", says: -fno-lto}

- id: output-not-writable
  tool: log
  match:
    - "nvcc fatal +: Could not open output file '?(?P<file>[^\\s']+)"
    - "(cannot open output file|opening dependency file|can't create|cannot create regular file|cannot create directory) ?['`]?(?P<file>[^\\s']+)'?: Permission denied"
  cause: '{file} cannot be written; either its folder belongs to another user, as after a build with sudo, or it does not exist'
  cure: look at the folder with `ls -ld`; make it, or delete the build folder and build again without sudo
  examples:
    - {log: 'nvcc fatal   : Could not open output file /src/build/k.cu.o.d', says: sudo}

- id: host-compiler-unknown-to-toolkit
  tool: log
  match: '#error.*(UNKNOWN COMPILER: please provide a CUDA compatible|unsupported (pgc\+\+|nvc\+\+|ICC|xlC|HPC|NVHPC))'
  cause: the toolkit's headers do not know this compiler, or this release of it
  cure: give the files that include CUDA's headers to GCC, or use a toolkit whose installation guide lists this compiler
  examples:
    - {log: 'host_config.h:9:2: error: #error -- unsupported ICC configuration!', says: GCC}

- id: matlab-has-no-compiler
  tool: log
  match: '^No supported compiler (or SDK )?was found|^Supported compiler not detected'
  cause: MATLAB finds no compiler that this release of it supports, for C++ or for CUDA
  cure: install the Visual Studio or GCC, and the CUDA toolkit, that MathWorks lists for your release; then run `mex -setup C++`
  examples:
    - {log: "Error using mex\nNo supported compiler was found.", says: mex -setup}
