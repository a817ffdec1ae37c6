- area: The samples' helpers
  background: >-
    Many programs began as one of NVIDIA's samples, and include its helper_*.h, or the cutil of the SDK before CUDA 5.
    Neither comes with a toolkit any more. nvmend uses the real headers where the project or the machine has them, and
    otherwise its own, which have the commonly used part.

- id: samples-header-elsewhere
  tool: [nvcc, gcc]
  match: &no-helper "fatal error: '?(?P<header>(helper_\\w+|cutil\\w*|nvrtc_helper)\\.h)(: No such file|' file not found)"
  when: {samples-have: '{header}'}
  cause: '{header} belongs to the CUDA samples, and their folder {folder} is not on the include path'
  remedy: [{add-flags: '-I{folder}'}]
  grade: likely
  assumes: that release of the samples suits the project
  cure: add -I{folder}
  examples:
    - args: [-c, k.cu]
      files: &samples {/usr/share/doc/nvidia-cuda-toolkit/examples/Common/helper_cuda.h: '// NVIDIA'}
      output: &no-helper-cuda 'k.cu:5:10: fatal error: helper_cuda.h: No such file or directory'
      becomes: [-c, k.cu, -I/usr/share/doc/nvidia-cuda-toolkit/examples/Common]
    - {tool: gcc, args: [-c, a.cpp], files: *samples, output: *no-helper-cuda, changes: examples/Common}

- id: samples-header-supplied
  tool: [nvcc, gcc]
  match: *no-helper
  when: {lookup: {shimmed-samples: '{header}'}, not-samples-have: '{header}'}
  cause: '{header} belongs to the CUDA samples, and has not been shipped since CUDA {gone_in}'
  only-when: {message: helper_}
  remedy: [{supply-headers: samples/helpers}]
  grade: likely
  assumes: &unchanged the samples' {header} is meant, and not a changed one of the project's
  changed: &supplied supplied nvmend's own {header}, which has the commonly used part
  otherwise:
    - only-when: {message: cutil}
      remedy: [{supply-headers: samples/cutil}]
      grade: likely
      assumes: *unchanged
      changed: *supplied
      lasting-cure: copy cutil from an SDK before CUDA 5 into the project, or port to helper_cuda.h of NVIDIA's cuda-samples
  cure: clone NVIDIA's cuda-samples repository, and add its Common folder with -I (cutil headers were in the SDK before CUDA 5)
  examples:
    - {args: [-Iinc, -c, k.cu], output: *no-helper-cuda, becomes: [-Iinc, -c, k.cu, -I/shims/helpers]}
    - tool: gcc
      args: [-c, a.cpp]
      output: 'a.cpp:1:10: fatal error: cutil_inline.h: No such file or directory'
      becomes: [-c, a.cpp, -I/shims/cutil]
    - {args: [-c, k.cu], output: 'k.cu:5:10: fatal error: helper_mesh.h: No such file or directory', silent: true}

# A program that was written inside the samples' tree. The rules above then find the header.
- id: samples-header-by-relative-path
  tool: [nvcc, gcc]
  match: "fatal error: '?(?P<path>(\\.\\./)+(common/inc|Common)/(?P<header>\\w+\\.h))(: No such file|' file not found)"
  when: {lookup: {shimmed-samples: '{header}'}, not-may-be-test: true}
  tentative: true
  cause: it includes {path}, and so counts on lying among the CUDA samples
  remedy: [{edit-source: {find: '# include [[ /[<\x22](\.\.\x2f)+(common\x2finc|Common)\x2f(?P<kept>{header})[>\x22]/ ]]', put: <$1>}}]
  grade: likely
  assumes: *unchanged
  cure: 'write #include <{header}>, and add the Common folder of NVIDIA''s cuda-samples with -I'
  examples:
    - args: [-c, k.cu]
      files: &in-tree {k.cu: "#include \"../../common/inc/helper_cuda.h\"\nint n;"}
      output: &no-tree 'k.cu:1:10: fatal error: ../../common/inc/helper_cuda.h: No such file or directory'
      edited: &by-name "#include <helper_cuda.h>\nint n;"
    - {tool: gcc, args: [-c, k.cu], files: *in-tree, output: *no-tree, edited: *by-name}
    - {args: [-c, k.cu], output: 'k.cu:1:10: fatal error: ../common/inc/mesh.h: No such file or directory', silent: true}

# The samples came with GLEW and GLUT, and a program that began as one often kept the includes.
- id: samples-gl-header-unused
  tool: [nvcc, gcc]
  match: "fatal error: '?(?P<header>GL/(glew|glut|freeglut)\\.h|(helper_(cuda_)?gl|cutil_gl_(inline|error)|rendercheck_gl)\\.h)(: No such file|' file not found)"
  when:
    not-samples-have: '{header}'
    not-may-be-test: true
    not-project-text: '\b(gl|glu|glut|glew|cudaGL|cudaGraphicsGL)[A-Z]\w* *\(|\b(GL|GLU|GLUT|GLEW)_[A-Z]|\bGL(u?int|float|enum)\b|__(GLEW|GLUT|FREEGLUT)_H'
  tentative: true
  cause: it includes {header}, which is not installed, and uses nothing of OpenGL
  remedy: [{supply-headers: samples/unused_gl}]
  grade: safe
  changed: supplied an empty header of that name
  cure: take the include out
  examples:
    - {args: [-c, k.cu], output: &no-glew 'k.cu:1:10: fatal error: GL/glew.h: No such file or directory', becomes: [-c, k.cu, -I/shims/unused_gl]}
    - {tool: gcc, args: [-c, a.cpp], output: *no-glew, becomes: [-c, a.cpp, -I/shims/unused_gl]}
    - {args: [-c, k.cu], files: {k.cu: 'glewInit();'}, output: *no-glew, silent: true}
    - {args: [-c, k.cu], files: {k.cu: "#include <GL/glew.h>\nint main() { return 0; }"}, output: *no-glew, silent: true}

- id: samples-name-not-supplied
  tool: [nvcc, gcc]
  match:
    - 'error: identifier "(?P<name>\w+)" is undefined'
    - "error: '(?P<name>\\w+)' (was not declared|undeclared|does not name a type)"
    - "error: (use of undeclared identifier|there are no arguments to|implicit declaration of function) '(?P<name>\\w+)'"
  when:
    message: '^[^\x27\x22]*[\x27\x22]((sdk|cut|cutil|__cutil|shr)[A-Z]|CUT_|find\w+(GPU|Path|DRV|Drv)|StopWatch)'
    flag: '^-I/.*/(helpers|cutil)$'
    project-text: '#\s*include\s*[<"](helper_|cutil)\w*\.h'
  cause: "{name} is probably from the samples' helpers, and nvmend's stand-ins for those do not have it"
  cure: get the real headers (NVIDIA's cuda-samples has helper_*.h, and an SDK before CUDA 5 has cutil), and add their folder with -I
  examples:
    - args: [-c, k.cu, -I/shims/cutil]
      files: {k.cu: '#include <cutil.h>'}
      output: &no-list 'k.cu(5): error: identifier "cutGetCmdLineArgumentListstr" is undefined'
      says: real headers
    - {tool: gcc, args: [-c, a.cpp, -I/shims/cutil], files: {a.cpp: '#include <cutil.h>'}, output: *no-list, says: real headers}
    - {args: [-c, k.cu], output: *no-list, silent: true}

# The project has cutil.h, and lacks the library that the SDK built.
- id: samples-cutil-library
  tool: [nvcc, gcc]
  match: "(undefined reference to .|error: undefined symbol: )(?P<name>cut((Create|Delete|Start|Stop|Reset)Timer|Get(Average)?TimerValue|(Check|Get)CmdLine\\w+|Compare\\w+|(Load|Save)P[GP]M\\w+|(Read|Write)File\\w+|FindFilePath|CheckCondition|Free))\\b"
  cause: it calls {name} of libcutil, which has not been shipped since CUDA 5.0
  remedy: [{link-shim: samples/cutil_library.cpp}]
  grade: likely
  assumes: the SDK's libcutil is meant, and not a changed one of the project's
  changed: linked nvmend's own functions of those names
  cure: build libcutil from an SDK before CUDA 5, or port to the helper_*.h of NVIDIA's cuda-samples
  in-logs: true
  examples:
    - {args: [k.o], output: &no-timer "k.cu:(.text+0x1): undefined reference to `cutCreateTimer'", becomes: [/shims/cutil_library.cpp, k.o]}
    - {tool: gcc, args: [k.o], output: *no-timer, becomes: [/shims/cutil_library.cpp, k.o]}
    - {log: 'k.cu:(.text+0x1): undefined reference to `cutStartTimer''', says: 'libcutil'}

# The project's message names neither the file nor the variable.
- id: samples-library-sought-by-cmake
  tool: cmake
  match: &no-sdk '(?i)\b(SDK|samples)\b.*\b(not found|missing|required)\b|(\bnot|n.t|unable to) (find|locate)\b.*\b(SDK|samples)\b'
  when:
    known: '{toolkit}'
    not-message: '^-- '
    in-cmake-warning: false
    empty-search: find_library
    lookup: {retired-libraries: '{name}'}
    below: '{gone_in} 5.5'
  cause: the project insists on lib{name} of NVIDIA's SDK, which has not been shipped since CUDA {gone_in}
  remedy: [{supply-cmake-library: {name: '{name}', as: '{variable}'}}]
  grade: safe
  changed: '{variable} stands for an empty library; a link that calls its functions gets them when it fails'
  cure: take {variable} out of the project, and port to the helper_*.h of NVIDIA's cuda-samples
  in-logs:
    match: '(?i)\b(CUDA|GPU.Computing).(SDK|samples)\b.*\bnot found\b'
    when: {not-message: '^-- ', also-says: '^CMake Error'}
    cause: the project probably looks for the helpers of NVIDIA's samples, which no longer come with a toolkit
    cure: set the variable that its search fills to a copy of them, or take the search out
  examples:
    - args: [.]
      toolkit: '13.0'
      files: &no-cutil {Makefile: 'find_library(TOOLS cutil_x86_64)', CMakeCache.txt: 'TOOLS:FILEPATH=TOOLS-NOTFOUND'}
      output: The CUDA SDK was not found
      changes: TOOLS stands for
    - {args: [.], toolkit: '13.0', files: *no-cutil, output: Boost was not found, silent: true}
    - {log: "CMake Error at CMakeLists.txt:9 (message):\n  The CUDA SDK was not found", says: samples}

- id: samples-header-sought-by-cmake
  tool: cmake
  match: *no-sdk
  when:
    known: '{toolkit}'
    not-message: '^-- '
    in-cmake-warning: false
    empty-search: find_path
    lookup: {shimmed-samples: '{name}'}
    toolkit-has: cuda_runtime.h
  cause: the project insists on {name}, which belongs to the CUDA samples, and has not been shipped since CUDA {gone_in}
  remedy: [{add-flags: '-D{variable}={folder}'}]
  grade: safe
  changed: set {variable} to the toolkit's include folder; each file that includes {name} gets it when it is compiled
  cure: set {variable} to a folder that has it, such as Common in NVIDIA's cuda-samples repository
  in-logs:
    match: '(?i)(\bnot|n.t|unable to) (find|locate) (the )?(NVIDIA )?CUDA samples'
    when: {not-message: '^-- ', also-says: '^CMake Error'}
    cause: the project looks for NVIDIA's samples, which no longer come with a toolkit
    cure: set the variable that its search fills to a clone of NVIDIA's cuda-samples repository
  examples:
    - args: [.]
      toolkit: '13.0'
      files: {Makefile: find_path(HELPERS helper_cuda.h), CMakeCache.txt: 'HELPERS:PATH=HELPERS-NOTFOUND', /cuda/include/cuda_runtime.h: ''}
      output: Cannot find the CUDA samples
      becomes: [., -DHELPERS=/cuda/include]
    - {log: "CMake Error at CMakeLists.txt:9 (message):\n  Cannot find the CUDA samples", says: cuda-samples}

# A project may have a common.mk of its own at that place, so the makefile must be written for the SDK's.
- id: samples-makefile-supplied
  tool: build
  match: '^\S+:\d+: \.\./\.\./common/common\.mk: No such file'
  when:
    - setup-text: '(?m)^\s*EXECUTABLE\s*:?='
    - setup-text: '(?m)^\s*CUFILES(_sm_[12]\d)?\s*[:+]?='
    - not-setup-text: '(?m)^\s*(STATIC_LIB|CUBINFILES|PTXFILES|CUFILES_sm_3\d|SMVERSIONFLAGS|USECUDPP|USEPARAMGL|USERENDERCHECKGL|USECUDADYNLIB)\s*[:+]?=[ \t]*[^\s0]'
  cause: the makefile includes common.mk of NVIDIA's SDK, which has not been shipped since CUDA 5.0
  remedy: [{supply-headers: sdk/common/rules}]
  grade: likely
  assumes: the SDK's common.mk is meant, and not a changed one of the project's
  changed: supplied nvmend's own common.mk, which puts the program below bin/linux
  cure: write a makefile that calls nvcc
  in-logs:
    match: '^\S+:\d+: \.\./\.\./common/common\.mk: No such file'
    when: {}
    cause: the makefile includes ../../common/common.mk, probably that of NVIDIA's SDK, which has not been shipped since CUDA 5.0
  examples:
    - args: []
      files: {Makefile: "EXECUTABLE := heat\nCUFILES := heat.cu\n"}
      output: &no-makefile 'Makefile:9: ../../common/common.mk: No such file or directory'
      changes: own common.mk
    - {args: [], files: {Makefile: "PROGRAM := heat\n"}, output: *no-makefile, silent: true}
    - {args: [], files: {Makefile: "EXECUTABLE := heat\nCUFILES := heat.cu\nPTXFILES := k.cu\n"}, output: *no-makefile, silent: true}
    - {log: *no-makefile, says: SDK}
