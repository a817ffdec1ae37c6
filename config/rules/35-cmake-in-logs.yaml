- area: CMake in logs
  background: >-
    When CMake's search for CUDA goes wrong, it often goes on, and fails later in words that do not name CUDA.

- id: cmake-toolkit-layout-unknown
  tool: log
  match: "^(Couldn't find CUDA library root|Unable to find (cudart library|cuda_runtime\\.h in))"
  when: {not-message: '^-- ', also-says: '^CMake Error'}
  envelope: true
  cause: CMake finds an nvcc, and not the rest of its toolkit; either that nvcc is a link or a wrapper, or the toolkit is incomplete
  cure: give the real nvcc in CMAKE_CUDA_COMPILER and the folder above its bin in CUDAToolkit_ROOT, and configure in a fresh build folder
  examples:
    - {log: "CMake Error at CMakeDetermineCUDACompiler.cmake:9 (message):\n  Couldn't find CUDA library root.", says: CUDAToolkit_ROOT}

- id: cmake-cuda-language-off
  tool: log
  match: '^_?(?P<variable>CMAKE_CUDA_(COMPILE_\w+|DEVICE_LINK_\w+|LINK_EXECUTABLE|CREATE_\w+|WHOLE_FLAG))$'
  envelope: true
  cause: a target has CUDA sources, and CMake has not set up that language; either it could not run nvcc, or enable_language(CUDA) is not called in that folder or above it
  cure: give the full path of nvcc in CMAKE_CUDA_COMPILER, in a fresh build folder; and enable CUDA in the top CMakeLists.txt
  examples:
    - {log: "Missing variable is:\nCMAKE_CUDA_COMPILE_OBJECT", says: enable_language}

- id: cmake-link-language-unknown
  tool: log
  match: 'Cannot determine link language (for target|of) "?(?P<target>[\w.+-]*\w)'
  when: {not-also-says: 'Cannot find source file|No SOURCES given'}
  envelope: true
  cause: CMake can compile none of the sources of {target}; if they are .cu files, the language CUDA is not enabled, as when nvcc was not found
  cure: put nvcc on PATH, see that the project calls enable_language(CUDA), and configure in a fresh build folder
  examples:
    - {log: 'CMake Error: Cannot determine link language for target "kernels".', says: enable_language}

- id: cmake-link-signatures-mixed
  tool: log
  match: 'The (plain|keyword) signature for target_link_libraries has already been used'
  when: {also-says: 'FindCUDA\.cmake'}
  cause: FindCUDA links with the plain form of target_link_libraries, and the project with PUBLIC or PRIVATE; CMake takes only one form
  cure: configure with -DCUDA_LINK_LIBRARIES_KEYWORD=PUBLIC
  examples:
    - {log: "The plain signature for target_link_libraries has already been used with\n* /cmake/Modules/FindCUDA.cmake:9 (target_link_libraries)", says: CUDA_LINK_LIBRARIES_KEYWORD}

- id: cmake-version-header-unread
  tool: log
  match: '^file (failed to open for reading|STRINGS file)|^(\S*/)?(?P<header>(cudnn\w*|nccl|NvInfer\w*|cuda)\.h)"?( cannot be read\.)?$'
  when:
    message: '^(.*\n){0,3}.*\b(?P<header>(cudnn\w*|nccl|NvInfer\w*|cuda)\.h)\b'
    also-says: '^file (failed to open for reading|STRINGS file)'
  cause: CMake reads the version from {header}, which is not where it looks; that library is not installed, or lies elsewhere
  cure: install its development files, or name their folder in the project's variable for it, such as CUDNN_ROOT
  examples:
    - {log: "file failed to open for reading (No such file or directory):\n\n  /usr/include/cudnn.h", says: cudnn.h}
    - {log: "file failed to open for reading (No such file or directory):\n\n  /src/VERSION", silent: true}

- id: cmake-notfound-linked
  tool: log
  match:
    - "(cannot find -l|cannot open (input )?file '|No rule to make target '|ninja: error: ')(?P<variable>[\\w:]+)-NOTFOUND"
    - '^(?P<variable>\w+_(LIBRARY|LIBRARIES|LIB|INCLUDE_DIRS?|INCLUDE_PATH)\w*)( \(ADVANCED\))?$'
  when: {also-says: '-NOTFOUND|they are set to NOTFOUND'}
  envelope: true
  cause: CMake's search for {variable} found nothing, and the project uses it all the same
  cure: install that library's development files, or give the path with -D{variable}=PATH
  examples:
    - {log: '/usr/bin/ld: cannot find -lCUDA_nvcuvid_LIBRARY-NOTFOUND', says: -DCUDA_nvcuvid_LIBRARY}

- id: cmake-target-linked-as-name
  tool: log
  match: 'cannot find -l(?P<package>\w+)::(?P<name>\w+)'
  cause: '{package}::{name} is a target of CMake, and reached the linker as a name, since find_package was not called for it here'
  cure: call find_package for it before it is linked; for CUDA::, that is find_package(CUDAToolkit), of CMake 3.17
  examples:
    - {log: '/usr/bin/ld: cannot find -lCUDA::cublas', says: CUDAToolkit}

- id: cmake-torch-not-found
  tool: log
  match: 'package configuration file provided by "(Torch|Caffe2)"|By not providing "FindTorch\.cmake"'
  cause: CMake does not know where PyTorch's CMake files are
  cure: configure with -DCMAKE_PREFIX_PATH="$(python -c 'import torch; print(torch.utils.cmake_prefix_path)')", or with libtorch's folder
  examples:
    - {log: 'Could not find a package configuration file provided by "Torch" with any of', says: cmake_prefix_path}

- id: cmake-package-unsuitable
  tool: log
  match:
    - '^Could NOT find (?P<name>\w+): Found unsuitable version "(?P<found>[\d.]+)"'
    - '^Could not find a configuration file for package "(?P<name>\w+)" that is compatible'
  when: {not-message: 'find CUDA(Toolkit)?:', also-says: '^CMake Error'}
  envelope: true
  cause: the {name} that CMake finds is not of the version that the project asks for
  cure: install that version, name its prefix in CMAKE_PREFIX_PATH, and configure in a fresh build folder
  examples:
    - {log: "CMake Error at CMakeLists.txt:9 (find_package):\nCould not find a configuration file for package \"OpenCV\" that is compatible", says: version}
    - {log: "CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find Boost: Found unsuitable version \"1.58.0\", but required is at least \"1.65\"", says: not of the version}

- id: cmake-other-package-missing
  tool: log
  match:
    - '^CMake Error at .*\((find_package|message|find_dependency)\):$'
  followed-by: '^(.*\n){0,6}?(Could NOT find |Could not find a package configuration file provided by\s"|By not providing "Find)(?P<name>[A-Za-z]\w*)'
  when: {not-message: '(NOT find |provided by\s"|"Find)CUDA', not-package: 'cmake:{name}'}
  envelope: true
  cause: the project needs the package {name}, which is not installed, or not where CMake looks
  cure: install its development files; if it is installed, name its prefix in CMAKE_PREFIX_PATH
  examples:
    - {log: "CMake Error at CMakeLists.txt:9 (find_package):\n  By not providing \"FindPangolin.cmake\" in CMAKE_MODULE_PATH", says: Pangolin}
    - {log: "CMake Warning at CMakeLists.txt:9 (find_package):\n  By not providing \"FindPangolin.cmake\" in CMAKE_MODULE_PATH", silent: true}

- id: cmake-cache-of-other-build
  tool: log
  match: 'The current CMakeCache\.txt directory .* is different|[Dd]oes not match the (generator|platform|toolset) used previously|does not match the source .* used to generate cache'
  cause: the build folder holds the cache of a configure step in another place, or with another generator
  cure: delete CMakeCache.txt and CMakeFiles, and configure again
  examples:
    - {log: 'Does not match the generator used previously: Ninja', says: CMakeCache.txt}

- id: cmake-imported-path-gone
  tool: log
  match: '^Imported target "(?P<target>[^"]+)" includes non-existent path'
  cause: the CMake files of {target} name a folder that does not exist here, such as the toolkit of the machine that built it
  cure: install what that folder should hold, or build that package again on this machine
  examples:
    - {log: 'Imported target "torch" includes non-existent path', says: does not exist}

- id: cmake-submodule-file-missing
  tool: log
  match: '^(Cannot find source file|include could not find (load|requested) file):'
  followed-by: '^\s*(?P<file>\S*(?i:third.?party|3rd.?party|extern(al)?s?|dep(s|endencies)|submodules?|vendor)/\S+)'
  cause: '{file} is absent, probably since it lies in a git submodule that was not fetched'
  cure: run `git submodule update --init --recursive`; a downloaded archive lacks submodules, so clone the project
  examples:
    - {log: "Cannot find source file:\n\n  external/gui/gui.cpp", says: submodule}
    - {log: "Cannot find source file:\n\n  src/gui.cpp", silent: true}

- id: cmake-lacks-cuda-standard
  tool: log
  match: 'requires the language dialect "CUDA(?P<standard>\d\d)"'
  when: {details: {standard-releases: '{standard}'}}
  mended-by-run: true
  cause:
    - CMake knows no flag for C++{standard} with this nvcc; either the nvcc that it found is too old (before CUDA {since}), or CMake is
    - CMake knows no flag for C++{standard} with this nvcc; either the nvcc that it found is too old, or CMake is
  cure: name a newer nvcc in CMAKE_CUDA_COMPILER, in a fresh build folder; C++17 also takes CMake 3.18, and C++20 takes 3.25.2
  examples:
    - {log: 'Target "kernels" requires the language dialect "CUDA17" , but CMake does', says: CUDA 11}

- id: cmake-imported-target-unknown
  tool: log
  match: 'links to target "(?P<package>\w+)::(?P<name>[\w+-]+)" but'
  when: {not-message: '"CUDA::'}
  envelope: true
  cause: nothing defines the target {package}::{name} here; either find_package is not called for it, or the package that was found lacks that part
  cure: install the development files of {package}, and call find_package for it, with that component, before it is linked
  examples:
    - {log: "CMake Error at CMakeLists.txt:9 (add_executable):\n  Target \"a\" links to target \"Qt5::Gui\" but the target was not found.", says: find_package}
