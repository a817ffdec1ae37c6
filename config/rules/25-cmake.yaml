- area: CMake
  background: >-
    CMake compiles a test file to identify nvcc, and wraps whatever goes wrong in a message of its own; the real error
    is further down, indented, or in the logs under CMakeFiles. It also caches the compiler that it found, so a cure
    by hand takes a fresh build folder. `nvmend run` configures again, and keeps the settings in the cache.

- id: cmake-nvcc-stale
  tool: cmake
  match:
    - '^The CMAKE_CUDA_COMPILER:|"CMakeCUDACompilerId\.cu" failed|No CMAKE_CUDA_COMPILER could be found'
    - 'Could NOT find CUDA(Toolkit)?\b|Could not find .?nvcc|Failed to find nvcc|Specify CUDA_TOOLKIT_ROOT_DIR'
    - 'Couldn.t find CUDA library root|The CUDA compiler identification is unknown'
    - '^CUDA_(CUDART_LIBRARY|TOOLKIT_INCLUDE)\b|Imported target "CUDA::\w+" includes non-existent path'
  when: {gone-path: toolkit}
  cause: ['{variable} is {value}, which does not exist', 'CMake is given {value}, which does not exist']
  remedy: [{replace-gone-paths: toolkit}, forget-cuda-toolkit]
  grade: safe
  cure: ['take that path out of the build, or replace it with {toolkit_root}', install the CUDA toolkit]
  in-logs:
    match:
      - 'compiler identification source file "CMakeCUDACompilerId\.cu" failed'
      - '^The CMAKE_CUDA_COMPILER:'
    followed-by: '(?m)^(No such file or directory|Permission denied)$|is not a full path'
    when: {not-also-says: 'Compiler: CMAKE_CUDA_COMPILER-NOTFOUND'}
    cause: CMAKE_CUDA_COMPILER names an nvcc that does not exist, or a folder
    cure: give the full path, as in CUDACXX=/usr/local/cuda/bin/nvcc, and configure in a fresh build folder
  fetch: {what: toolkit}
  examples:
    - log: |
        Compiling the CUDA compiler identification source file "CMakeCUDACompilerId.cu" failed.
        The output was:
        No such file or directory
      says: CUDACXX
    - {args: [-DCMAKE_CUDA_COMPILER=/old/bin/nvcc, .], output: 'The CMAKE_CUDA_COMPILER:', changes: takes CUDA 12.1}
    - {args: [.], files: {Makefile: 'set(CUDA_TOOLKIT_ROOT_DIR "/old")'}, output: 'Could NOT find CUDA (missing: CUDA_INCLUDE_DIRS)', changes: takes CUDA 12.1}
    - args: [.]
      files: {Makefile: 'set(V 9) set(ROOT "/old-${V}") set(CMAKE_CUDA_COMPILER ${ROOT}/bin/nvcc)'}
      output: '-- The CUDA compiler identification is unknown'
      changes: takes CUDA 12.1

- id: cmake-compiler-stale
  tool: cmake
  match:
    - '^The CMAKE_C(XX)?_COMPILER:|Could not find (the )?compiler (set|specified) in|"CMakeCUDACompilerId\.cu" failed'
  when: {gone-path: compiler}
  cause: '{variable} is {value}, which does not exist'
  remedy: [{replace-gone-paths: compiler}, forget-cmake-compilers]
  grade: safe
  cure: name a compiler that is installed in {variable}, or leave it unset
  examples:
    - {args: [-DCMAKE_CXX_COMPILER=/usr/bin/g++-5, .], output: 'The CMAKE_CXX_COMPILER:', changes: takes GCC 12}
    - {args: [-DCMAKE_CXX_COMPILER=/opt/aarch64-linux-gnu-g++, .], output: 'The CMAKE_CXX_COMPILER:', silent: true}

- id: cmake-tree-half-made
  tool: cmake
  match: '^CMake Error'
  when: {cmake-tree-half-made: true}
  tentative: true
  cause: an earlier configure step failed, and left the build tree with a compiler that it had not tested
  remedy: [forget-cmake-compilers]
  grade: safe
  changed: had CMake look at the compilers afresh; the settings in its cache are kept
  cure: after a configure step has failed, run the next one with --fresh and all your -D options
  examples:
    - args: [-Bb]
      files: &untested {b/CMakeFiles/*/CMake*Compiler.cmake: 'set(CMAKE_CXX_ABI_COMPILED )'}
      output: 'CMake Error at CMakeLists.txt:5 (target_compile_features):'
      changes: afresh
    - {args: [-Bb], files: *untested, output: "-- The CXX compiler identification is GNU 12.2.0\nCMake Error at a:5", silent: true}

- id: cmake-other-nvcc
  tool: log
  match: '^Compiler: /usr/bin/nvcc'
  when: {also-says: '/cuda-(?P<version>\d+\.\d)'}
  envelope: true
  cause: CMake ran the distribution's /usr/bin/nvcc, while the build names another toolkit, CUDA {version}
  cure: set CUDACXX and CUDA_HOME to that one toolkit, and configure in a fresh build folder
  examples:
    - {log: "-- Found CUDAToolkit: /usr/local/cuda-12.3/include\nCompiler: /usr/bin/nvcc", says: one toolkit}

- id: cmake-no-nvcc
  tool: cmake
  in-logs: true
  match:
    - 'No CMAKE_CUDA_COMPILER could be found|Failed to find nvcc|Compiler: CMAKE_CUDA_COMPILER-NOTFOUND'
    - 'Specify CUDA_TOOLKIT_ROOT_DIR|^Could not find .?nvcc\b.*please set CUDAToolkit_ROOT|^CUDA Toolkit not found'
    - 'Could not find (the )?compiler (set|specified) in (the )?environment variable CUDACXX'
    - 'Could NOT find CUDA(Toolkit)? \(missing:[^)]*(ROOT_DIR|NVCC_EXECUTABLE|BIN_DIR)'
  when: {not-gone-path: toolkit}
  cause: CMake finds no nvcc; the CUDA toolkit is not installed, or not on PATH
  remedy: [put-nvcc-on-path, forget-cuda-toolkit]
  grade: safe
  lasting-cure: export {assignments}
  cure: >-
    export PATH=/usr/local/cuda/bin:$PATH, or give the full path in CUDACXX (find_package(CUDA) reads
    -DCUDA_TOOLKIT_ROOT_DIR instead); then configure in a fresh build folder
  fetch: {what: toolkit}
  examples:
    - {log: 'No CMAKE_CUDA_COMPILER could be found.', says: CUDACXX}
    - {log: 'CMake Error: CMAKE_CUDA_COMPILER not set, after EnableLanguage', silent: true}
    - {args: [.], env: [PATH=/usr/bin], output: Specify CUDA_TOOLKIT_ROOT_DIR, changes: put CUDA 12.1 (/cuda) on PATH}

- id: cmake-toolkit-incomplete
  tool: log
  match: 'Could NOT find CUDA(Toolkit)? \(missing: *(?P<parts>(CUDA\w*_(INCLUDE_DIR\w*|CUDART\w*) ?)+)\)'
  cause: CMake finds nvcc but not {parts}; it is given the wrong folder, or the toolkit lacks its run-time part
  cure: >-
    name the folder that holds bin/nvcc in CUDA_TOOLKIT_ROOT_DIR and CUDAToolkit_ROOT, or install the toolkit whole (in
    conda, cuda-cudart-dev); then configure in a fresh build folder
  mended-by-run: true
  examples:
    - {log: 'Could NOT find CUDA (missing: CUDA_CUDART_LIBRARY) (found version "12.1")', says: finds nvcc but not}

- id: cmake-findcuda-removed
  tool: cmake
  match:
    - 'By not providing "FindCUDA\.cmake"|No "FindCUDA\.cmake" found|FindCUDA module has been removed|^FindCUDA$'
  in-logs: true
  cause: &findcuda-hidden the project asks for the policies of CMake 3.27 or newer, and CMP0146 hides FindCUDA, which it uses
  remedy: [&findcuda-hook {add-cmake-hook: {name: findcuda}}]
  grade: safe
  changed: &findcuda-back the build tree loads CMake's own FindCUDA all the same
  cure: &findcuda-cure write cmake_policy(SET CMP0146 OLD) before find_package(CUDA), or move to enable_language(CUDA)
  examples:
    - {log: 'By not providing "FindCUDA.cmake" in CMAKE_MODULE_PATH this project has', says: CMP0146}
    - {args: [.], output: 'By not providing "FindCUDA.cmake" in CMAKE_MODULE_PATH', changes: own FindCUDA}

# With QUIET, only the cache shows that the project has asked.
- id: cmake-findcuda-removed-quietly
  tool: cmake
  match: '^CMake Error'
  when: {cmake-cache: '^CUDA_DIR=CUDA_DIR-NOTFOUND$', not-also-says: 'FindCUDA\.cmake"'}
  tentative: true
  cause: *findcuda-hidden
  remedy: [*findcuda-hook]
  grade: safe
  changed: *findcuda-back
  cure: *findcuda-cure
  examples:
    - {args: [.], files: {CMakeCache.txt: 'CUDA_DIR:PATH=CUDA_DIR-NOTFOUND'}, output: &any-error 'CMake Error at a:4', changes: own FindCUDA}
    - {args: [.], output: *any-error, silent: true}

# Some releases of CMake go on without a compiler, and fail at the next step.
- id: cmake-no-nvcc-unsaid
  tool: cmake
  match: 'Failed to detect a default CUDA architecture'
  when: {cmake-cache: '^CMAKE_CUDA_COMPILER=.*NOTFOUND$'}
  cause: CMake finds no nvcc; the CUDA toolkit is not installed, or not on PATH
  remedy: [put-nvcc-on-path, forget-cuda-toolkit]
  grade: safe
  lasting-cure: export {assignments}
  cure: install the CUDA toolkit, and put its bin folder on PATH
  fetch: {what: toolkit}
  examples:
    - args: [.]
      files: {CMakeCache.txt: 'CMAKE_CUDA_COMPILER:FILEPATH=CMAKE_CUDA_COMPILER-NOTFOUND'}
      output: Failed to detect a default CUDA architecture.
      says: finds no nvcc
    - {args: [.], output: Failed to detect a default CUDA architecture., silent: true}

- id: cmake-findcuda-stale
  tool: cmake
  match:
    - '^(?P<variable>\w+)( \(ADVANCED\))?$'
    - 'Could not find (?P<variable>\w+) using the following names'
    - '\(missing: *(?P<variable>\w+)'
    - '\b(?P<variable>\w+)-NOTFOUND'
  when:
    known: '{toolkit}'
    also-says: 'set to NOTFOUND|using the following names|\(missing:|-NOTFOUND'
    searched-library: '{variable}'
    lookup: {retired-libraries: '{library}'}
    not-toolkit-library: 'lib{library}.*'
    not-toolkit-below: '{gone_in}'
  cause: CMake looks for lib{library}, which left the toolkit in CUDA {gone_in}; {instead}
  remedy: [{supply-cmake-library: {name: '{library}', as: '{variable}'}}]
  grade: safe
  changed: '{variable} stands for the successors of that library, if it has any, and else for an empty one'
  cure: take {variable} out of the link; if the project carries its own FindCUDA.cmake, delete that
  in-logs:
    match: '^CUDA_(?P<library>cublas_device|nppi|nppicom|nvgraph)_LIBRARY\b( \(ADVANCED\)|.*NOTFOUND)'
    when: {}
    cause: an old FindCUDA asks for the library {library}, which was removed from the toolkit
    cure: upgrade CMake (pip install cmake); if the project carries its own FindCUDA.cmake, use a newer release of it
  examples:
    - {log: 'CUDA_cublas_device_LIBRARY (ADVANCED)', says: upgrade CMake}
    - {args: [.], output: "but they are set to NOTFOUND.\nCUDA_nppi_LIBRARY (ADVANCED)", changes: CUDA_nppi_LIBRARY stands for}
    - args: [.]
      toolkit: '13.0'
      files: {Makefile: 'find_library(MARKS NAMES nvToolsExt REQUIRED)'}
      output: 'Could not find MARKS using the following names: nvToolsExt'
      changes: MARKS stands for
    - {args: [.], output: "but they are set to NOTFOUND.\nCUDA_mine_LIBRARY (ADVANCED)", silent: true}

# The project's own words, where the rule above has CMake's.
- id: cmake-library-retired
  tool: cmake
  match: '(?i)\b(not|no|cannot|missing|required?|requires|needs?|needed|failed|unable)\b|n.t\b'
  when:
    known: '{toolkit}'
    not-message: '^-- |using the following names|\(missing:|-NOTFOUND'
    in-cmake-warning: false
    failed-search: find_library
    lookup: {retired-libraries: '{name}'}
    not-toolkit-library: 'lib{name}.*'
    not-toolkit-below: '{gone_in}'
  cause: the project insists on lib{name}, which left the toolkit in CUDA {gone_in}; {instead}
  remedy: [{supply-cmake-library: {name: '{name}', as: '{variable}'}}]
  grade: safe
  changed: '{variable} stands for the successors of that library, if it has any, and else for an empty one'
  cure: take {variable} out of the project
  in-logs:
    match: '(?i:(not|n.t|unable to) (find|locate)) (the )?(lib)?(nvToolsExt|nppi|nppicom|cublas_device|nvgraph)( |\.?$)|\b(lib)?(nvToolsExt|nppicom|cublas_device|nvgraph)( library)? (was )?not found'
    when: {not-message: '^-- ', also-says: '^CMake Error', message: '(?P<name>nvToolsExt|nppicom|nppi|cublas_device|nvgraph)', lookup: {retired-libraries: '{name}'}, not-below: '{toolkit} {gone_in}'}
    cure: take that library out of the project, or build with a CUDA older than {gone_in}
  examples:
    - args: [.]
      toolkit: '13.0'
      files: &no-marks {Makefile: 'find_library(MARKS nvToolsExt)', CMakeCache.txt: 'MARKS:FILEPATH=MARKS-NOTFOUND'}
      output: libnvToolsExt not found
      changes: MARKS stands for
    - {args: [.], toolkit: '13.0', files: *no-marks, output: libpng not found, silent: true}
    - {log: "CMake Error at CMakeLists.txt:9 (message):\n  libnvToolsExt not found", says: left the toolkit}

- id: cmake-header-nvtx-moved
  tool: cmake
  match: '(?i)\b(not|no|cannot|missing|required?|requires|needs?|needed|failed|unable)\b|n.t\b|NOTFOUND|^\S+( \(ADVANCED\))?$'
  when:
    known: '{toolkit}'
    not-message: '^-- '
    in-cmake-warning: false
    failed-search: find_path
    toolkit-has: 'nvtx3/{name}'
  cause: CMake looks for {name}, which CUDA {toolkit} has only in nvtx3/
  remedy: [{add-flags: '-D{variable}={folder}/nvtx3'}]
  grade: safe
  cure: add PATH_SUFFIXES nvtx3 to that find_path
  in-logs:
    match: 'Could not find \w+ using the following files: (?P<name>nvToolsExt\w*\.h)'
    when: {not-below: '{toolkit} 12.9'}
    cause: CMake looks for {name}, which CUDA 12.9 and newer have only in nvtx3/
  examples:
    - args: [.]
      toolkit: '13.0'
      files:
        Makefile: find_path(MARKS nvToolsExt.h)
        CMakeCache.txt: MARKS:PATH=MARKS-NOTFOUND
        /cuda/include/nvtx3/nvToolsExt.h: ''
      output: /src/MARKS
      becomes: [., -DMARKS=/cuda/include/nvtx3]
    - {log: 'Could not find MARKS using the following files: nvToolsExt.h', says: nvtx3}

- id: cmake-header-cccl-moved
  tool: cmake
  match: &search-failed '(?i)\b(not|no|cannot|missing|required?|requires|needs?|needed|failed|unable)\b|n.t\b|NOTFOUND|^\S+( \(ADVANCED\))?$'
  when:
    known: '{toolkit}'
    not-message: '^-- '
    in-cmake-warning: false
    setup-text: '(?i:find_path)\s*\([^)]*[\s"](thrust|cub)/\w+\.(h|cuh)\b'
    failed-search: find_path
    lookup: {cccl-folders: '{name}'}
    toolkit-has: cccl/thrust/version.h
  cause: CMake looks for the headers of {library}, which CUDA {toolkit} has in cccl/
  remedy: [{add-flags: '-D{variable}={folder}/cccl'}]
  grade: safe
  cure: add PATH_SUFFIXES cccl to that find_path
  in-logs:
    match: '-NOTFOUND/(thrust/version\.h|cub/version\.cuh)'
    when: {}
    cause: CMake has not found the headers of Thrust or CUB; if the toolkit is CUDA 13 or newer, they are in include/cccl
  examples:
    - {log: '  file STRINGS file "/src/SORTS-NOTFOUND/thrust/version.h" cannot be', says: include/cccl}
    - args: [.]
      toolkit: '13.0'
      files:
        Makefile: find_path(SORTS thrust/version.h)
        CMakeCache.txt: SORTS:PATH=SORTS-NOTFOUND
        /cuda/include/cccl/thrust/version.h: ''
      output: /src/SORTS
      becomes: [., -DSORTS=/cuda/include/cccl]

- table: cccl-folders
  rows:
    - {names: thrust, library: Thrust}
    - {names: cub, library: CUB}

# Any folder will do: a compile that misses the header is mended in its turn.
- id: cmake-header-of-samples
  tool: cmake
  match: *search-failed
  when:
    known: '{toolkit}'
    not-message: '^-- '
    in-cmake-warning: false
    failed-search: find_path
    lookup: {shimmed-samples: '{name}'}
    toolkit-has: cuda_runtime.h
  cause: CMake looks for {name}, which belongs to the CUDA samples, and has not been shipped since CUDA {gone_in}
  remedy: [{add-flags: '-D{variable}={folder}'}]
  grade: safe
  changed: set {variable} to the toolkit's include folder; each file that includes {name} gets it when it is compiled
  cure: set {variable} to a folder that has it, such as Common in NVIDIA's cuda-samples repository
  in-logs:
    match: '(?i)could not find \w+ using the following files: (?P<name>\w+\.h)'
    when: {lookup: {shimmed-samples: '{name}'}}
    cure: name a folder that has it, such as Common in NVIDIA's cuda-samples repository
  examples:
    - {log: '  Could not find HELPERS using the following files: helper_cuda.h', says: cuda-samples}
    - args: [.]
      toolkit: '13.0'
      files:
        Makefile: find_path(HELPERS helper_cuda.h)
        CMakeCache.txt: HELPERS:PATH=HELPERS-NOTFOUND
        /cuda/include/cuda_runtime.h: ''
      output: /src/HELPERS
      becomes: [., -DHELPERS=/cuda/include]

- id: cmake-target-retired
  tool: cmake
  match:
    - '(^|links to:? "?|(?i:target):? "?)CUDA::(?P<library>\w+)([". ]|$)'
    - '(?i:find|found).* (?P<library>nvToolsExt)\b'
  when:
    known: '{toolkit}'
    not-message: using the following names|No rule to make target
    lookup: {retired-libraries: '{library}'}
    not-toolkit-library: 'lib{library}.*'
    not-toolkit-below: '{gone_in}'
  cause: the project links CUDA::{library}, and lib{library} left the toolkit in CUDA {gone_in}; {instead}
  remedy: [{supply-cmake-library: {name: '{library}', as: 'CUDA::{library}'}}]
  grade: safe
  changed: 'CUDA::{library} stands for the successors of that library, if it has any, and else for an empty one'
  cure: take CUDA::{library} out of the project
  examples:
    - {args: [.], toolkit: '13.0', output: 'CUDA::nvToolsExt', changes: 'CUDA::nvToolsExt stands for'}
    - {args: [.], toolkit: '13.0', output: 'CUDA::mine', silent: true}

# make gets as far as the link, where `library-retired` takes the file out.
- id: library-retired-prerequisite
  tool: build
  match: 'No rule to make target .\S*/lib(?P<library>\w+)\.(?P<kind>so|a)\b'
  when:
    known: '{toolkit}'
    lookup: {retired-libraries: '{library}'}
    not-toolkit-library: 'lib{library}.*'
    not-toolkit-below: '{gone_in}'
  cause: the build names the file lib{library}.{kind}, which left the toolkit in CUDA {gone_in}; {instead}
  remedy: [{set-variables: 'GNUMAKEFLAGS=--eval=%/lib{library}.{kind}:;'}]
  only-when: {not-variable: GNUMAKEFLAGS}
  grade: safe
  changed: make goes on without that file
  cure: take lib{library}.{kind} out of the link
  examples:
    - args: []
      toolkit: '13.0'
      output: "make[2]: *** No rule to make target '/cuda/lib64/libnvToolsExt.so', needed by 'a'.  Stop."
      changes: goes on without

- id: library-retired-ninja-input
  tool: build
  match: '^ninja: error: .\S*/lib(?P<library>\w+)\.(?P<kind>so|a)\b.*no known rule to make it'
  when:
    known: '{toolkit}'
    lookup: {retired-libraries: '{library}'}
    not-toolkit-library: 'lib{library}.*'
    not-toolkit-below: '{gone_in}'
  cause: the build names the file lib{library}.{kind}, which left the toolkit in CUDA {gone_in}; {instead}
  cure: take that file out of the link; or configure a fresh build folder with -G "Unix Makefiles", where nvmend mends this
  examples:
    - args: []
      toolkit: '13.0'
      output: "ninja: error: '/cuda/lib64/libnvToolsExt.so', needed by 'a', missing and no known rule to make it"
      says: Unix Makefiles

# Not mended: the objects in the tree may be those of the toolkit that is gone.
- id: library-path-stale
  tool: build
  match:
    - 'No rule to make target .(?P<path>/\S*/(?P<name>lib(cu|nv|npp)[\w-]+\.(so|a))[\d.]*)\W'
    - '^ninja: error: .(?P<path>/\S*/(?P<name>lib(cu|nv|npp)[\w-]+\.(so|a))[\d.]*)\W.*no known rule to make it'
  when: {known: '{toolkit}', toolkit-library: '{name}'}
  cause: the build links {path}, which does not exist; CUDA {toolkit} has {name} in {folder}
  cure: have the project name {folder}/{name}, and build in a fresh folder; that alone is enough if only CMake's cache holds the old path
  examples:
    - args: []
      files: &cudart {/cuda/lib/libcudart.so: ''}
      output: "make[2]: *** No rule to make target '/old/lib64/libcudart.so', needed by 'a'.  Stop."
      says: /cuda/lib/libcudart.so
    - args: []
      files: *cudart
      output: "ninja: error: '/old/lib64/libcudart.so.10.0', needed by 'a', missing and no known rule to make it"
      says: /cuda/lib/libcudart.so
    - {args: [], files: *cudart, output: "make: *** No rule to make target '/old/libcurl.so', needed by 'a'.", silent: true}

- id: cmake-toolkit-part-missing
  tool: log
  match:
    - '^CUDA_(?P<name>[a-z]\w+)_LIBRARY \(ADVANCED\)'
    - '(links to( target)?:? "?|^)(?P<target>CUDA::(?P<name>\w+))("|$)'
    - 'could not find TARGET CUDA::(?P<name>\w+)'
  when: {package: 'lib{name}'}
  cause:
    - nothing defines {target}; either find_package(CUDAToolkit) is not called for this folder, or CMake does not find lib{name}, which is part of {what}
    - CMake does not find lib{name}, which is part of {what}
  cure:
    - if the toolkit has that library, call find_package(CUDAToolkit) before {target} is linked; else {install}, and configure in a fresh build folder
    - '{install}; then configure in a fresh build folder'
  fetch: {what: library, of: '{what}', file: '{name}', in-toolkit: 'true'}
  examples:
    - {log: 'Target "a" links to target "CUDA::cublas" but the target was not found.', says: libcublas}
    - {log: 'Target "app" links to target "CUDA::cublas" but the target was not found.', says: is not called}

- id: cmake-package-missing
  tool: log
  match:
    - 'Could NOT find (?P<name>[A-Za-z0-9]+)(_C|_CXX|_Fortran)?\b'
    - 'Could not find a package configuration file provided by "(?P<name>\w+)"'
  when: {package: 'cmake:{name}', not-message: 'Found unsuitable version "[1-9]'}
  cause: CMake does not find {what}
  cure: '{install}; if it is installed, name its prefix in CMAKE_PREFIX_PATH'
  fetch: {what: library, of: '{what}', file: '{name}'}
  examples:
    - {log: '-- Could NOT find MPI_CXX (missing: MPI_CXX_LIB_NAMES)', says: mpi}
    - {log: "-- Could NOT find MPI_CXX (missing: MPI_CXX_LIB_NAMES)\n-- Configuring done", silent: true}

# CMake keeps the variable in its cache, and the environment reaches the projects and scripts that this one starts.
- id: cmake-policy-version
  tool: build
  in-logs: true
  match: &too-old-error 'Compatibility with CMake < 3\.5 has been removed'
  cause: the project is written for a CMake older than 3.5, which CMake 4 refuses
  remedy: [{set-variables: CMAKE_POLICY_VERSION_MINIMUM=3.5}]
  grade: likely
  assumes: the project does not rely on behaviour that CMake changed before 3.5
  otherwise: [{remedy: [use-older-cmake], grade: safe}]
  cure: configure with -DCMAKE_POLICY_VERSION_MINIMUM=3.5, or use CMake 3 (pip install 'cmake<4')
  examples:
    - {log: &too-old 'Compatibility with CMake < 3.5 has been removed from CMake.', says: CMAKE_POLICY_VERSION_MINIMUM}
    - {tool: cmake, args: [.], output: *too-old, changes: set CMAKE_POLICY_VERSION_MINIMUM=3.5}

- id: cmake-policy-removed
  tool: cmake
  in-logs: true
  match:
    - 'Policy (?P<policy>CMP\d+) may not be set to OLD behavior'
    - 'should not be called; see (?P<policy>CMP\d+)'
    - 'The LOCATION\w* property may not be read from target|^No cmake_minimum_required command is present'
  when: {in-cmake-warning: false}
  cause:
    - the project needs the old behaviour of the policy {policy}, which this CMake no longer has
    - the project needs a behaviour of older CMakes, which this one no longer has
  remedy: [use-older-cmake]
  grade: safe
  cure: &use-cmake-3 configure with CMake 3 (pip install 'cmake<4')
  fetch: {what: cmake}
  examples:
    - {log: 'Policy CMP0026 may not be set to OLD behavior because this version of CMake', says: CMP0026}
    - {args: [.], output: 'The LOCATION property may not be read from target "a".', says: CMake 3}

# The policies that a raised minimum turns on have errors of every shape.
- id: cmake-policy-too-new
  tool: cmake
  match: '^CMake Error'
  when: {flag: 'CMAKE_POLICY_VERSION_MINIMUM', not-also-says: *too-old-error}
  tentative: true
  cause: the project fails under the policies of CMake 3.5, the oldest that CMake 4 has
  remedy: [use-older-cmake]
  grade: safe
  cure: *use-cmake-3
  fetch: {what: cmake}
  examples:
    - {args: [-DCMAKE_POLICY_VERSION_MINIMUM=3.5, .], output: *any-error, says: CMake 3}
    - {args: [.], output: *any-error, silent: true}

- id: cmake-native-without-gpu
  tool: cmake
  in-logs: true
  match: 'CUDA_ARCHITECTURES is set to "native", but no (NVIDIA )?GPU was detected'
  cause: the build asks for the native target, and no GPU is visible
  remedy: [name-cmake-targets]
  grade: safe
  cure: &name-gpus name your GPUs, as in -DCMAKE_CUDA_ARCHITECTURES="80;86"
  examples:
    - {log: &no-gpu 'CUDA_ARCHITECTURES is set to "native", but no GPU was detected.', says: CMAKE_CUDA_ARCHITECTURES}
    - {args: [.], gpus: [80, 90], output: *no-gpu, changes: 'stand for 80;90'}
    - {args: [.], output: *no-gpu, changes: all-major}

- id: cmake-targets-empty
  tool: cmake
  match: 'CUDA_ARCHITECTURES is empty for target|CMAKE_CUDA_ARCHITECTURES must be non-empty if set'
  when: {in-cmake-warning: false}
  cause: CUDA_ARCHITECTURES is empty, as when a project's search for a GPU has found none
  remedy: [name-cmake-targets]
  grade: safe
  cure: *name-gpus
  in-logs:
    match: '^(CMake Error.* )?CUDA_ARCHITECTURES is empty for target'
    when: {not-also-says: 'identification is unknown|^CMake Warning \(dev\) in|Policy CMP0104 is not set'}
    cause: CUDA_ARCHITECTURES is empty; either the project sets none for this target, or its search for a GPU has found none, or CMake could not run nvcc
    cure: name your GPUs, as in -DCMAKE_CUDA_ARCHITECTURES="80;86"; if this stays, give nvcc's full path in CUDACXX, in a fresh build folder
  examples:
    - {args: [.], gpus: [86], output: 'CUDA_ARCHITECTURES is empty for target "a".', changes: stand for 86}
    - {log: 'CUDA_ARCHITECTURES is empty for target "a".', says: 'CMAKE_CUDA_ARCHITECTURES'}

- id: cmake-targets-misspelt
  tool: cmake
  in-logs: true
  match: '^CMAKE_CUDA_ARCHITECTURES( contains literal quotes)?:$'
  followed-by: '^(?P<value>.+)'
  cause: CMAKE_CUDA_ARCHITECTURES is {value}, which CMake cannot read
  remedy: [name-cmake-targets]
  grade: safe
  changed: CMake gets the same targets in its own spelling
  cure: write numbers with no dot and semicolons between them, as in -DCMAKE_CUDA_ARCHITECTURES="80;86"
  examples:
    - {log: &dotted "CMAKE_CUDA_ARCHITECTURES:\n  8.6\nis not one of the following:", says: no dot}
    - {args: [.], output: *dotted, changes: own spelling}

- id: cmake-gpu-name-unknown
  tool: cmake
  match: '(?i)Unknown CUDA Architecture Name (?P<name>(sm_?|compute_)?([2-9]|1\d)\.?\d[af]?|Ampere|Ada|Hopper|Blackwell|\S+,\S*)( |$)'
  cause: cuda_select_nvcc_arch_flags is too old for {name}, or does not read that spelling
  remedy: [{add-cmake-hook: {name: gpu_names, with: [Ampere 8.0, Ada 8.9, Hopper 9.0, Blackwell 10.0 12.0]}}]
  grade: safe
  changed: the function takes {name} too
  cure: give nvcc that target yourself, as in CUDA_NVCC_FLAGS=-arch=sm_120, or move to CMAKE_CUDA_ARCHITECTURES
  examples:
    - {args: [.], output: 'Unknown CUDA Architecture Name 12.0 in CUDA_SELECT_NVCC_ARCH_FLAGS', changes: takes 12.0}
    - {args: [.], output: 'Unknown CUDA Architecture Name sm_90a in CUDA_SELECT_NVCC_ARCH_FLAGS', changes: takes sm_90a}
    - {args: [.], output: 'Unknown CUDA Architecture Name 12 in CUDA_SELECT_NVCC_ARCH_FLAGS', silent: true}

- id: cmake-flags-torn
  tool: cmake
  match: 'Detecting CUDA compiler ABI info - failed'
  when: {cmake-cache: '^CMAKE_CUDA_FLAGS\w*=(.* )?(?P<option>-X[a-z]+|--[a-z]+-options) +(?P<word>-Werror\S*|-pipe)'}
  cause: CMake takes {word} out of the flags of its own check, and leaves {option} without a value
  remedy: [{add-cmake-hook: {name: joined_flags}}, forget-cmake-compilers]
  grade: safe
  changed: joined the two with "="
  cure: write {option}={word}
  examples:
    - args: [.]
      files: {CMakeCache.txt: 'CMAKE_CUDA_FLAGS:STRING=-Xcompiler -Werror -O2'}
      output: &no-abi '-- Detecting CUDA compiler ABI info - failed'
      changes: joined
    - {args: [.], output: *no-abi, silent: true}

# The same, one level down, where it also helps a configure step that goes on without what the check finds out.
- id: flag-xcompiler-dangling
  match: 'error: (unrecognized command.line option|unknown argument|unsupported option)'
  when:
    flag: '^(?P<option>-Xcompiler|--compiler-options) (?P<next>-(X(compiler|ptxas|cudafe|nvlink|fatbin)|-compiler-options|-generate-code|gencode|arch|rdc|ccbin|-?expt-[a-z-]+)(=.*)?)$'
  cause: '{option} has lost its value, as when CMake takes -Werror out for its own check, and swallows {next}'
  remedy: [{replace-flag: '{next}'}]
  grade: safe
  cure: join {option} and its value with "=", as in -Xcompiler=-Werror
  examples:
    - args: [-Xcompiler, -Xcompiler, -Wformat, -c, CMakeCUDACompilerABI.cu]
      output: "gcc: error: unrecognized command-line option '-Xcompiler'"
      becomes: [-Xcompiler, -Wformat, -c, CMakeCUDACompilerABI.cu]

- id: cmake-default-target
  tool: log
  match:
    - 'Failed to detect a default CUDA architecture|CUDA_ARCHITECTURES is empty for target'
    - 'CMAKE_CUDA_ARCHITECTURES must be (valid|non-empty) if set|Failed to extract nvcc implicit link line'
  # While that policy is unset, an empty list is only a warning.
  when: {not-also-says: Policy CMP0104 is not set}
  envelope: true
  cause: CMake has no target for nvcc, most often because it could not run nvcc at all
  cure: >-
    check that nvcc compiles a trivial .cu file, give its full path in CUDACXX, and configure in a fresh build folder;
    only then set -DCMAKE_CUDA_ARCHITECTURES
  mended-by-run: true
  examples:
    - {log: 'Failed to detect a default CUDA architecture.', says: CUDACXX}
    - {log: "Policy CMP0104 is not set: CMAKE_CUDA_ARCHITECTURES now detected for NVCC\nCUDA_ARCHITECTURES is empty for target \"app\".", silent: true}

- id: cmake-compiler-check
  tool: log
  match:
    - 'Check for working CUDA compiler: .* broken|^The CUDA compiler( ".*")?($| is not able)'
    - '"CMakeCUDACompilerId\.cu" failed|The CUDA compiler identification is unknown'
    - 'Compiler nvcc can ?not compile programs'
  envelope: true
  cause: >-
    nvcc cannot compile a trivial file, and the log does not show why; most often the host compiler (GCC, or Visual
    Studio's MSVC) is too new for it, or two toolkits are mixed
  cure: run `nvmend doctor`, or compile an empty .cu file with nvcc to see the real error; then use a fresh build folder
  examples:
    - {log: '-- Check for working CUDA compiler: /usr/bin/nvcc - broken', says: host compiler}
