- area: Links, as a log shows them
  background: >-
    A linker names the symbol or the file that it misses, and seldom why. Where two causes give the same words, these
    rules say both, and how to tell them apart.

- id: toolkit-file-missing
  tool: log
  mended-by-run: true
  match:
    - 'cannot find (?P<path>/\S*/lib(cu(da|blas|dnn|fft|rand|solver|sparse|pti|tensor|libos)|nv|npp|nccl)[\w.-]*\w)'
    - 'error: (?P<path>/\S*/lib(cu(da|blas|dnn|fft|rand|solver|sparse|pti|tensor|libos)|nv|npp|nccl)[\w.-]*\w): (No such file|linker input)'
    - '(No rule to make target|ninja: error:) .(?P<path>/\S*/lib(cu(da|blas|dnn|fft|rand|solver|sparse|pti|tensor|libos)|nv|npp|nccl)[\w.-]*\w)\W.*needed by'
  when: {message: '(/usr/|/opt/|(?i:(conda|mamba|forge)\d?/|/envs/|-packages/|nvidia|tensorrt|cudnn|nccl)|/cuda[-\d.]*/)\S*lib(cu|nv|npp|nccl)|/lib(cuda|cudart|cudart_static|cudadevrt|cublas|cufft|curand|cusolver|cusparse)\.'}
  cause: the build links {path}, which does not exist; either that toolkit is gone, or it has the library in another folder or not at all
  cure: look for the file under $CUDA_HOME (lib64, lib, lib64/stubs); name that path in the build, and configure in a fresh build folder
  examples:
    - {log: '/usr/bin/ld: cannot find /cuda/lib64/libcudart_static.a: No such file or directory', says: fresh build folder}

- id: driver-library-incomplete
  tool: log
  match:
    - 'warning: (?P<file>libnvidia-[\w.-]*\w), needed by \S+, not found'
    - 'cannot find -l(?P<file>nvcuvid|nvidia-encode|nvidia-opticalflow)\b'
  cause: "{file} is a part of the NVIDIA driver; either its folder is not on the library path, or the driver is incomplete or of two versions"
  cure: look for it under /usr/lib, and add its folder with -L and -Wl,-rpath-link; if it is not there, reinstall the driver (in Docker, link against stubs)
  examples:
    - {log: 'ld: cannot find -lnvcuvid', says: driver}

- id: needed-library-missing
  tool: log
  match: 'warning: (?P<file>lib(cu(dart|blas|dnn|fft|rand|solver|sparse|pti|tensor)|nv|npp|nccl)[\w.-]*\w), needed by (?P<user>\S+), not found'
  cause: '{user} was built for {file}, which the linker does not find; either it is off the library path, or the installed CUDA has another major version'
  cure: if that file exists, add its folder to LD_LIBRARY_PATH or -Wl,-rpath-link; else get a build of that library for your CUDA
  mended-by-run: true
  examples:
    - {log: '/usr/bin/ld: warning: libcublas.so.11, needed by libgain.so, not found (try using -rpath or -rpath-link)', says: -rpath-link}

- id: library-of-other-release
  tool: log
  match: "undefined reference to .(?P<symbol>\\w+)@+(?P<file>lib(cu|nv|npp)\\w+\\.so[.\\d]*)"
  cause: a library needs {symbol} of {file}; either the linker finds no such file, or one of an older CUDA release
  cure: put the lib64 folder of the toolkit that built that library first in LD_LIBRARY_PATH and -L, and use one toolkit for all
  examples:
    - {log: "libgain.so: undefined reference to `cudaStreamQuery@libcudart.so.11.0'", says: one toolkit}
    - {log: "ld: libnet.so: undefined reference to `cublasCreate_v2@libcublas.so.11'", says: libcublas.so.11}
    - {log: "ld: libnet.so: undefined reference to `cudaMalloc@libcudart.so.11.0'", says: libcudart.so.11.0}

- id: nvtx-not-linked
  tool: log
  mended-by-run: true
  match: "(undefined reference to .|undefined symbol: )(?P<name>nvtx(Range|Mark|Name|Domain)\\w+)"
  cause: an object calls {name} in libnvToolsExt; either that is missing from the link, or from the toolkit, which it left in CUDA 12.9
  cure: compile that object with <nvtx3/nvToolsExt.h>, which needs no library; before CUDA 12.9, -lnvToolsExt does too
  examples:
    - {log: "a.cpp:(.text+0x1): undefined reference to `nvtxRangePushA'", says: nvtx3}

- id: toolkit-symbol-missing
  tool: log
  mended-by-run: true
  match: "(undefined reference to (symbol )?.|ld\\S*: error: undefined symbol: |unresolved external symbol )(?P<symbol>(?P<prefix>cuFile|cublasLt|cusolverMg|_*(cu[a-z]*|nccl|npp|nv(Fatbin|JitLink|[a-z]+)))[a-z]?[A-Z]\\w*)('|$| )"
  when: {lookup: {symbol-libraries: '{prefix}'}}
  cause: the link lacks {symbol}; either {library} is missing from it or stands before its callers, or the one found is of another release than the headers
  cure: put {option} after the objects; if it is there already, look with `nm -D` whether the library that is linked has the symbol
  examples:
    - {log: "a.cpp:(.text+0x1): undefined reference to `cusolverDnDgetrf'", says: -lcusolver}
    - {log: "a.cpp:(.text+0x1): undefined reference to `cudaBlurImage(float*)'", silent: true}
    - {log: "ld.lld: error: undefined symbol: cudnnSetStream", says: -lcudnn}

- table: symbol-libraries
  rows:
    - {names: cublas, library: cuBLAS, option: -lcublas}
    - {names: cublasLt, library: cuBLASLt, option: -lcublasLt}
    - {names: cudnn, library: cuDNN, option: -lcudnn}
    - {names: cufft, library: cuFFT, option: -lcufft}
    - {names: curand, library: cuRAND, option: -lcurand}
    - {names: cusolver, library: cuSOLVER, option: -lcusolver}
    - {names: cusparse, library: cuSPARSE, option: -lcusparse}
    - {names: cupti, library: CUPTI, option: -lcupti}
    - {names: cuFile, library: cuFile, option: -lcufile}
    - {names: nccl, library: NCCL, option: -lnccl}
    - {names: npp, library: NPP, option: 'its library (-lnppc, -lnppig, -lnpps and so on)'}
    - {names: nvjpeg, library: nvJPEG, option: -lnvjpeg}
    - {names: nvJitLink __nvJitLink, library: nvJitLink, option: -lnvJitLink}
    - {names: nvml, library: NVML, option: -lnvidia-ml}
    - {names: nvrtc, library: NVRTC, option: -lnvrtc}

- id: kernel-template-hidden
  tool: log
  mended-by-run: true
  match: 'hidden symbol .(_Z\w+?)I\w+E\w*. (isn.t defined|can ?not be used)'
  when: {also-says: '\.cu\b|nvcc|tmpxft', not-below: '{toolkit} 13'}
  cause: probably a kernel template is launched in one file and instantiated in another; since CUDA 13 each file sees only its own instances
  cure: add -static-global-template-stub=false to nvcc's flags, or define the template where it is launched
  examples:
    - {log: "nvcc a.o b.o\nld: a.out: hidden symbol `_Z4fillIiEvPT_' isn't defined", says: CUDA 13}

- id: thrust-targets-mixed
  tool: log
  mended-by-run: true
  match: 'undefined reference to .*thrust::(THRUST_|_V_)\w*_SM_\d'
  cause: Thrust puts its version and the GPU targets into the names of its types, so files that share one must agree in both
  cure: compile those files with nvcc and the same -arch, or define THRUST_DISABLE_ABI_NAMESPACE and THRUST_IGNORE_ABI_NAMESPACE_ERROR for all
  examples:
    - {log: "a.cu:(.text+0x5): undefined reference to `fill(thrust::THRUST_300001_SM_750_NS::device_ptr<int>)'", says: same -arch}

- id: string-abi-suspected
  tool: log
  mended-by-run: true
  match: "undefined reference to .[^']*\\(([^']*[ (])?std::string( const)?[&,)]"
  when: {also-says: '(?i:nvcc|cuda|torch)|\.cu\b|_GLIBCXX_USE_CXX11_ABI'}
  cause: the caller was compiled with the old std::string (_GLIBCXX_USE_CXX11_ABI=0); either the library has the new one, or what defines that function is not in the link
  cure: look for the function with `nm -DC LIBRARY`; if it has __cxx11 there, give the whole build -D_GLIBCXX_USE_CXX11_ABI=1, else link the file that has it
  examples:
    - {log: "a.cu:(.text+0x1a): undefined reference to `mesh::open(std::string const&)'", says: __cxx11}

- id: cxx-library-mixed
  tool: log
  match: "undefined reference to .[^']*@(?P<symbol>(GLIBCXX|CXXABI|GLIBC)_[\\w.]+)'"
  when: {also-says: '(?i:nvcc|cuda|conda)|\.cu\b'}
  cause: a library needs {symbol}, and the linker takes an older libstdc++ or C library, as conda's compilers do with the system's libraries
  cure: compile and link all with one g++; in conda, take the toolkit from conda-forge too, or leave the environment for the build
  examples:
    - {log: "/opt/conda/bin/ld: libgain.so: undefined reference to `dlopen@GLIBC_2.34'", says: one g++}

- id: cxx-library-not-linked
  tool: log
  mended-by-run: true
  match: "libstdc\\+\\+\\.so\\S*: error adding symbols: DSO missing|undefined reference to .(__gxx_personality_v0|__cxa_guard_acquire|std::ios_base::Init::Init\\(\\))'"
  cause: the objects hold C++, as all of nvcc's do, and the link lacks the C++ library
  cure: link with g++ or nvcc, or add -lstdc++ after the objects
  examples:
    - {log: '/lib/libstdc++.so.6: error adding symbols: DSO missing from command line', says: -lstdc++}

- id: conda-linker
  tool: log
  match: 'compiler_compat/ld: .*(cannot find (/lib|/usr/lib|-l(pthread|m|c|dl|rt)\b)|unable to initialize decompress|file format not recognized|unknown type \[)'
  cause: conda's Python links with an old linker of its own (compiler_compat/ld), which does not fit this system
  cure: rename compiler_compat/ld in that environment, so that the system's linker is used; or install conda-forge's gxx
  examples:
    - {log: '/env/compiler_compat/ld: cannot find /lib64/libpthread.so.0', says: rename}

- id: linker-too-old
  tool: log
  match: 'unknown type \[0x13\] section .\.relr\.dyn|unable to initialize decompress status for section|unrecognized relocation \(0x2[9ab]\)'
  when: {not-message: compiler_compat}
  cause: the linker is older than the libraries that it is given, and cannot read them
  cure: use the system's ld in place of the one that the message names, or install newer binutils
  examples:
    - {log: "/opt/old/bin/ld: /lib/libc.so.6: unknown type [0x13] section `.relr.dyn'", says: binutils}

- id: device-link-stale
  tool: log
  match: 'undefined reference to .__fatbinwrap_'
  cause: the device link was made from other objects than those now linked; either it is stale, or an object is left out
  cure: rebuild from a clean tree, and give the final link every object that `nvcc -dlink` was given
  examples:
    - {log: "link.o:(.data+0x0): undefined reference to `__fatbinwrap_1a2b_4_k_cu'", says: clean tree}

- id: optix-code-assembled
  tool: log
  match: "ptxas .*(Unknown symbol|Call to|Unresolved extern function) '_optix_"
  cause: a program for OptiX went to ptxas, and only OptiX itself can resolve its calls
  cure: compile that file with -ptx or --optix-ir, for one virtual target such as -arch=compute_75 (in CMake, 75-virtual)
  examples:
    - {log: "ptxas k.ptx, line 26; error   : Unknown symbol '_optix_get_launch_index_x'", says: --optix-ir}

- id: ptx-unparsed
  tool: log
  match: 'ptxas .*\.ptx, line \d+; fatal +: Parsing error near'
  envelope: true
  cause: ptxas cannot parse the PTX; either inline assembly is miswritten or newer than this toolkit, or ptxas is of an older toolkit than nvcc
  cure: compile with --keep, and read that line of the .ptx file; compare `ptxas --version` with `nvcc --version`
  examples:
    - {log: "ptxas /tmp/k.ptx, line 40; fatal   : Parsing error near '.x': syntax error", says: --keep}

- id: ptx-word-unknown
  tool: log
  match: "ptxas .*error +: (Unknown modifier|Illegal modifier|Not a name of any known instruction:) '(?P<name>[^']+)'"
  envelope: true
  cause: ptxas does not know {name}; either it came with a newer CUDA than this toolkit, or the inline assembly is misspelt
  cure: look it up in the PTX manual, which names the release, and build with that CUDA or a newer one
  examples:
    - {log: "ptxas k.ptx, line 9; error   : Unknown modifier '.later'", says: newer CUDA}

- id: folder-given-to-linker
  tool: log
  match: '\bld: (cannot find )?(?P<folder>\S*/(lib|lib64|stubs|cuda[-\d.]*))/?: (file format not recognized|file not recognized|read in flex scanner failed|Is a directory)'
  cause: the linker was given the folder {folder} as an input, so an -L is missing before it
  cure: write -L{folder}, in LDFLAGS or wherever that folder is named
  examples:
    - {log: '/usr/bin/ld: /opt/cuda/lib64: file not recognized: Is a directory', says: -L/opt/cuda/lib64}

- id: output-folder-absent
  tool: log
  match: "(can't create|cannot open output file|opening dependency file) (?P<folder>\\S+)/[^\\s/]+: No such file or directory"
  when: {not-message: tmpxft}
  mended-by-run: true
  cause: the build writes into {folder}, which does not exist; git keeps no empty folder
  cure: mkdir -p {folder}
  examples:
    - {log: '/usr/bin/ld: cannot open output file ../bin/k: No such file or directory', says: mkdir -p ../bin}

- id: library-is-text
  tool: log
  match: '(?P<file>[^\s:]+\.(so[.\d]*|a)): file format not recognized; treating as linker script'
  cause: '{file} is text; either a pointer of Git LFS, or a link that was unpacked as a file'
  cure: look at it with `head`; if it names git-lfs, run `git lfs pull`, else make the link again
  examples:
    - {log: 'ld:lib/libgain.so: file format not recognized; treating as linker script', says: git lfs}

- id: ptx-is-not-ptx
  tool: log
  match: 'Missing \.version directive at start of file'
  cause: the file given to ptxas is empty or holds no PTX, so the step that should write it has failed
  cure: look at that file, and run the step before it by hand to see its error
  examples:
    - {log: "ptxas k.ptx, line 1; fatal   : Missing .version directive at start of file 'k.ptx'", says: empty}

- id: device-symbol-twice
  tool: log
  match: "nvlink (error|fatal) +: Multiple definition of '(?P<name>[^']+)'"
  cause: the device link has {name} twice; either a header defines it without inline, or one object is linked twice
  cure: if the message names two objects, mark the definition inline or static; if one, take the second copy out of the link
  examples:
    - {log: "nvlink error   : Multiple definition of '_Z4gainf' in 'b.o', first defined in 'a.o'", says: inline}

- id: object-foreign-to-nvlink
  tool: log
  match: "nvlink (error|fatal) +: (Could not find fatbin in|Input file) '(?P<object>[^']+)'( size does not match| cpu-arch does not match|$)"
  cause: the device link cannot read {object}, which is probably left from a build on another machine or with another toolkit
  cure: delete it, as with make clean, and build again
  examples:
    - {log: "nvlink fatal   : Could not find fatbin in 'old.o'", says: make clean}

- id: cuda-object-not-made
  tool: log
  match: '(^|error: |cannot find )(?P<object>[^:]+\.o): No such file'
  when: {also-says: '\bnvcc .*\.cu\b|[._]cu\.o: No such', not-message: "can.t create"}
  envelope: true
  cause: '{object} was never made, so the compile before this step failed or was left out'
  cure: run the script with `sh -e`, or that compile by hand, to see its error
  examples:
    - {log: 'g++: error: k.cu.o: No such file or directory', says: never made}

- id: device-library-needs-abi
  tool: log
  match: "ptxas.*Unresolved extern function '(?P<name>malloc|free|vprintf)'"
  cause: device code calls {name}, which needs the calling convention that -Xptxas -abi=no, or a target below sm_20, turns off
  cure: take -abi=no out of the flags, and build for sm_20 or newer
  examples:
    - {log: "ptxas fatal   : Unresolved extern function 'vprintf'", says: -abi=no}

- id: library-of-other-machine
  tool: log
  match:
    - 'skipping incompatible \S*/lib(cu|nv)\w+\.(so|a)'
    - 'lib(cu|nv)\w+\.(so|a)\S*: (error adding symbols: [Ff]ile in wrong format|file not recognized)'
  when: {also-says: 'cannot find -l|in wrong format|file not recognized'}
  envelope: true
  cause: the CUDA library that the linker found is for another processor or word size than the build
  cure: build for 64 bits with the toolkit's lib64; when cross-compiling, link from the toolkit's targets folder for that processor
  examples:
    - {log: "ld: /cuda/lib/libcudart.so: error adding symbols: file in wrong format\ncollect2: error: ld returned 1 exit status", says: 64 bits}
    - {log: "ld: skipping incompatible /usr/lib32/libcuda.so when searching for -lcuda\na.o: undefined reference to `solve()'\ncollect2: error: ld returned 1 exit status", silent: true}
