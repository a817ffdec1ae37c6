- area: Finding the toolkit
  background: >-
    The driver, the run-time libraries and the toolkit are separate installs, and only the toolkit has nvcc. A machine
    often has several toolkits, and PATH, CUDA_HOME and CMake's cache may each name another. The CUDA version that
    nvidia-smi shows is the driver's, and says nothing about any of them.

- id: stale-variable
  tool: build
  event: stale-variable
  match: '(?i)no such|not found|not find|not exist|not a full path'
  when: {stale-variable: true}
  cause: '{variable} is {value}, {problem}'
  remedy: [{repair-variable: '{variable}'}, forget-cuda-toolkit]
  grade: safe
  lasting-cure: export {assignments}
  cure: point {variable} at an installed toolkit, or unset it
  in-logs:
    match:
      - '(^|[\s''"]):(?P<listed>/[^\s:''"]*)[^\s''"]*/bin/nvcc''?(: |$|'')'
      - '(^|[\s''"])(?P<listed>/[^\s:''"]*cuda[^\s:''"]*):[^\s''"]*/bin/nvcc''?(: (not found|No such)|''|$)'
      - '(?P<folder>/[^\s:''"]*)/bin(/nvcc)?/+bin/nvcc'
      - '^:(?P<listed>/[^\s:]*)\S*/bin/nvcc +-'
      - ' -I(:(?P<listed>/[^\s:]*cuda[-\d.]*)\S*|(?P<listed>/[^\s:]*cuda[^\s:]*):\S*)/include .*-DTORCH_EXTENSION_NAME'
    when: {not-message: 'PATH='}
    cause:
      - CUDA_HOME holds a colon beside {listed}, as if it were a search path; it must be one folder
      - CUDA_HOME names the toolkit's bin folder or nvcc itself, and must name the folder above
    cure:
      - export CUDA_HOME={listed}, and remove the line that appends to it from your shell's start-up file
      - export CUDA_HOME={folder}
  fetch: {what: toolkit}
  examples:
    - {event: true, args: [], env: [CUDA_HOME=/gone], slots: {variable: CUDA_HOME}, becomes: ['--nvmend-do=pin:CUDA_HOME=/cuda']}
    - {args: [], env: [CUDACXX=/gone/nvcc], output: 'sh: /gone/nvcc: not found', changes: pointed CUDACXX at CUDA 12.1}
    - {args: [], env: [CUDA_HOME=/gone], output: 'a.c:1:10: fatal error: mine.h: No such file', silent: true}
    - {log: '/bin/sh: 1: :/usr/local/cuda/bin/nvcc: not found', says: 'export CUDA_HOME=/usr/local/cuda,'}
    - {log: 'make: /usr/local/cuda/bin/bin/nvcc: No such file or directory', says: export CUDA_HOME=/usr/local/cuda}
    - {log: "c++ -I/opt/cuda:/include -c a.cpp -DTORCH_EXTENSION_NAME=ops\na.cpp:1:10: fatal error: cuda.h: No such file or directory", says: 'CUDA_HOME=/opt/cuda,'}

- id: variable-unset
  tool: build
  match:
    - '(^|[\s:''"])/bin/nvcc\b.*(No such|not found)|make\S*: -?\w+(=\S*)?: (No such file|Command not found)'
    - 'CUDA_?[A-Z]+\b.*(?i:not (set|defined)|undefined|unset|must|required)|(?i:set|define|specify|KeyError)\W.{0,30}CUDA_(HOME|PATH|ROOT)'
  when: {unset-variable: true}
  tentative: true
  cause: the build reads {variable}, which is not set
  remedy: [{repair-variable: '{variable}'}]
  grade: safe
  cure: ['export {assignments}', 'point {variable} at the toolkit']
  examples:
    - {args: [], files: {Makefile: '$(CUDA_HOME)/bin/nvcc'}, output: &no-home 'make: /bin/nvcc: No such file or directory', changes: pointed CUDA_HOME}
    - {args: [], output: *no-home, silent: true}

- id: nvcc-folder-empty
  tool: log
  mended-by-run: true
  match: '(^|[\s''"])/bin/nvcc(''?: (No such file|[Cc]ommand not found|not found)|''$)'
  cause: the build runs /bin/nvcc, so the variable that should hold the toolkit's folder is empty
  cure: export CUDA_HOME=/usr/local/cuda and CUDA_PATH too, or give the Makefile's own variable that folder
  examples:
    - {log: 'make: /bin/nvcc: No such file or directory', says: is empty}

- id: nvcc-path-stale
  tool: build
  event: nvcc-path-stale
  cause: ['{variable} leads to {value}, which does not exist', 'the build runs {value}, which does not exist']
  cure: ['point {variable} at {toolkit_root}', 'have the build take nvcc from PATH, or from {toolkit_root}/bin']
  mended-by-run: true
  in-logs:
    match:
      - '(?P<path>/[^\s:''"]*/nvcc): (No such file or directory|[Cc]ommand not found|not found)'
      - 'No such file or directory: ''(?P<path>/[^'']*/nvcc)'''
      - '(unable to execute|nvcc not found at|error: command) ''(?P<path>/[^'']*/nvcc)''(: No such|\.| failed: No such)'
    cause: the build runs {path}, which does not exist; that toolkit is gone, or has only its run-time part
    cure: install the CUDA toolkit, and set CUDA_HOME (or the Makefile's own variable) to the folder that holds bin/nvcc
  fetch: {what: toolkit}
  examples:
    - {log: 'make: /usr/local/cuda-10.2/bin/nvcc: No such file or directory', says: CUDA_HOME}
    - {event: true, args: [], slots: {value: /opt/cuda-9.0/bin/nvcc}, says: /opt/cuda-9.0}

# A question to a missing nvcc gets its true answer at first, since a build may do without CUDA.
- id: nvcc-path-asked
  tool: build
  match: &not-there >-
    (?i)no such (file|dir)|not ?found|(not|n.t) (exist|executable|installed|there|a (dir|folder|file))|(not|n.t|unable to|failed to) (find|locate|be (found|located))|missing|no (nvcc|cuda)|no rule to make target
  when:
    message: '(?i)nvcc|cuda (compiler|toolkit)|kind: NotFound'
    not-message: '^-- '
    not-also-says: '^-- Configuring incomplete'
    gone-path: nvcc
    not-stale-variable: true
  tentative: true
  cause: the build looks for {value}, which does not exist
  remedy: [{set-variables: NVMEND_ANSWERS_FOR_NVCC=yes}]
  only-when: {known: '{toolkit}'}
  grade: safe
  changed: the nvcc of CUDA {toolkit} answers in its place
  cure: ['have the build take nvcc from PATH, or from {toolkit_root}/bin', install the CUDA toolkit]
  fetch: {what: toolkit}
  examples:
    - {args: [], output: 'sh: 1: /opt/cuda-9.0/bin/nvcc: not found', changes: answers in its place}
    - {args: [], output: 'sh: 1: /bin/nvcc: not found', silent: true}

- id: toolkit-folder-asked
  tool: build
  match: *not-there
  when:
    message: '(?i)nvcc|\bcuda\b|toolkit'
    not-message: &not-a-test '^-- |: (fatal )?error: .*No such file|/nvcc\W*: (No such|not found|[Cc]ommand not)|No such file.*/nvcc'
    not-also-says: '^-- Configuring incomplete'
    at-point-of-failure: true
    gone-toolkit: written
    not-stale-variable: true
  tentative: true
  cause: the build looks for {folder}, which does not exist
  remedy: [{set-variables: [NVMEND_ANSWERS_FOR_NVCC=yes, 'NVMEND_GONE_TOOLKIT={folder}:{toolkit_root}']}]
  only-when: {known: '{toolkit}'}
  grade: safe
  changed: CUDA {toolkit} answers the build's tests for files in that folder, and its nvcc compiles
  cure: &name-installed ['have the build name {toolkit_root} in place of {folder}', install the CUDA toolkit]
  fetch: {what: toolkit}
  examples:
    - {args: [], output: &no-folder 'CUDA not found in /opt/cuda-9.2', changes: tests for files in that folder}
    - {args: [], output: 'cannot find /opt/cuda-samples', silent: true}
    - {args: [], output: "CUDA not found in /opt/cuda-9.2\ncc -c cpu.c", silent: true}

# The cause alone, where the build is not started again, or that does not help.
- id: toolkit-folder-gone
  tool: build
  match: *not-there
  when:
    not-message: *not-a-test
    not-also-says: '^-- Configuring incomplete'
    at-point-of-failure: true
    gone-toolkit: said
    not-stale-variable: true
  cause: the build looks for {folder}, which does not exist
  cure: *name-installed
  examples:
    - {args: [], output: *no-folder, says: in place of /opt/cuda-9.2}

- id: scons-path-cleared
  tool: build
  in-logs: true
  match: '^sh: (line )?(\d+: )?nvcc: (command )?not found'
  when: {also-says: '^scons: \*\*\*'}
  cause: SCons gives its commands a PATH of its own, which lacks nvcc
  cure: in SConstruct, write Environment(ENV=os.environ), or name nvcc by its full path
  examples:
    - {log: "sh: 1: nvcc: not found\nscons: *** [k.o] Error 127", says: ENV=os.environ}

- id: bazel-not-reached
  tool: build
  match: '^ERROR: .*BUILD(\.bazel)?:\d+:\d+: .* failed'
  when: {also-says: '\.cu\b.*error|^(nvcc|ptxas) (fatal|error)', nvcc-reached: false}
  cause: Bazel clears the environment of its actions, so this call of nvcc did not reach nvmend
  cure: >-
    run eval "$(nvmend env)", have the build take nvcc from PATH or CUDA_HOME, and give `bazel build` the options
    --action_env=PATH --action_env=CUDA_HOME --action_env=HOME --spawn_strategy=local
  examples:
    - args: []
      output: "ERROR: /p/BUILD:1:8: Executing genrule //:k failed: (Exit 1)\nnvcc fatal   : Unsupported gpu architecture"
      says: --action_env=PATH

- id: nvcc-not-found
  tool: build
  event: nvcc-not-found
  match:
    - '\bnvcc''?( failed)?: (No such file or directory|[Cc]ommand not found|not found)'
    - '(command not found: |No such file or directory: ''|Command '')nvcc\b'
    - 'nvcc was not found|Failed to execute `nvcc`|''nvcc'' is not recognized|(?i:nvcc (binary )?(could not be|not) (located|found))'
    - '(?i)(could not|cannot|unable to|failed to) (find|locate) (an? |the |any )?(valid |usable |working )?.?nvcc\b|failed to find tool\W+(Is )?.?nvcc'
    - '-?gencode\S*: (([Cc]ommand )?not found|No such file)'
    - 'Unknown compiler\(s\).*nvcc|Could not find suitable CUDA compiler'
    - 'CreateProcess\(NULL, nvcc .*failed|The term ''nvcc'' is not|''nvcc'' 不是内部或外部命令'
  when: {not-message: '^-- |/nvcc', not-also-says: '^scons: \*\*\*'}
  cause:
    - nvcc is not on PATH, though CUDA {toolkit} is in {toolkit_root}
    - nvcc is not on PATH; only the driver or a run-time package is installed, or the toolkit's bin folder is left out
  remedy: [put-nvcc-on-path, forget-cuda-toolkit]
  grade: safe
  lasting-cure: export {assignments}
  otherwise:
    - &name-and-put-on-path
      remedy: [{repair-variable: '{variable}'}, put-nvcc-on-path, forget-cuda-toolkit]
      only-when: {unset-variable: true}
      grade: safe
      lasting-cure: export {assignments}
  in-logs:
    when: {not-message: '^-- |/nvcc|returned non-zero exit status (\d|255)\b|died with|timed out', not-also-says: '^scons: \*\*\*'}
  cure: >-
    export PATH=/usr/local/cuda/bin:$PATH if it is there, and build without sudo, which resets PATH; else install the
    CUDA toolkit (in Docker, use a -devel image)
  fetch: {what: toolkit}
  examples:
    - {log: '/bin/sh: 1: nvcc: not found', says: export PATH}
    - {args: [], env: [PATH=/usr/bin], output: 'make: nvcc: No such file or directory', becomes: ['--nvmend-do=pin:PATH=/cuda/bin']}
    - {log: 'Could not find a usable nvcc executable', says: export PATH}
    - {log: "subprocess.CalledProcessError: Command 'nvcc -O2 -c k.cu' returned non-zero exit status 2.", silent: true}

- id: toolkit-said-missing
  tool: build
  match: '(?i)\bcuda( toolkit| installation| compiler)? (was |is )?not (found|installed)|(no|could not find|cannot find|unable to find) (an? |the )?cuda( toolkit| installation| compiler)?\b( found|[.,;!]|$)'
  when: {not-message: '^-- |(?i:warning)', at-point-of-failure: true}
  tentative: true
  cause: the project finds no CUDA toolkit, since nvcc is not on PATH
  remedy: [put-nvcc-on-path, forget-cuda-toolkit]
  grade: safe
  lasting-cure: export {assignments}
  otherwise: [*name-and-put-on-path]
  cure: install the CUDA toolkit, and put its bin folder on PATH
  fetch: {what: toolkit}
  examples:
    - {args: [], env: [PATH=/usr/bin], output: 'Makefile:2: *** CUDA toolkit not found.  Stop.', changes: on PATH}
    - {args: [], output: '-- CUDA not found, building for the CPU', silent: true}

- id: toolkit-mixed
  event: toolkit-mixed
  in-logs: true
  match:
    - '(invalid option: --\w+_src_\w+|cudafe\+\+.*invalid option|Command-line error.*invalid option: --)'
    - "'(__args_arr|__args_idx)' was not declared"
    - 'macro "__cudaLaunch" (passed|requires) \d+ arguments'
    - 'ptxas.*Call has wrong number of parameters'
    - 'CUDA compiler and CUDA toolkit headers are incompatible'
    - "(fatbinary|ptxas|nvlink) fatal +: Unknown option '-?(cicc-cmdline|image3?|cmdline|arch|-?embedded-fatbin)"
    - "undefined reference to .(cudaGetDeviceProperties_v2|__cudaPushCallConfiguration|__cudaPopCallConfiguration|__cudaRegisterFatBinaryEnd|__cudaLaunchKernel|__cudaGetKernel)'"
    - 'FindCUDA says CUDA version is .* but the CUDA headers say|Found two conflicting CUDA installs'
  when: {not-also-says: 'undefined reference to .(cudaMalloc|__cudaRegisterFatBinary)\b', details: &by-source {toolkit-sources: '{toolkit_from}'}}
  cause:
    - 'builds mix two toolkits: {problem}'
    - nvcc, its helper programs and the headers come from {parts} of different CUDA releases
    - nvcc, its helper programs, the headers and the libraries come from different CUDA toolkits
  cure:
    - &pin-wheels bring them all to nvcc's release with pip install "{wheels}=={toolkit}.*"
    - &pin-any-wheels bring them all to one release with pip install "{wheels}==X.Y.*" (X.Y is what nvcc --version shows)
    - >-
      point PATH, CUDA_HOME and CMAKE_CUDA_COMPILER at one toolkit (`which -a nvcc` shows those on PATH), and delete the
      build folder
  examples:
    - {output: "k.cudafe1.stub.c:20:87: error: '__args_arr' was not declared in this scope", says: one toolkit}

- id: ptxas-older
  in-logs: true
  match: "Unsupported \\.version (?P<new>[\\d.]+); current version is '(?P<old>[\\d.]+)'"
  when: {details: *by-source}
  cause:
    - the PTX is of version {new}, but ptxas reads only {old}; nvidia-nvvm and nvidia-cuda-nvcc are {parts} of different CUDA releases
    - the PTX is of version {new}, but the ptxas that read it is older ({old}); they come from different toolkits
  cure:
    - *pin-wheels
    - *pin-any-wheels
    - put the bin folder of the newer toolkit first on PATH (`which -a ptxas` shows them), and remove a stray conda ptxas
  examples:
    - log: |
        /v/lib/python3.12/site-packages/nvidia/cu13/bin/nvcc -c k.cu
        ptxas k.ptx, line 9; fatal   : Unsupported .version 9.2; current version is '9.0'
      says: cuda-toolkit[nvcc,cccl,cudart,crt,nvvm]
    - {output: "ptxas k.ptx, line 9; fatal   : Unsupported .version 7.7; current version is '7.6'", says: different toolkits}

- id: toolkit-step-missing
  in-logs: {when: {not-message: 'libdevice directory|libdevice not found at', details: *by-source}}
  match:
    - '\b(?P<step>cicc|ptxas|cudafe\+\+|fatbinary|nvlink): (command not found|not found|No such file)'
    - "nvcc fatal +: (Path to libdevice library not specified|Could not open input file .*(libdevice|link\\.stub))"
    - 'error in open: \S*libdevice|libdevice\S* (not found|could not be found)|Can''t find libdevice directory'
  cause:
    - nvcc cannot find its {step}; it was copied or linked out of its toolkit, or the toolkit is incomplete
    - nvcc cannot find its own files; it was copied or linked out of its toolkit, or the toolkit is incomplete
  when: {details: *by-source}
  cure:
    - install the missing parts with pip install "{wheels}=={toolkit}.*"
    - call nvcc by its real path in the toolkit's bin folder; in conda, install cuda-nvcc whole
  examples:
    - {output: 'sh: 1: cicc: not found', says: real path}

- id: toolkit-requirement
  tool: build
  match: 'Could NOT find CUDA(Toolkit)?: Found unsuitable version.*at least "(?P<needed>[\d.]+)"'
  when: {not-message: '^-- '}
  cause: the project needs CUDA {needed} or newer, and the nvcc that it found is older
  remedy: [{use-other-toolkit: {at-least: '{needed}'}}, forget-cuda-toolkit]
  grade: safe
  lasting-cure: &use-that-toolkit put {other}/bin first on PATH, and set CUDA_HOME={other}
  cure: put a newer CUDA toolkit first on PATH and in CUDA_HOME (check with `nvcc --version`), or use an older release of the project
  in-logs:
    match:
      - '(?i)(error|exception).*(only supported on|requires?|needs?) CUDA( version| toolkit)? ?(>= ?|at least |v)?(?P<needed>\d+(\.\d)?)\b( and above| or (newer|later|higher|above|greater)|\+)'
      - '(?i)(error|exception).*(requires?|needs?) CUDA( version| toolkit)? ?(>= ?|at least )(?P<needed>\d+(\.\d)?)\b'
      - '(?i)(error|exception).*(only supported on|requires?|needs?) CUDA( version| toolkit)? ?v?(?P<named>\d+(\.\d)?)\.?$'
      - '(?i)(error|exception).*CUDA (version )?(?P<needed>\d+(\.\d)?) or (newer|later|higher|above) is required'
      - 'Could NOT find CUDA(Toolkit)?: Found unsuitable version.*at least "(?P<needed>[\d.]+)"'
      - '(?i)#error.*\bCUDA\D{0,20}(?P<needed>\d+(\.\d)?)\+? .{0,20}(or (newer|later|higher|above|greater)|is required)'
    when: {}
    cause:
      - the project needs CUDA {needed} or newer, and the nvcc that it found is older
      - the project's own check asks for CUDA {named}, and has found another release or none
    cure:
      - put a newer CUDA toolkit first on PATH and in CUDA_HOME (check with `nvcc --version`), or use an older release of the project
      - put CUDA {named} first on PATH and in CUDA_HOME (check with `nvcc --version`), or use another release of the project
  fetch: {what: toolkit, at-least: '{needed}'}
  examples:
    - {log: 'RuntimeError: this package needs CUDA 11.6 or newer', says: '11.6'}
    - args: []
      toolkits: ['11.8', '12.9']
      output: 'Could NOT find CUDA: Found unsuitable version "12.1", but required is at least "12.4" (found /cuda)'
      changes: uses CUDA 12.9
    - {log: "RuntimeError: this package requires CUDA 11.3", says: another release or none}

- id: toolkit-version-exact
  tool: build
  in-logs: true
  match: 'Could NOT find CUDA(Toolkit)?: Found unsuitable version.*exact version "(?P<needed>[\d.]+)"'
  when: {not-message: '^-- '}
  cause: the project takes only CUDA {needed}
  remedy: [use-accepted-toolkit, forget-cuda-toolkit]
  grade: safe
  lasting-cure: *use-that-toolkit
  cure: install CUDA {needed}, and put its bin folder first on PATH; or take EXACT out of the project's find_package
  fetch: {what: toolkit, exactly: '{needed}'}
  examples:
    - {log: &only-12-4 'Could NOT find CUDA: Found unsuitable version "12.1", but required is exact version "12.4"', says: install CUDA 12.4}
    - {args: [], toolkits: ['12.9', '12.4'], output: *only-12-4, changes: uses CUDA 12.4}

# Without REQUIRED, CMake goes on, and the project may do without CUDA. So the guess is right only if the error goes.
- id: toolkit-version-passed-over
  tool: cmake
  match: '^CMake Error'
  when:
    - also-says: '^-- Could NOT find CUDA(Toolkit)?: Found unsuitable version(.*exact version "(?P<needed>\d+\.\d+))?'
    - also-says: '^CMake Error.*\(message\)|CUDA::|(?i:command "cuda_)|^CUDA\w+( \(ADVANCED\))?$'
  tentative: true
  cause: find_package passed over CUDA {toolkit} for its version, and the project cannot do without
  remedy: [{use-other-toolkit: {exactly: '{needed}'}}, forget-cuda-toolkit]
  only-when: {known: '{needed}'}
  grade: safe
  lasting-cure: *use-that-toolkit
  otherwise:
    - remedy: [use-accepted-toolkit, forget-cuda-toolkit]
      only-when: {not-known: '{needed}'}
      grade: safe
      lasting-cure: *use-that-toolkit
  cure: &install-asked install the CUDA toolkit that find_package asks for, and put its bin folder first on PATH
  fetch: {what: toolkit, exactly: '{needed}'}
  examples:
    - args: [.]
      toolkits: ['12.9', '12.4']
      output: &passed-over |
        -- Could NOT find CUDAToolkit: Found unsuitable version "12.1.66", but required is exact version "12.4" (found /cuda)
        CMake Error at CMakeLists.txt:5 (target_link_libraries):
          CUDA::cudart
      changes: uses CUDA 12.4
    - args: [.]
      toolkits: ['12.4']
      output: |
        -- Could NOT find CUDAToolkit: Found unsuitable version "12.1.66", but required is exact version "12.4" (found /cuda)
        CMake Error at CMakeLists.txt:4 (add_executable):
      silent: true

- id: toolkit-version-absent
  tool: cmake
  match: '^-- Could NOT find CUDA(Toolkit)?: Found unsuitable version "(?P<found>[\d.]+)", (but )?required (range )?is (?P<asked>[a-z ]*"[^"]+")'
  when: {also-says: '^CUDA::\w+$|links to.* "?CUDA::|(?i:command "cuda_)'}
  cause: find_package asks for {asked} and passes over CUDA {found}, so CMake defines none of CUDA's targets
  cure: *install-asked
  examples:
    - {args: [.], output: *passed-over, says: passes over CUDA 12.1}

# A project's own check has words of its own. The slot `refusal` tells the search that other numbers are no progress.
- id: toolkit-version-refused
  tool: build
  match: '(?P<refusal>(?i:(cuda|nvcc|toolkit).*(\d|version|release)|(\d|version|release).*(cuda|nvcc|toolkit)))'
  when:
    - message: &refusing >-
        (?i)unsupported|(not|n't|no longer) (yet |currently |been )?(be )?(support|compatible|tested|allowed|accept|work|know|recogni)|incompatible|too (new|old|recent|high|low)|\b(requires?|required|needs?|needed|must|expect(s|ed)|only|wrong|unknown|untested|unrecogni[sz]ed|invalid|please (use|install)|at (least|most)|(newer|older|later|higher|lower) than|or (newer|older|later|earlier|higher|lower|above|below))\b
    - message: '(?i)version|release|toolkit|(cuda|nvcc)\W{0,6}v?\d'
    - not-message: &no-refusal >-
        ^(-- |nvmend:|\+ |(nvcc|ptxas|nvlink) (fatal|error))|(?i:warning|driver|torch|cudnn|nccl|gcc|gnu|clang|visual studio|cmake \d|architecture|capability|policy|no such file|undefined| -[DILco])|unsuitable version.*(at least|exact|is$|required$|but$)|\): error
    - in-cmake-warning: false
    - at-point-of-failure: true
    - toolkit-in-bounds: false
  cause:
    - the project's own check refuses CUDA {toolkit}
    - the project's own check refuses this version of CUDA
  remedy: [use-accepted-toolkit, forget-cuda-toolkit]
  grade: safe
  lasting-cure: *use-that-toolkit
  cure: &install-accepted install a CUDA toolkit that the project names, and put its bin folder first on PATH; or use another release of the project
  in-logs:
    match:
      - '(?i)unsupported (cuda|nvcc)( toolkit)? (version|release)|(cuda|nvcc)( toolkit)? (version )?\d+(\.\d+)* is not (yet )?supported'
      - 'Could NOT find CUDA(Toolkit)?: Found unsuitable version.*required range'
      - '(?i)\bthis needs cuda \d|\bcuda \d[\d.]* or (newer|later) is not supported|\bcuda version must be'
    when: {not-message: '^-- |(?i:warning|clang)', at-point-of-failure: true}
    cure: use a toolkit that the project names, mostly an older CUDA, first on PATH; or a newer release of the project or crate that refuses it
  fetch: {what: toolkit, named-in: '{refusal}'}
  examples:
    - {log: &unsupported 'error: unsupported CUDA version 12.1', says: own check refuses}
    - {args: [], toolkits: ['11.8'], output: *unsupported, changes: uses CUDA 11.8}
    - {args: [], toolkits: ['12.9', '11.8'], output: 'Makefile:3: *** This needs CUDA 11.x.  Stop.', changes: uses CUDA 11.8}
    - {args: [], toolkits: ['11.8'], output: "CMake Warning at a:3 (message):\n  CUDA 12.1 is untested", silent: true}
    - {args: [], toolkits: ['11.8'], output: '-- Found CUDA: /cuda (found suitable version "12.1", minimum required is "8.0")', silent: true}
    - {args: [], toolkits: ['11.8'], output: 'Requires CUDA 11.0 or newer', silent: true}
    - {args: [], toolkits: ['11.8'], output: 'This needs CUDA 11.x or 12.x', silent: true}
    - {args: [], toolkits: ['11.8'], output: 'CUDA older than 11 is not supported', silent: true}
    - {args: [], toolkits: ['11.8'], output: 'Using CUDA 12.1 (at least 10.2 is required)', silent: true}
    - {args: [], toolkits: ['11.8'], output: 'CUDA 12 or newer is not supported', changes: uses CUDA 11.8}
    - {args: [], toolkits: ['11.8'], output: 'CUDA version must be >= 11 and < 12', changes: uses CUDA 11.8}
    - {args: [], toolkits: ['11.8'], output: "Needs CUDA 11.8\nSee the manual.\nmake: *** [all] Error 1", changes: uses CUDA 11.8}
    - {args: [], toolkits: ['11.8'], output: "Needs CUDA 11.8\ndownload interrupted\nmake: *** [all] Error 1", silent: true}
    - {args: [], toolkits: ['11.8'], output: "Needs CUDA 11.8\nnvcc -c k.cu\nmake: *** [all] Error 1", silent: true}
    - {log: "CUDA 9 is not supported\na.c:1:2: error: expected ';'", silent: true}

# The same in any words, where the build stops at a line that has the toolkit's number.
- id: toolkit-number-refused
  tool: build
  match: '(?P<refusal>\d\d\.\d|(?i:cuda|nvcc|toolkit).*\d)'
  when:
    - names-toolkit-version: true
    - not-message: *no-refusal
    # What only reports the version, and PyTorch's check, which has a rule of its own.
    - not-message: >-
        (?i)^\W*((using|found|detected|(building|compiling|configuring)( \S+)? (with|for)) )?((cuda|nvcc|toolkit|version|release|is|found|detected)\W*)+v?[\d.]+( (found|detected))?( \(?((at|in|from) )?/\S*)?\W*$|^Cuda compilation tools|^Build cuda_|used to compile
    - in-cmake-warning: false
    - at-point-of-failure: true
    - toolkit-in-bounds: false
  tentative: true
  cause: the project's own check refuses CUDA {toolkit}
  remedy: [use-accepted-toolkit, forget-cuda-toolkit]
  grade: safe
  lasting-cure: *use-that-toolkit
  cure: *install-accepted
  fetch: {what: toolkit, named-in: '{refusal}'}
  examples:
    - {args: [], toolkits: ['11.8'], output: 'compiler release 12.1 is too new', changes: uses CUDA 11.8}
    - {args: [], toolkits: ['11.8'], output: 'PostgreSQL 16.1 is too new', silent: true}
    - {args: [], toolkits: ['11.8'], output: 'CUDA version mismatch: want 11.8, have 12.1', changes: uses CUDA 11.8}
    - {args: [], toolkits: ['11.8'], output: 'No prebuilt bindings for CUDA 12', changes: uses CUDA 11.8}
    - {args: [], toolkits: ['11.8'], output: "Building with CUDA 12.1\nmake: *** [all] Error 1", silent: true}
    - {args: [], toolkits: ['11.8'], output: "No prebuilt bindings for CUDA 12.1\ndownload interrupted", silent: true}
    - {args: [], toolkits: ['11.8'], output: 'cannot write to /opt/cuda-12.1/lib', silent: true}

- id: msvc-too-new
  tool: log
  match:
    - 'unsupported Microsoft Visual Studio version|nvcc cannot find a supported version of Microsoft Visual Studio'
    - 'STL1002: Unexpected compiler version(, expected CUDA|.?$)'
  when: {not-also-says: 'Cannot find compiler .cl\.exe|nvcc fatal +: (Unsupported|Value|Unknown)'}
  cause: Visual Studio is probably too new for this CUDA toolkit (MSVC 19.40 needs CUDA 12.4)
  cure: >-
    upgrade the CUDA toolkit, or add an older MSVC toolset in the Visual Studio Installer and select it, as with
    vcvars64.bat -vcvars_ver=14.29
  examples:
    - {log: 'host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version!', says: vcvars_ver}

- id: msvc-not-found
  tool: log
  match:
    - "Cannot find compiler 'cl\\.exe' in PATH"
    - 'Could not set up the environment for Microsoft Visual Studio|Microsoft Visual Studio configuration file .* could not be found'
  cause: nvcc does not find the 64-bit cl.exe of Visual Studio, its host compiler
  cure: install Visual Studio's C++ build tools, and build from the "x64 Native Tools Command Prompt"
  examples:
    - {log: "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH", says: x64}

- id: msvc-preprocessor
  tool: log
  match: 'cl\.exe with traditional preprocessor is used'
  cause: the toolkit's CCCL headers need MSVC's conforming preprocessor
  cure: add -Xcompiler /Zc:preprocessor to nvcc's flags
  examples:
    - {log: '#error: MSVC/cl.exe with traditional preprocessor is used.', says: /Zc:preprocessor}

- id: msvc-math-intrinsics
  tool: log
  match: 'identifier "__(?P<name>ceil|floor|round|trunc|copysign)f?" is undefined in device code|calling a __host__ function\("__(ceil|floor|round)f?"\)'
  cause: this MSVC's <cmath> uses intrinsics that the toolkit lacks in device code
  cure: call the float forms (ceilf, floorf) in device code, or use a newer CUDA toolkit or an older MSVC toolset
  examples:
    - {log: 'k.cu(86): error : identifier "__ceilf" is undefined in device code', says: ceilf}

- id: msvc-no-toolset
  tool: log
  match: 'No CUDA toolset found|The CUDA Toolkit v[\d.]* directory .* does not exist|CUDA [\d.]+\.props" was not found'
  cause: Visual Studio does not find CUDA; either the release that the project names is not installed, or its integration with Visual Studio is not, or CUDA_PATH is not set in this prompt
  cure: if CUDA_PATH names that release, run the CUDA installer again after Visual Studio's, with "Visual Studio Integration", or use CMake's -G Ninja; else install it and open a new prompt
  examples:
    - {log: 'No CUDA toolset found.', says: Ninja}

- id: glibc-memcpy
  in-logs: true
  match: "string\\.h:\\d+:\\d+: error: 'memcpy' was not declared"
  cause: CUDA 7.5 cannot read the inline functions of glibc 2.23 and newer
  cure: add -D_FORCE_INLINES to nvcc's flags, or use CUDA 8 or newer
  examples:
    - {output: "/usr/include/string.h:652:42: error: 'memcpy' was not declared in this scope", says: _FORCE_INLINES}

- id: pybind11-cast
  in-logs: true
  match: "pybind11\\S*cast\\.h:\\d+:\\d+: error: expected (template-name|identifier|primary-expression) before '[<>)]'"
  cause: a bug in nvcc garbles pybind11's cast.h with GCC 12 and newer
  cure: upgrade pybind11 to 2.12 or newer (or PyTorch, which bundles it), or use -ccbin g++-11
  examples:
    - {output: "pybind11/detail/../cast.h:45:120: error: expected template-name before '<' token", says: upgrade pybind11}

- id: front-end-bug
  in-logs: true
  match: "error: '__T\\d+' (was not declared|does not name a type|has not been declared)"
  cause: a bug in nvcc makes its front end write C++ that the host compiler cannot read
  cure: use a newer CUDA toolkit or an older g++ (-ccbin), or keep the header at fault out of .cu files
  examples:
    - {output: "a.h:9:1: error: '__T0' was not declared in this scope", says: bug in nvcc}

- id: stray-argument
  in-logs: true
  match: 'nvcc fatal +: A single input file is required for a non-link phase'
  cause: nvcc took a stray word for a second input file, such as half of a path with spaces, or a flag like /wd4819
  cure: find it in the full command (make VERBOSE=1, ninja -v), and quote it or pass it through -Xcompiler
  examples:
    - output: 'nvcc fatal   : A single input file is required for a non-link phase when an outputfile is specified'
      says: stray word

- id: unknown-input
  tool: log
  match: "nvcc fatal +: Don't know what to do with '(?P<word>[^'_][^']*)?'"
  when: {not-message: '\.so\.\d[\d.]*''|''(Toolkit[\\/]CUDA|Files[\\/]NVIDIA)'}
  cause: ['nvcc took "{word}" for an input file, of a kind that it does not know', nvcc was given an empty argument]
  cure: pass a library with -l or -Xlinker, quote paths with spaces, and remove empty arguments
  mended-by-run: true
  examples:
    - {log: "nvcc fatal   : Don't know what to do with 'gain.rsp'", says: -Xlinker}

- id: not-compiled-by-nvcc
  tool: log
  match:
    - 'Invalid compiler for CUDA|compiler is not defining the __CUDACC__ macro'
    - "error: '(threadIdx|blockIdx|blockDim|gridDim|warpSize|__syncthreads|__syncwarp|__threadfence|__ldg|__shfl\\w*|__ballot\\w*|atomic(Add|CAS|Exch|Max|Min))' was not declared"
    - "error: '__(global|device|host|forceinline|constant)__' does not name a type"
    - "error: use of undeclared identifier '(threadIdx|blockIdx|blockDim|__syncthreads)'"
    - "error C2065: '(threadIdx|blockIdx|blockDim)'"
    - "(g\\+\\+|c\\+\\+|gcc|cc)\\S*: error: unrecognized command.line option '--?(expt-|extended-lambda|gencode|generate-code|arch=(sm|compute)|Xcompiler|Xcudafe|Xptxas|Xfatbin|use_fast_math|rdc|ccbin|lineinfo|maxrregcount|compiler-options|ptxas-options|forward-unknown)"
  cause: CUDA code, or nvcc's flags, went to the plain C++ compiler instead of nvcc
  cure: name the file .cu, or mark it LANGUAGE CUDA in CMake; with Kokkos, set CMAKE_CXX_COMPILER to its nvcc_wrapper
  mended-by-run: true
  examples:
    - {log: "a.cpp:3:9: error: 'threadIdx' was not declared in this scope", says: instead of nvcc}
    - {log: "a.cpp:3:1: error: '__shfl_sync' was not declared in this scope", says: plain C++ compiler}
    - {log: "g++: error: unrecognized command-line option '--expt-relaxed-constexpr'", says: plain C++ compiler}

- id: clang-cuda-version
  tool: log
  match: 'error: (cannot find (libdevice|CUDA installation)|GPU arch sm_\d+\w? is supported by CUDA versions)'
  cause: Clang, compiling CUDA itself, finds no toolkit that it knows and that has this target
  cure: pass --cuda-path with the toolkit's folder and --cuda-gpu-arch with your GPU, or use a newer Clang
  examples:
    - {log: 'clang: error: cannot find libdevice for sm_35', says: --cuda-path}
