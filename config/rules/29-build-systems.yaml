- area: Other build systems and frameworks
  background: >-
    Cargo, Bazel, Meson, configure scripts and the large frameworks each look for the toolkit in their own way, and word
    its absence in their own way.

- id: cmake-build-tool-unusable
  tool: log
  match:
    - "^'(?P<tool>nmake|ninja|make|mingw32-make|[^']*[/\\\\]ninja[^']*)' '(-\\?|--version)'$"
    - 'unable to find a build program corresponding to "(?P<generator>[^"]+)"'
  # Without its toolchain file, CMake says so of any generator.
  when: {not-also-says: 'Could not find toolchain file'}
  cause:
    - CMake cannot run its build tool, {tool}; nvcc is not at fault
    - CMake finds no build tool for the generator {generator}; nvcc is not at fault
  cure: install that tool (pip install ninja, apt install make); on Windows, install Visual Studio's C++ build tools and use their "x64 Native Tools Command Prompt"
  examples:
    - {log: "Running\n'nmake' '-?'\nfailed with:", says: Visual Studio}

- id: cmake-no-cxx-compiler
  tool: log
  mended-by-run: true
  match: '^No CMAKE_(C|CXX)_COMPILER could be found|^The CMAKE_(C|CXX)_COMPILER:|Could not find (the )?compiler (set|specified) in (the )?environment variable (CC|CXX|CUDAHOSTCXX)'
  cause: CMake finds no C or C++ compiler; either none is installed, or CC, CXX or the cache names one that does not exist
  cure: install g++ (on Windows, Visual Studio's C++ build tools), correct or unset those variables, and configure in a fresh build folder
  examples:
    - {log: 'No CMAKE_CXX_COMPILER could be found.', says: install g++}

- id: cmake-features-unknown
  tool: log
  match: '[Nn]o known features for CXX compiler\s*"(GNU|Clang|MSVC)"|[Nn]o known features for CXX compiler$'
  envelope: true
  mended-by-run: true
  cause: CMake has not tested the C++ compiler, probably since an earlier configure step failed half-way; or this CMake is older than the compiler
  cure: delete the build folder and configure again; if that does not help, install a newer CMake
  examples:
    - {log: 'target_compile_features no known features for CXX compiler', says: delete the build folder}

- id: cmake-nvcc-is-folder
  tool: log
  match: '^(-- Check for working CUDA compiler|Compiler): (?P<path>/\S*/(cuda[-\d.]*|bin))/?( - broken)?$'
  when: {also-says: 'CUDA compiler identification is unknown|"CMakeCUDACompilerId\.cu" failed'}
  cause: CMake is given the folder {path} as its CUDA compiler
  cure: give the full path of nvcc in CUDACXX or CMAKE_CUDA_COMPILER, as in /usr/local/cuda/bin/nvcc, and configure in a fresh build folder
  examples:
    - {log: "-- The CUDA compiler identification is unknown\n-- Check for working CUDA compiler: /opt/cuda-12.1", says: folder}

- id: path-split-at-space
  tool: log
  match: '(^|[\s"''])(Toolkit[\\/]CUDA[\\/]v\d|Files[\\/]NVIDIA[''"]|''[C-H]:[\\/]Program'' is not recognized)'
  when: {not-message: 'Computing Toolkit', also-says: '(?i)error|fatal|not recognized'}
  cause: a path with spaces, such as the toolkit's, was split into several words
  cure: put that path in double quotes
  examples:
    - {log: "Toolkit/CUDA/v12.1\nCMake Error: The source directory does not exist.", says: quotes}
    - {log: "nvcc fatal   : Don't know what to do with 'Toolkit/CUDA/v12.1/lib'", says: quotes}

- id: cudnn-version-unread
  tool: log
  match: 'Found cuDNN: (ver\. |v)\?'
  when: {also-says: '(?i)cudnn.*(is required|needs|or above|version)|(requires|needs) cudnn'}
  cause: the project looks for cuDNN's version in cudnn.h, and since cuDNN 8 it is in cudnn_version.h
  cure: have its CMake file read cudnn_version.h, and see that this header was copied; or use a newer release of the project
  examples:
    - {log: "-- Found cuDNN: v?\nCMake Error: cuDNN 7 is required", says: cudnn_version.h}

- id: cmake-too-old
  tool: log
  match:
    - '^CMake (?P<needed>\d[\d.]*)(\.\.\.\S+)? or higher is required'
    - 'Could not find cmake module file: .*CMake(Determine)?CUDA|By not providing "FindCUDAToolkit\.cmake"|CUDA_STANDARD is set to invalid value'
  cause: ['the project needs CMake {needed} or newer', this CMake is too old for the way in which the project uses CUDA]
  cure: install a newer CMake (pip install cmake), and configure in a fresh build folder
  examples:
    - {log: 'CMake 3.24 or higher is required.  You are running version 3.16.3', says: '3.24'}

- id: cmake-cuda-not-enabled
  tool: log
  match:
    - 'Unknown CMake command "(?P<command>(?i:cuda_)(?i:add_\w+|compile\w*|include_directories|select_nvcc_arch_flags|wrap_srcs))"'
  cause: '{command} comes with find_package(CUDA); either that found no toolkit, or the project did not get to call it'
  cure: look above for "Could NOT find CUDA"; if it is there, put the toolkit's bin folder on PATH or set -DCUDA_TOOLKIT_ROOT_DIR, else turn on the project's CUDA option
  envelope: true
  examples:
    - {log: 'Unknown CMake command "cuda_add_library".', says: CUDA_TOOLKIT_ROOT_DIR}

- id: cmake-library-not-found
  tool: log
  match: '^(?P<variable>CUDA_(CUDART|CUDA|cuda|cudart_static)_LIBRARY|CUDA_TOOLKIT_INCLUDE)( \(ADVANCED\))?$'
  cause: CMake found nothing for {variable}; either the toolkit is not where it looks, or, for the driver's library, no driver is installed
  cure: set -DCUDA_TOOLKIT_ROOT_DIR to the folder that holds bin/nvcc, and -DCMAKE_LIBRARY_PATH to its lib64/stubs; then use a fresh build folder
  examples:
    - {log: 'CUDA_CUDA_LIBRARY (ADVANCED)', says: stubs}

- id: cmake-search-retired
  tool: log
  mended-by-run: true
  match: 'Could not find \w+ using the following names: (?P<library>\w+)'
  when: {lookup: {retired-libraries: '{library}'}}
  cause: CMake looks for lib{library}, which left the toolkit in CUDA {gone_in}; {instead}
  cure: take that library out of the project, or build with a CUDA older than {gone_in}
  examples:
    - {log: 'Could not find MARKS using the following names: nvToolsExt', says: left the toolkit}

- id: toolkit-not-found-by-build
  tool: log
  mended-by-run: true
  match:
    - '(?i)\b(could ?n.t|could not|cannot|can.t|does not|did not|unable to|failed to) (find|locate|detect) (a |an |the |any |your )?(valid |usable |working )?(nvidia )?(cuda (toolkit|install\w*|sdk|compiler|root|home|path|dir\w*)|cuda(\W*$|[.,!] ))'
    - '(?i)\b(no (nvidia )?cuda (toolkit|install\w*|sdk|compiler)s? (was |is )?(found|detected|available)|cuda( toolkit| compiler| sdk| installation)? (was |is |could )?not (be )?(found|located))'
    - '(?i)\b(CUDA_(HOME|PATH|ROOT|DIR)|CUDAHOME)\b.{0,30}(not (set|defined|found)|must be (set|defined)|is undefined)|KeyError: .CUDA_?(HOME|PATH)'
    - 'The CUDA \w+ path could not be located in|Dependency "cuda" not found|Could not find any cuda\.h matching'
  when: {at-point-of-failure: true, not-message: '^-- |(?i:warning)'}
  cause: the build finds no CUDA toolkit; either none is installed (a driver alone has no nvcc), or it is not where the build looks, or it is incomplete
  cure: if `nvcc --version` fails, install the CUDA toolkit and put its bin folder on PATH; then set CUDA_HOME and CUDA_PATH to the folder above bin
  examples:
    - {log: "thread 'main' panicked at 'Cannot find the CUDA toolkit', build.rs:9:5", says: CUDA_PATH}
    - {log: "CUDA not found, so the kernels are left out\ncc -c a.c\na.c:1:2: error: expected ';'", silent: true}

- id: configure-finds-no-toolkit
  tool: log
  match:
    - '(?i)^(configure: error|error):.*\b(cuda\w*|nvcc|cudart|libnpp|cublas)\b.*(not|n.t) (be )?(found|find|available|usable|work)'
    - '(?i)^(configure: error|error):.*((cannot|could not|n.t|unable to) (find|locate)|failed checking for|missing|no) (the |lib)?(cuda|nvcc)(rt|\.h|_runtime\.h)?\b'
    - '(?i)^checking (for )?cuda\b.*\.\.\. ?cuda not (supported|found)'
  when: {not-message: '(?i)device|gpu|driver|\.cu\b|symbol|module|No such file|distribution|version|nvidia/cuda', not-also-says: '\.\w+(\(\d+\)|:\d+:\d+): error|undefined reference'}
  cause: the configure step finds no usable CUDA toolkit; either it is not where the script looks, or its test compile fails
  cure: name the folder that holds bin/nvcc (often with --with-cuda= or CUDA_PATH), and put that bin on PATH; if this stays, config.log has the test's error
  examples:
    - {log: 'configure: error: CUDA was requested, but cannot be found', says: config.log}
    - {log: "checking for cuda... cuda not found\na.cpp:3:1: error: expected a name", silent: true}

- id: bazel-finds-no-toolkit
  tool: log
  match: "Cuda Configuration Error|no such package '@+local_config_cuda//|fetch of repository 'local_config_cuda'"
  envelope: true
  cause: Bazel's search for the CUDA toolkit and cuDNN has failed
  cure: run the project's ./configure again with their folders and versions, after `bazel clean --expunge`
  examples:
    - {log: "ERROR: no such package '@local_config_cuda//cuda'", says: ./configure}

- id: setuptools-lacks-nvcc
  tool: log
  match: "unknown file type '\\.cu'|Don't know how to compile \\S+\\.cu\\b|'MSVCCompiler' object has no attribute 'compiler_so'"
  cause: setuptools cannot compile .cu files by itself, and the hook of setup.py for nvcc is not active here, as on Windows or with a CPU-only PyTorch
  cure: give setup() PyTorch's BuildExtension as its build_ext, with a CUDA build of PyTorch; a hook that is written for Linux works in WSL
  examples:
    - {log: "error: unknown file type '.cu' (from 'k.cu')", says: BuildExtension}

- id: windows-line-ends
  tool: log
  match: "^: (command )?not found|^' is not defined for option|\\$'\\\\r': command not found|\\^M: bad interpreter|env: .\\w+\\\\r.: No such file|Illegal character '\\\\r'"
  when: {also-says: '(?i:nvcc|cuda)|is not defined for option|\.cu\b'}
  cause: the project's scripts have Windows line ends, which break their commands
  cure: convert them with dos2unix, or clone again after git config core.autocrlf false
  examples:
    - {log: "build.sh: line 2: $'\\r': command not found\nnvcc -c k.cu", says: dos2unix}

- id: nvcc-variable-empty
  tool: log
  match: '^\S+\.cu: (line )?\d+: .*(not found|[Ss]yntax error)|^(\S*make(\[\d+\])?|\S*sh(: (line )?\d+)?): (execvp: )?\S+\.cu: Permission denied'
  cause: the shell ran a .cu file as a command, so the variable that should name nvcc is empty
  cure: put the toolkit's bin folder on PATH and configure again, or pass its nvcc, as in `make NVCC=/usr/local/cuda/bin/nvcc`
  examples:
    - {log: 'k.cu: line 3: __global__: command not found', says: NVCC=}

- id: finder-file-compiled
  tool: log
  match:
    - '(?i:error).*[_/](?P<file>\._\w+\.(cu|cpp|cc))\b'
    - '(^|/)(?P<file>\._\w+\.(cu|cpp|cc))[(:]\d+\S* error'
  cause: '{file} is no source but a file of macOS attributes, which the build takes in with a wildcard'
  cure: delete those files with `find . -name '._*' -delete`, and configure again
  examples:
    - {log: 'src/._k.cu(1): error: unrecognized token', says: macOS}

- id: submodule-absent
  tool: log
  match:
    - 'The source directory\s+(?P<folder>\S*(third.?party|3rd.?party|extern\w*|dep\w*|submodules?|vendor)/\S+)\s+does not contain a CMakeLists\.txt'
    - 'add_subdirectory given source "(?P<folder>\S*(third.?party|3rd.?party|extern\w*|dep\w*|submodules?|vendor)/[^"]+)" which is not an existing'
  cause: '{folder} is empty or absent, probably since it is a git submodule that was not fetched'
  cure: run `git submodule update --init --recursive`; an archive from GitHub lacks submodules, so clone instead
  examples:
    - {log: 'add_subdirectory given source "third_party/gain" which is not an existing directory.', says: git submodule}
    - {log: 'add_subdirectory given source "tools" which is not an existing directory.', silent: true}

- id: bundled-header-missing
  tool: log
  match: "error( C1083)?: (Cannot open include file: )?'?(?P<header>(?P<library>glm|cutlass|cute|fmt|spdlog|nlohmann|gtest|benchmark|nvbench|dmlc|dlpack|tvm|mshadow|moderngpu|parallel_hashmap|tiny-cuda-nn|stb_image|imgui|nanobind|absl|yaml-cpp|cereal|cxxopts|cudnn_frontend|rmm|raft|cuco)(/[\\w/.-]+|\\.h|\\.hpp))'?(: No such file| file not found)"
  when: {not-message: '[ \x27](benchmark|fmt|cute|raft)\.h'}
  cause: '{header} belongs to the library {library}; either that is a git submodule that was not fetched, or it is not installed, or not on the include path'
  cure: run `git submodule update --init --recursive`; if the project does not bundle {library}, install it and add its folder with -I
  examples:
    - {log: 'k.cu:2:10: fatal error: fmt/core.h: No such file or directory', says: git submodule}
    - {log: 'k.cu:1:10: fatal error: benchmark.h: No such file or directory', silent: true}

- id: codec-headers-missing
  tool: log
  match: 'dependencies are satisfied: .*\bffnvcodec|ERROR: (nvenc|nvdec|cuvid|ffnvcodec) requested,? but not found|ffnvcodec/\w+\.h: No such file'
  cause: pkg-config does not find NVIDIA's codec headers (ffnvcodec), or finds a release that this FFmpeg does not take
  cure: install the branch of nv-codec-headers that fits this FFmpeg and your driver, and add its lib/pkgconfig to PKG_CONFIG_PATH
  examples:
    - {log: 'ERROR: nvdec requested, but not all dependencies are satisfied: ffnvcodec', says: PKG_CONFIG_PATH}

- id: pkg-config-finds-none
  tool: log
  match:
    - 'ERROR: (?P<name>[\w.+-]+)( [<>=]+ \S+)? not found using pkg-config'
    - "^No package '(?P<name>[^']+)' found"
    - "^Package '(?P<name>[^']+)',( required by '.*',)? not found"
  when: {not-also-says: '\d\)?: (fatal )?error'}
  envelope: true
  cause: pkg-config does not find {name}; either it is not installed or has another name, or a test link with it fails
  cure: install its development package, and add the folder of its .pc file to PKG_CONFIG_PATH; `pkg-config --list-all` shows the names
  examples:
    - {log: "No package 'gain' found\nmake: *** [Makefile:4: all] Error 1", says: PKG_CONFIG_PATH}

- id: test-compile-fails
  tool: log
  match: '(?i)(failed|unable|not able) to compile a (simple|test|trivial) CUDA program|(nvcc|CUDA compiler) (does not work|does not seem to (work|be functional)|cannot compile|is not working)|cuda (verification|compiler (check|test)) failed'
  envelope: true
  cause: the build's test compile with nvcc fails, most often because the host compiler is too new for the toolkit, or parts of two toolkits are mixed
  cure: run `nvmend doctor`, which makes such a compile and shows its error
  examples:
    - {log: 'error: unable to compile a test CUDA program', says: nvmend doctor}
    - {log: "The CUDA compiler does not seem to work.", says: nvmend doctor}

- id: old-sdk-missing
  tool: log
  match:
    - '\b(?P<file>common/common\w*\.mk|findcudalib\.mk|findgllib\.mk): No such file'
    - 'cannot find -l(?P<file>(cutil|shrutil)(D|32|64|_\w+)?)\b'
  cause: the build needs {file} of NVIDIA's old SDK or samples, and probably expects to lie inside their folder
  cure: build it inside the samples of the CUDA release that it was written for, or compile its sources with nvcc directly
  examples:
    - {log: 'Makefile:9: ../common/common.mk: No such file or directory', says: nvcc directly}

- id: lua-torch-differs
  tool: log
  match: '(luarocks|/cu(nn|torch)/lib/)\S*[(:]\d+\S*: (fatal )?error: (identifier "TH\w+" is undefined|implicit declaration of function .TH|TH\S+: No such file)'
  cause: this Lua Torch package is written for another version of torch and cutorch than the one installed
  cure: run `luarocks install torch` and `luarocks install cutorch`, then install it again
  examples:
    - {log: '/tmp/luarocks_ops/k.cu(4): error: identifier "THCudaTensor_fold" is undefined', says: cutorch}

- id: target-below-project
  tool: log
  match: '(?i)(requires?|needs?) (a GPU with |at least )?(CC|compute capability|sm_?) ?(>= ?)?(?P<needed>\d+(\.\d)?)( or (higher|newer|later|above|greater)|\+)'
  when: {at-point-of-failure: true, not-message: '^-- |(?i:warning)'}
  cause: the project needs compute capability {needed} or higher, and one of the build's targets, or the GPU, is lower
  cure: name only targets that are high enough (CMAKE_CUDA_ARCHITECTURES, CUDA_ARCH_BIN or TORCH_CUDA_ARCH_LIST), if your GPU is that new
  examples:
    - {log: 'Error: this module requires compute capability 7.0 or higher', says: '7.0'}

- id: cuda-home-is-none
  tool: log
  mended-by-run: true
  match: '(?i)(cuda_dir|cuda_home|cuda_path|cuda_root)\b.*[+,] *["'']/?bin'
  followed-by: "^([\\^~ ]*\\n)?(.*\\n){0,4}TypeError: .*NoneType"
  cause: the build script has no folder for the CUDA toolkit; either none is installed, or this PyTorch is a CPU-only build
  cure: install the CUDA toolkit and export CUDA_HOME=/usr/local/cuda; check that torch.version.cuda is not None
  examples:
    - {log: "run([cuda_home + '/bin/nvcc'])\nTypeError: unsupported operand type(s) for +: 'NoneType' and 'str'", says: CUDA_HOME}

- id: gpu-not-detected
  tool: log
  match:
    - "(?i)(`|')?nvidia-smi(`|')? failed|failed to (run|execute) .?nvidia-smi|No such file or directory: 'nvidia-smi'"
    - '(?i)(could not|cannot|unable to|failed to) (detect|determine|get) (the )?(cuda |gpu )?(compute.cap|cuda arch|gpu arch)'
  when: {at-point-of-failure: true, not-message: '^-- |(?i:warning)'}
  cause: the build asks the machine for its GPU, and none is visible, as in docker build
  cure: name the target yourself; the variable is often CUDA_COMPUTE_CAP (80), CUDAARCHS (80) or TORCH_CUDA_ARCH_LIST (8.0)
  examples:
    - {log: 'Error: failed to run `nvidia-smi`', says: CUDA_COMPUTE_CAP}

- id: cudnn-not-found-by-build
  tool: log
  match:
    - '(?i)\b(could not|cannot|can.t|unable to|failed to) (find|locate) (any |the )?(lib)?(cudnn|nccl)\b'
    - '(?i)\b(cudnn|nccl)( library| headers?)? (was |is )?not found|backend requires cudnn'
  when: {at-point-of-failure: true, not-message: '^-- |(?i:warning)'}
  cause: the build finds no cuDNN or NCCL; they are not part of the CUDA toolkit, and are either not installed, or not where it looks
  cure: install the development package (libcudnn9-dev-cuda-12, libnccl-dev), or name its folder, often in CUDNN_ROOT or NCCL_ROOT
  examples:
    - {log: "CMake Error at CMakeLists.txt:9 (message):\n  cuDNN not found", says: CUDNN_ROOT}

- id: opencv-contrib-missing
  tool: log
  match: "OpenCV requires enabled 'cudev' module"
  cause: OpenCV's CUDA modules are in a second repository, opencv_contrib, which the build was not given
  cure: clone opencv_contrib at the same tag, and configure with -DOPENCV_EXTRA_MODULES_PATH=opencv_contrib/modules
  examples:
    - {log: "CUDA: OpenCV requires enabled 'cudev' module", says: OPENCV_EXTRA_MODULES_PATH}

- id: opencv-without-cuda
  tool: log
  match:
    - "(?P<header>opencv2/(cuda\\w+|(?P<old_module>gpu)/gpu|cudev\\S*)\\.hpp)'?(: No such file| file not found)"
    - 'undefined reference to .cv::(cudacodec::|(cuda|gpu)::(\w*(OpticalFlow|Stereo)\w*|create[A-Z]\w+|resize|cvtColor|split|merge|remap|warp\w+|threshold)\b)'
    - 'The library is compiled without (CUDA|GPU) support'
  cause:
    - '{header} is not found; either OpenCV is release 3 or newer, which replaced the module {old_module} by cuda modules, or it is not on the include path'
    - OpenCV's CUDA modules are not found; either this OpenCV lacks them, as those of distributions and PyPI do, or the build does not name their folder or libraries
  cure:
    - build against an OpenCV 2.4 that was made with -DWITH_CUDA=ON, or port cv::{old_module} to cv::cuda
    - link the opencv_cuda libraries; if the installed OpenCV has none, build it with -DWITH_CUDA=ON and -DOPENCV_EXTRA_MODULES_PATH=opencv_contrib/modules, and name it in OpenCV_DIR
  examples:
    - {log: 'a.cpp:3:10: fatal error: opencv2/cudaarithm.hpp: No such file or directory', says: WITH_CUDA}
    - {log: "a.cpp:(.text+0x1): undefined reference to `cv::cuda::resize(int)'", says: WITH_CUDA}
    - {log: "a.cpp:2:10: fatal error: opencv2/gpu/gpu.hpp: No such file or directory", says: release 3 or newer}

- id: opencv-cuda-version
  tool: log
  match: 'OpenCV static library was compiled with CUDA (?P<wanted>[\d.]+) support'
  cause: the installed OpenCV was built with CUDA {wanted}, and takes no other
  cure: set -DCUDA_TOOLKIT_ROOT_DIR to that toolkit, or build OpenCV again with yours
  examples:
    - {log: 'OpenCV static library was compiled with CUDA 11.4 support.', says: CUDA 11.4}

- id: torch-has-no-cuda-parts
  tool: log
  match:
    - "cuda_cmake_macros\\.h'?(: No such file| file not found)"
    - "cannot find -l(?P<name>torch_cuda\\w*|c10_cuda)\\b|cannot open input file '(c10|torch)_cuda\\w*\\.lib'"
  cause:
    - the linker finds no lib{name}; either this PyTorch is a CPU-only build, or its release has no such library, or torch/lib is not on the library path
    - this PyTorch is a CPU-only build, and the extension has CUDA code
  cure: if torch.version.cuda is None, install a CUDA build of PyTorch, and build from clean; else compare the link's -l and -L with torch/lib
  examples:
    - {log: '/usr/bin/ld: cannot find -lc10_cuda', says: CPU-only}

- id: torch-cmake-no-toolkit
  tool: log
  match: 'Your installed (Caffe2|PyTorch) version uses (CUDA|cuDNN) but I cannot find'
  cause: this libtorch is built for CUDA, and CMake finds no CUDA toolkit or no cuDNN
  cure: put the toolkit's bin folder on PATH, or set -DCUDA_TOOLKIT_ROOT_DIR (and CUDNN_ROOT); then configure in a fresh build folder
  examples:
    - {log: 'Your installed Caffe2 version uses CUDA but I cannot find the CUDA libraries.', says: CUDA_TOOLKIT_ROOT_DIR}

- id: torch-interface-differs
  tool: log
  match:
    - 'error: (namespace|class) "(?P<scope>(at|c10|torch)(::\w+)*)" has no member (class )?"(?P<name>\w+)"'
    - "error( C2039)?: '(?P<name>\\w+)':? (is not a member of|in namespace) '(?P<scope>(at|c10|torch)(::\\w+)*)'"
    - "error: '(const )?(class|struct) (?P<scope>(at|c10|torch)::[\\w:]+)'.* has no member named '(?P<name>\\w+)'"
    - "error: no (member|type) named '(?P<name>\\w+)' in (namespace )?'(?P<scope>(at|c10|torch)(::\\w+)*)'"
  cause: this PyTorch's {scope} has no {name}; either the extension is written for another release of PyTorch, or it lacks an include
  cure: search PyTorch's include folder for the name; if it is there, include that header, else install the PyTorch release that the project names
  examples:
    - {log: 'k.cu(9): error: namespace "at" has no member "Float8_e4m3fn"', says: another release}

- id: torch-struct-opaque
  tool: log
  match: "error: .*incomplete type '(struct )?(?P<name>TH\\w*(Tensor|Storage))\\b"
  cause: the extension reads the fields of {name}, which PyTorch has hidden since 0.4.1 and has since removed
  cure: port it to ATen's at::Tensor, or use the PyTorch release that the project names
  examples:
    - {log: "op.c:9:4: error: dereferencing pointer to incomplete type 'THCudaTensor'", says: ATen}

- id: tensorrt-not-linked
  tool: log
  match: '(undefined reference to .|unresolved external symbol )(?P<symbol>initLibNvInferPlugins|nvinfer1::plugin::create\w+|nv(caffeparser1|uffparser|onnxparser)::\w+|createInfer\w+_INTERNAL|createNv\w+Parser_INTERNAL|getPluginRegistry|getInferLibVersion)\b'
  cause: the link lacks {symbol} of TensorRT; either its library is left out, or is of another release than the headers
  cure: put -lnvinfer, -lnvinfer_plugin or -lnvonnxparser after the objects, from the TensorRT whose headers are used
  examples:
    - {log: "a.cpp:(.text+0x1): undefined reference to `createInferRuntime_INTERNAL'", says: -lnvinfer}
    - {log: "a.cpp:(.text+0x1): undefined reference to `nvinfer1::plugin::createBlurPlugin(float)'", says: TensorRT}

- id: torch-header-missing
  tool: log
  match: "error( C1083)?: (Cannot open include file: )?'?(?P<header>(ATen|c10|torch)/[\\w/.]+)'?(: No such file| file not found)"
  cause: "{header} is not found; either PyTorch's include folder is not on the include path, or this release of PyTorch lacks that header"
  cure: look for it under site-packages/torch/include; if it is there, build through torch.utils.cpp_extension, else install the PyTorch release that the project names
  examples:
    - {log: 'k.cu:2:10: fatal error: ATen/cuda/Atomic.cuh: No such file or directory', says: release}

- id: torch-headers-unreadable
  tool: log
  match:
    - 'error: (member "(torch|c10|at|caffe2)::.*" may not be initialized|invalid static_cast from type .const torch::OrderedDict)'
    - '[/\\]torch[/\\](lib[/\\])?include[/\\]\S+\(\d+\): error: (member ".*" may not be initialized|a member with an in-class initializer|too few arguments for template template|expected (a "|an )|invalid redeclaration|more than one operator)'
    - '[/\\]torch[/\\](lib[/\\])?include[/\\]\S+:\d+:\d+: error: (expected (primary-expression|.;.) before|need .typename. before|wrong number of template arguments)'
    - "[/\\\\]torch[/\\\\]include[/\\\\]\\S+\\(\\d+\\): error C(2872|2059|2143|2039|3203|2975|2244|2993|2988|3855)"
  cause: PyTorch's own headers do not compile here; either this nvcc and host compiler do not fit this PyTorch, or the build names too old a C++ standard
  cure: if the command has -std=c++14 or older, raise it to c++17; else use the toolkit that torch.version.cuda names and a host compiler of its time, or another PyTorch release
  examples:
    - {log: '/env/torch/include/c10/util/Pack.h(20): error: expected an identifier', says: torch.version.cuda}

- id: tensorflow-header-missing
  tool: log
  match: "error( C1083)?: (Cannot open include file: )?'?(?P<header>tensorflow/[\\w/.]+|nsync_cv\\.h|(third_party/gpus/)?cuda/(include/\\w+|cuda_config)\\.h)'?(: No such file| file not found)"
  cause: "{header} is not found; either the build lacks TensorFlow's include folders, or it is written for another release of TensorFlow"
  cure: pass the flags of tf.sysconfig.get_compile_flags(); for a header under cuda/include, add a folder with -I in which that path leads to the toolkit's headers
  examples:
    - {log: 'a.h:4:10: fatal error: third_party/gpus/cuda/include/cuda_fp16.h: No such file or directory', says: get_compile_flags}

- id: tensorflow-not-linked
  tool: log
  match: 'cannot find -l:?(lib)?tensorflow_framework|undefined symbol: _ZN?K?(T[IV]N)?10tensorflow'
  cause: the op is not linked with this TensorFlow's library, or was compiled for another release or another C++ ABI setting
  cure: rebuild with the flags of tf.sysconfig.get_compile_flags() and get_link_flags(), in place of the script's own -l and -D_GLIBCXX_USE_CXX11_ABI
  examples:
    - {log: '/usr/bin/ld: cannot find -ltensorflow_framework', says: get_link_flags}

- id: abseil-needs-ndebug
  tool: log
  match: 'absl/strings/string_view\.h\(\d+\): error: constexpr function return is non-constant'
  cause: this nvcc cannot read an assertion in Abseil's string_view.h
  cure: add -DNDEBUG to nvcc's flags
  examples:
    - {log: 'absl/strings/string_view.h(9): error: constexpr function return is non-constant', says: -DNDEBUG}

- id: tensorrt-interface-differs
  tool: log
  match:
    - "error: '(class|struct) nvinfer1::[\\w:]+'.* has no member named '(?P<name>\\w+)'"
    - "error( C2039)?: '(?P<name>\\w+)':? (is not a member of|in namespace) 'nvinfer1"
    - 'error: (class|namespace|enum) "nvinfer1[\w:]*" has no member "(?P<name>\w+)"'
    - "error: looser (exception specification|throw specifier).*nvinfer1|overridden virtual function .*nvinfer1.* exception specification"
    - 'error: (identifier )?["''](?P<name>IPluginV[23]\w*|IPluginCreator\w*|(Dynamic)?PluginTensorDesc|IBuilderConfig|IOptimizationProfile|IPluginFactory|DimsN?CHW|NetworkDefinitionCreationFlag|MemoryPoolType)["''] (is undefined|was not declared|has not been declared|does not name)'
  cause: ['this TensorRT has no {name}, so the project is written for another release of it', the project is written for a TensorRT before 8]
  cure: install the major version of TensorRT that the project names (NvInferVersion.h shows yours), or use a release of the project for yours
  examples:
    - {log: "a.cpp:9:9: error: 'class nvinfer1::ICudaEngine' has no member named 'destroy'", says: TensorRT}

- id: kokkos-needs-target
  tool: log
  match: 'CUDA enabled but no NVIDIA GPU architecture currently enabled'
  cause: Kokkos has no GPU target, and sees no GPU to take one from
  cure: name your GPU, as in -DKokkos_ARCH_AMPERE80=ON
  examples:
    - {log: 'CUDA enabled but no NVIDIA GPU architecture currently enabled.', says: Kokkos_ARCH}

- id: cuda-header-not-included
  tool: log
  match:
    - "error( C\\d+)?: (unknown type name |use of undeclared identifier )?'(?P<name>cuda(Stream_t|Error_t|Event_t|Success|Malloc|Free|Memcpy|DeviceSynchronize|GetErrorString|GetLastError|SetDevice|DeviceProp)|(float|double|u?int|u?char)[234])'( (was not declared|has not been declared|does not name a type)|:? undeclared|$)"
  when: {not-also-says: 'No such file|file not found'}
  cause: a C or C++ file uses {name} without cuda_runtime.h; either the include is missing, or the build has CUDA turned off and this code is not guarded
  cure: if the build should have CUDA, see that it found the toolkit, and include <cuda_runtime.h> there; else leave that code out
  examples:
    - {log: "a.cpp:9:3: error: 'cudaStream_t' does not name a type", says: cuda_runtime.h}
