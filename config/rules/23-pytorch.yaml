- area: PyTorch extensions
  background: >-
    PyTorch builds an extension with the toolkit in CUDA_HOME, not with the CUDA libraries in its own wheel, and checks
    versions before it compiles anything. The result is tied to the PyTorch release that it was built against. Commenting
    a check out only moves the failure to the import or the first kernel.

- id: torch-cuda-mismatch
  tool: [build, pytorch]
  event: torch-cuda-mismatch
  in-logs: true
  match:
    - 'The detected CUDA version \((?P<found>[\d.]+)\) mismatches the version that was used to compile( ?PyTorch \((?P<wanted>[\d.]+)\))?'
    - "The detected CUDA version \\(%s\\) mismatches(.*', '(?P<found>[\\d.]+)', '(?P<wanted>[\\d.]+)')?"
    - 'Installed CUDA version (?P<found>[\d.]+) does not match the version torch was compiled with( (?P<wanted>[\d.]*\d))?'
    - 'Cuda extensions are being compiled with a version of Cuda that does not match(.*compiled with Cuda (?P<wanted>\d+\.\d+))?'
    - 'PyTorch and torch\w+ were compiled with different CUDA'
  when: {not-message: 'accepting this combination|Allowing this combination'}
  followed-by: '^(PyTorch \((?P<wanted>[\d.]+)\))?'
  cause:
    - the toolkit is CUDA {found}, and PyTorch was built with CUDA {wanted}, which the build refuses to mix
    - the build wants the very toolkit that PyTorch was built with, which is CUDA {wanted}
    - the CUDA toolkit's version does not match the one that PyTorch was built with
  # An isolated build has fetched a newer PyTorch than the one that is to import its result.
  remedy: [&no-isolation {set-variables: [PIP_NO_BUILD_ISOLATION=0, UV_NO_BUILD_ISOLATION=1]}]
  only-when: [{flag: ^(install|wheel)$}, {python-has-torch: true}, {below: '{torch_cuda} {wanted}'}]
  grade: likely
  assumes: &has-build-tools 'what else the build needs is installed beside PyTorch'
  changed: &isolation-off turned build isolation off, so that it uses the installed PyTorch
  lasting-cure: &pass-no-isolation pass --no-build-isolation
  otherwise:
    - remedy: [{use-other-toolkit: {near: '{wanted}'}}, forget-cuda-toolkit]
      grade: safe
      lasting-cure: &keep-toolkit put {other}/bin first on PATH, and set CUDA_HOME={other}
    - {remedy: [{use-other-toolkit: {exactly: '{wanted}'}}, forget-cuda-toolkit], grade: safe, lasting-cure: *keep-toolkit}
  cure:
    - install the CUDA {wanted} toolkit and set CUDA_HOME to it, or install a PyTorch built for CUDA {found}
    - install the toolkit that `python -c "import torch; print(torch.version.cuda)"` names, and set CUDA_HOME to it
  fetch: {what: toolkit, near: '{wanted}'}
  examples:
    - log: "The detected CUDA version (11.8) mismatches the version that was used to compile\nPyTorch (12.4). Please"
      says: CUDA 12.4 toolkit
    - log: Installed CUDA version 12.4 does not match the version torch was compiled with 12.1 but since the APIs are compatible, accepting this combination
      silent: true
    - args: []
      toolkit: '13.0'
      toolkits: ['12.9', '12.4']
      output: &two-releases 'The detected CUDA version (13.0) mismatches the version that was used to compile PyTorch (12.4).'
      changes: uses CUDA 12.4
    - {tool: pytorch, args: [], toolkit: '13.0', output: *two-releases, says: install the CUDA 12.4 toolkit}
    - args: []
      toolkit: '12.9'
      toolkits: ['12.1', '12.4']
      output: >-
        Cuda extensions are being compiled with a version of Cuda that does not match one compiled with Cuda 12.4
      changes: uses CUDA 12.4
    - tool: python
      args: [-m, pip, install, .]
      toolkit: '11.8'
      env: &with-python ['PATH=/cuda/bin:/env/bin']
      files: {/env/bin/python: '11.8'}
      output: 'The detected CUDA version (11.8) mismatches the version that was used to compile PyTorch (13.0).'
      changes: isolation off

# Each project words its own check differently.
- id: torch-cuda-exact
  tool: build
  tentative: true
  match: '(?i)(cuda|nvcc|toolkit)\b.*torch|torch.*(cuda|nvcc|toolkit)\b|(cuda|nvcc|toolkit)\b.*\d\.\d'
  when:
    message: '(?i)match|differ|same|exact|built|compiled|must|requir|expect|need|assert|!='
    not-message: '^File "|has a minor version mismatch| -[cID]'
    not-also-says: '^FAILED: |mismatches the version|does not match the version|No module named'
    # The build reads PyTorch's version of CUDA; or, where its files are out of sight, says that it has.
    message-or-setup: >-
      \bversion\.cuda\b|\btorch\.version\b|from +torch +import .*\bversion\b|getCompiledVersion|(?i:(differs? from|match|same as|!=).*torch('s)? \(?cuda|torch\S* (was |is )?(built|compiled) (with|for|against) cuda)
    python-has-torch: true
  cause: the project's own check wants the very toolkit that PyTorch was built with, which is CUDA {torch_cuda}
  remedy: [{use-other-toolkit: {exactly: '{torch_cuda}'}}, forget-cuda-toolkit]
  grade: safe
  lasting-cure: *keep-toolkit
  cure: install the CUDA {torch_cuda} toolkit, and set CUDA_HOME to it
  in-logs:
    match: '(Error|Exception): .*(?i:torch\b[^.]* (built|compiled) (with|for|against) cuda ?)(?P<wanted>\d+\.\d+)'
    when: {message: '(?i)nvcc|toolkit|CUDA_HOME'}
    cause: the project's own check wants the toolkit that PyTorch was built with, which is CUDA {wanted}
    cure: install the CUDA {wanted} toolkit, and set CUDA_HOME to it
  fetch: {what: toolkit, exactly: '{torch_cuda}'}
  examples:
    - {log: &own-check 'RuntimeError: nvcc is 12.9, but PyTorch was built with CUDA 12.4', says: CUDA 12.4 toolkit}
    - tool: python
      args: [setup.py, install]
      toolkit: '12.9'
      toolkits: ['12.1', '12.4']
      env: *with-python
      files: {/env/bin/python: '12.4', makefile: torch.version.cuda}
      output: *own-check
      changes: uses CUDA 12.4
    - tool: python
      args: [setup.py, install]
      toolkit: '12.9'
      toolkits: ['12.4']
      env: *with-python
      files: {/env/bin/python: '12.4'}
      output: "error: system CUDA 12.9 differs from torch's CUDA 12.4"
      changes: uses CUDA 12.4
    - tool: python
      args: [setup.py, install]
      toolkit: '12.9'
      toolkits: ['12.4']
      env: *with-python
      files:
        /env/bin/python: '12.4'
        setup.py: from tools import build
        tools/build.py: from .check import run
        tools/check.py: from torch.version import cuda
      output: &bare-check 'RuntimeError: CUDA 12.9 found, expected 12.4'
      changes: uses CUDA 12.4
    - tool: python
      args: [setup.py, install]
      env: *with-python
      files: {/env/bin/python: '12.4', setup.py: import os, unused.py: torch.version.cuda}
      output: *bare-check
      silent: true

- id: torch-cuda-home-unset
  tool: [python, pytorch]
  in-logs: true
  match: 'CUDA_HOME (environment variable )?(is not set|does not exist)|CUDA was not found on the system, please set the CUDA_HOME|Cannot find CUDA_HOME'
  cause: PyTorch finds no CUDA toolkit (its wheel has no nvcc), or this PyTorch is a CPU-only build
  remedy: [put-nvcc-on-path]
  grade: safe
  lasting-cure: export {assignments}
  cure: install the CUDA toolkit and export CUDA_HOME=/usr/local/cuda; check that torch.version.cuda is not None
  fetch: {what: toolkit}
  examples:
    - {log: 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.', says: export CUDA_HOME}
    - {tool: pytorch, args: [], env: [PATH=/usr/bin], output: CUDA_HOME environment variable is not set, changes: on PATH}
    - {tool: python, args: [setup.py], env: [PATH=/usr/bin], output: CUDA_HOME environment variable is not set, changes: on PATH}

- id: torch-compiler-launcher
  tool: pytorch
  match: 'The current installed version of (?P<launcher>\S+) \(0\.0\.0\) is less than'
  in-logs:
    when: {message: &launchers 'version of \S*(ccache|distcc|icecc|buildcache) '}
  cause: PyTorch checks the first word of CXX, and takes {launcher} for a compiler of version 0.0.0
  remedy: [{repair-in-python: check-compiler-behind-launcher}]
  grade: safe
  changed: had it check the compiler behind {launcher}
  cure: set CXX to the compiler alone; for a cache, put its folder of links, such as /usr/lib/ccache, first on PATH
  examples:
    - {log: &no-version 'The current installed version of ccache (0.0.0) is less than the minimum required version by CUDA 13.0', says: first word}
    - {args: [], output: *no-version, changes: behind ccache}

- id: torch-compiler-quoted
  tool: pytorch
  match: ^CXX has several words, and is quoted as one
  when: {variable: CXX}
  in-logs:
    match: ["^s?ccache '(?P<value>\\S+ [^']+)' -MMD", 'sh: (\d+: |line \d+: )?(?P<value>s?ccache \S+): (command )?not found']
    when: {also-says: 'cpp_extension\.py'}
  cause: this PyTorch takes all of CXX, "{value}", for the name of one program
  remedy: [{repair-in-python: split-compiler-command}]
  grade: safe
  changed: split it into words, as older releases did
  cure: set CXX to the compiler alone; this PyTorch uses ccache by itself
  examples:
    - {log: "ccache 'ccache g++' -MMD -c a.cpp\nFile \"torch/utils/cpp_extension.py\"", says: ccache g++}
    - {args: [], env: [CXX=ccache g++], output: 'CXX has several words, and is quoted as one', changes: split it}

- id: torch-compiler-as-flag
  tool: pytorch
  match: '^(?P<compiler>\S+) of CC is passed as a flag'
  cause: PyTorch takes all but the first word of CC for flags, so the C++ compiler gets {compiler} as an input
  remedy: [{repair-in-python: drop-stray-compiler}]
  grade: safe
  changed: left that word out
  cure: set CC to the compiler alone
  in-logs:
    match: '^\S*\+\+\S*: error: (?P<compiler>(/\S+/)?(gcc|cc|clang)[-\d.]*): (linker input file not found|No such file)'
    when: {also-says: TORCH_EXTENSION_NAME}
  examples:
    - {args: [], output: gcc of CC is passed as a flag, changes: left that word out}
    - {log: "c++ gcc -DTORCH_EXTENSION_NAME=ops -c a.cpp\nc++: error: gcc: linker input file not found", says: CC}

- id: torch-compiler-bound
  tool: python
  event: torch-compiler-bound
  in-logs: true
  match: 'The current installed version of (?P<name>\S+) \((?P<found>[\d.]+)\) is (greater|less) than the (maximum|minimum) required version(.*\((?P<range>>=(?P<lowest>[\d.]+), (<(?P<beyond>[\d.]+))?[^)]*)\))?'
  when: {not-message: *launchers}
  cause: PyTorch's own check refuses {name} {found} with this CUDA toolkit; it reads CXX, and never sees -ccbin
  remedy: [{use-compiler-in-range: {at-least: '{lowest}', below: '{beyond}'}}]
  grade: safe
  lasting-cure: export {assignments}
  cure:
    - install a g++ N that is {range}, and export CC=gcc-N CXX=g++-N
    - install a g++ in the range that the message gives, and export CC=gcc-N CXX=g++-N
  fetch: {what: compiler, at-least: '{lowest}', below: '{beyond}'}
  examples:
    - log: 'RuntimeError: The current installed version of g++ (12.2.1) is greater than the maximum required version by CUDA 11.7'
      says: CXX
    - args: []
      spares: [gcc-11]
      output: The current installed version of c++ (12.1.0) is greater than the maximum required version by CUDA 11.8. Please make sure to use an adequate version of c++ (>=6.0.0, <12.0).
      changes: CXX=/gcc-11/g++

- id: torch-unknown-target
  tool: [python, pytorch]
  match: &unknown-target 'Unknown CUDA arch \((?P<target>[^){]*)\) or GPU not supported'
  in-logs:
    match: [*unknown-target, 'Unknown CUDA Architecture Name (?P<name>\S+)']
    cause: ['this PyTorch does not know the target "{target}"', 'the FindCUDA module of CMake, or of PyTorch, does not know the target {name}']
    cure: name targets that it knows, the last with PTX, as in TORCH_CUDA_ARCH_LIST="8.0;8.6+PTX"; or upgrade PyTorch or CMake
  cause: ['this PyTorch does not know the target "{target}"', this PyTorch does not know one of the targets]
  remedy: [respell-torch-targets]
  only-when: {not-message: &well-spelt 'arch \(\d+\.\d[af]?(\+PTX)?\)'}
  grade: safe
  lasting-cure: export {assignments}
  otherwise:
    # The rules for nvcc then deal with a target that the toolkit lacks too.
    - remedy: [{repair-in-python: pass-targets-on}]
      only-when: {in-running-program: true, message: *well-spelt}
      grade: safe
      changed: gave nvcc the targets as they are named
    - remedy: [lower-torch-target]
      only-when: {flag: '^--nvmend-do=variable:TORCH_CUDA_ARCH_LIST=', not-variable: TORCH_CUDA_ARCH_LIST}
      grade: likely
      assumes: the kernels need nothing that is new in {target}
      lasting-cure: export {assignments}
    - remedy: [lower-torch-target]
      grade: all
      assumes: no code is chosen by __CUDA_ARCH__ for {target} alone
      lasting-cure: export {assignments}
  cure: set TORCH_CUDA_ARCH_LIST to targets that it knows, the last with PTX, such as "8.0;8.6+PTX", or upgrade PyTorch to a build for the same CUDA
  examples:
    - {log: &hopper 'ValueError: Unknown CUDA arch (9.0+PTX) or GPU not supported', says: TORCH_CUDA_ARCH_LIST}
    - {args: ['--nvmend-do=variable:TORCH_CUDA_ARCH_LIST=7.5;8.0;9.0+PTX'], output: *hopper, changes: "='7.5;8.0+PTX'"}
    - {args: ['--nvmend-do=variable:TORCH_CUDA_ARCH_LIST=9.0+PTX'], output: *hopper, changes: =8.0+PTX}
    - {args: [], env: [TORCH_CUDA_ARCH_LIST=9.0+PTX], output: *hopper, says: NVMEND_MEND=all}
    - tool: pytorch
      args: []
      env: ['TORCH_CUDA_ARCH_LIST="sm_75,80, ampere;90a +ptx;"']
      output: 'Unknown CUDA arch ("sm_75,80,) or GPU not supported'
      changes: "='7.5;8.0;Ampere;9.0a+PTX'"
    - {tool: pytorch, args: [], env: [TORCH_CUDA_ARCH_LIST=9.0+PTX], output: *hopper, changes: as they are named}
    - {args: [], env: [TORCH_CUDA_ARCH_LIST=All], output: Unknown CUDA arch (All) or GPU not supported, changes: '5.0;6.0;7.0;8.0;9.0+PTX'}
    - {args: [], env: [TORCH_CUDA_ARCH_LIST=fast], output: Unknown CUDA arch (fast) or GPU not supported, says: '"fast"'}

- id: torch-no-gpu
  tool: [python, pytorch]
  in-logs: true
  match: "arch_list\\[-1\\] \\+= '\\+PTX'"
  cause: no GPU is visible during the build, as in docker build, so PyTorch has no target to build for
  remedy: [name-torch-targets]
  grade: likely
  assumes: ["the extension is for this machine's {gpus}", 'the GPU that runs it is not older than these targets; its launches would fail']
  cure: name your GPUs, as in export TORCH_CUDA_ARCH_LIST="8.0;8.6+PTX"
  examples:
    - {log: "arch_list[-1] += '+PTX'\nIndexError: list index out of range", says: TORCH_CUDA_ARCH_LIST}
    - {tool: pytorch, args: [], gpus: [86], output: &no-gpu "arch_list[-1] += '+PTX'", changes: TORCH_CUDA_ARCH_LIST=8.6+PTX}
    - {args: [], output: *no-gpu, changes: '7.5;8.0;9.0+PTX'}

- id: torch-suffixed-target
  tool: [python, pytorch]
  in-logs: true
  match: "invalid literal for int\\(\\) with base 10: '(?P<target>\\d+[af])'"
  when: {also-says: 'cpp_extension\.py'}
  cause: this PyTorch cannot read sm_{target} among its own targets, as it looks for those of the GPU
  remedy: [name-torch-targets]
  grade: likely
  assumes: ["the extension is for this machine's {gpus}", 'the GPU that runs it is not older than these targets; its launches would fail']
  cure: name your GPUs, as in export TORCH_CUDA_ARCH_LIST="9.0", or upgrade PyTorch to a build for the same CUDA
  examples:
    - {log: &suffixed "File \"torch/utils/cpp_extension.py\"\nValueError: invalid literal for int() with base 10: '90a'", says: sm_90a}
    - {args: [], gpus: [90], output: *suffixed, changes: =9.0+PTX}
    - {tool: pytorch, args: [], gpus: [90], output: *suffixed, changes: =9.0+PTX}

- id: torch-setup-wants-gpu
  tool: python
  tentative: true
  match:
    - 'Error: .*(Found no NVIDIA driver|No CUDA GPUs are available)'
    - '(Error|Exception)\b.*(?i:(cuda|gpu)\b.* (not? availa|unavailable|not found|is required)|\bno (cuda|gpu)\b|requires? (a )?(cuda|gpu)\b)'
  when: {setup-text: 'torch\.cuda\.(is_available|get_device_|current_device|device_count)'}
  cause: setup.py asks PyTorch for a GPU, and none is visible during the build, as in docker build
  remedy: [name-torch-targets, {set-variables: FORCE_CUDA=1}]
  only-when: {setup-text: 'FORCE_CUDA|TORCH_CUDA_ARCH_LIST', not-variable: TORCH_CUDA_ARCH_LIST}
  grade: likely
  assumes: the GPU that runs it is not older than these targets; its launches would fail
  changed: set FORCE_CUDA=1 {assignments}
  lasting-cure: export FORCE_CUDA=1, and name your GPUs, as in TORCH_CUDA_ARCH_LIST="8.0;8.6+PTX"
  otherwise:
    - {remedy: [{set-variables: FORCE_CUDA=1}], only-when: {setup-text: FORCE_CUDA}, grade: safe, lasting-cure: 'export {assignments}'}
  cure: build where a GPU is visible; or take that question out of setup.py, and set TORCH_CUDA_ARCH_LIST
  in-logs:
    match: ['Error: .*(Found no NVIDIA driver|No CUDA GPUs are available)', 'NotImplementedError: (?i:cuda) is not availa']
    when: {also-says: 'File "[^"]*setup\.py"|in run_setup$'}
  examples:
    - {log: "File \"/src/setup.py\", line 9\nRuntimeError: Found no NVIDIA driver on your system.", says: GPU is visible}
    - args: [setup.py, install]
      files: {makefile: 'if torch.cuda.is_available() or os.getenv("FORCE_CUDA")'}
      output: &wants-gpu 'NotImplementedError: Cuda is not available'
      changes: FORCE_CUDA=1 TORCH_CUDA_ARCH_LIST=
    - {args: [setup.py, install], files: {makefile: torch.cuda.is_available()}, output: *wants-gpu, says: take that question out}
    - {args: [setup.py, install], output: *wants-gpu, silent: true}

- id: torch-relative-include
  tool: [nvcc, gcc]
  match: "fatal error: '?(?P<header>[^:']+)(: No such file|' file not found)"
  when: {defines: TORCH_EXTENSION_NAME, relative-include-holds: '{header}'}
  cause: '{flag} is relative to the project, but PyTorch runs ninja in a build folder'
  remedy: [{replace-flag: '{meant}'}]
  grade: safe
  cure: make the path absolute in setup.py, as with os.path.abspath
  in-logs:
    when:
      also-says: ' -I(\.\.?|[a-z]\w*)(/\S*)? .*-c /\S+ .*-DTORCH_EXTENSION_NAME| -I(\.\.?|[a-z]\w*)(/\S*)? .*-DTORCH_EXTENSION_NAME.* -c /'
      not-message: 'error: .?(ATen|c10|torch|THC?|glm|cutlass|cute|cub|thrust|boost)/'
    cause: the command has an include path that is relative to the project, and PyTorch runs ninja in a build folder; that is probably why {header} is not found
  examples:
    - args: [-DTORCH_EXTENSION_NAME=ops, -Iinc, -isystem, more, -Igone, -c, /p/src/k.cu]
      files: &project {/p/setup.py: '', /p/inc/a.h: '', /p/more/b.h: ''}
      output: &no-header '/p/src/k.cu:1:10: fatal error: a.h: No such file or directory'
      becomes: [-DTORCH_EXTENSION_NAME=ops, -I/p/inc, -isystem=/p/more, -Igone, -c, /p/src/k.cu]
    - args: [-DTORCH_EXTENSION_NAME=ops, -Xcompiler, '-fPIC,-O2 -Iinc', -Xcompiler=-isystem, -Xcompiler, more, -c, /p/src/k.cu]
      files: *project
      output: *no-header
      becomes: [-DTORCH_EXTENSION_NAME=ops, '-Xcompiler=-fPIC,-O2 -I/p/inc', -Xcompiler=-isystem, -Xcompiler=/p/more, -c, /p/src/k.cu]
    - tool: gcc
      args: [-DTORCH_EXTENSION_NAME=ops, -iquote, inc, -c, /p/src/a.cpp]
      files: *project
      output: *no-header
      becomes: [-DTORCH_EXTENSION_NAME=ops, -iquote/p/inc, -c, /p/src/a.cpp]
    - {args: [-DTORCH_EXTENSION_NAME=ops, -Imore, -c, /p/src/k.cu], files: *project, output: *no-header, silent: true}
    - {args: [-Iinc, -c, /p/src/k.cu], files: *project, output: *no-header, silent: true}
    - {log: "c++ -Iinc -I/env/torch/include -c /p/a.cpp -o a.o -DTORCH_EXTENSION_NAME=ops\n/p/a.cpp:1:10: fatal error: a.h: No such file or directory", says: absolute}
    - {log: "c++ -I/p/inc -c /p/a.cpp -o a.o -DTORCH_EXTENSION_NAME=ops\n/p/a.cpp:1:10: fatal error: a.h: No such file or directory", silent: true}

- id: torch-import-by-name
  tool: pytorch
  match: "No module named '(?P<module>[\\w.]+)', which load\\(\\) has built"
  cause: the program imports {module} by name, but load() no longer puts a module into sys.modules
  remedy: [{repair-in-python: import-loaded-module}]
  grade: safe
  changed: gave it the module that load() has built
  cure: use the module that load() returns
  in-logs:
    match: 'importlib\.import_module\('
    followed-by: '^(.*\n){0,12}ModuleNotFoundError: No module named .(?P<module>\w+).\n'
    when: {also-says: '^Loading extension module|^Setting up PyTorch plugin'}
    cause: the program imports {module} by name; if load() has built it, that fails since load() no longer puts a module into sys.modules
  examples:
    - {args: [], output: "ModuleNotFoundError: No module named 'ops', which load() has built", changes: gave it the module}
    - {log: "Loading extension module ops...\nimportlib.import_module(name)\nModuleNotFoundError: No module named 'ops'", says: load() returns}

- id: torch-keyword-renamed
  tool: pytorch
  in-logs: true
  match: "(?P<function>include_paths|library_paths)\\(\\) got an unexpected keyword argument 'cuda'"
  cause: '{function}() takes device_type in place of cuda since PyTorch 2.6'
  remedy: [{repair-in-python: pass-device-type}]
  grade: safe
  changed: passed it as device_type
  cure: write device_type="cuda" for cuda=True
  examples:
    - {log: &old-keyword "TypeError: include_paths() got an unexpected keyword argument 'cuda'", says: device_type}
    - {args: [], output: *old-keyword, changes: device_type}

# The call raises nothing, and a program may do well without those folders. So only a later failure brings this up.
- id: torch-positional-cuda
  tool: build
  match:
    - '\b(cu(da|blas|sparse|solver|rand|fft|dnn)\w*\.h(pp)?|lib(cudart|cublas)\.so[.\d]*)\W+(No such file|file not found|cannot open)'
    - 'cannot find -l(cudart|cublas|cusparse|cusolver|curand|cufft|cudnn|nvrtc)'
    - '^\w*(Error|Exception): (?i:.*\b(no|not|cannot|missing)\b.*cuda(rt|_runtime|.* (header|include|librar))|.*cuda(rt|_runtime|.* (header|include|librar)).*(not found|missing))'
  when:
    not-also-says: '^nvmend: got past '
    setup-text: '\b(include|library)_paths\( *(True|1|torch\.cuda\.is_available\(\)|(\w+\.)?((with|use|has|is)_cuda|(WITH|USE|HAS)_CUDA)) *\)'
    python-has-torch: true
    not-below: '{torch_version} 2.6'
  cause: include_paths(True) and library_paths(True) leave out CUDA's folders since PyTorch 2.6
  remedy: [{repair-in-python: read-true-as-cuda}]
  grade: safe
  changed: passed "cuda" in place of True
  cure: write "cuda" for True in those calls
  examples:
    - tool: python
      args: [setup.py, install]
      env: *with-python
      files: &positional {/env/bin/python: '12.4', makefile: library_paths(True)}
      output: &no-cudart '/usr/bin/ld: cannot find -lcudart: No such file or directory'
      changes: in place of True
    - {tool: python, args: [setup.py, install], env: *with-python, files: *positional, output: 'RuntimeError: CUDA out of memory', silent: true}
    - {tool: python, args: [setup.py, install], env: *with-python, files: {/env/bin/python: '12.4'}, output: *no-cudart, silent: true}

- id: torch-stale-lock
  tool: pytorch
  match: '^TimeoutError: no process holds the lock (?P<lock>.+)'
  cause: a load() that was killed has left {lock}, and PyTorch would wait for it for ever
  remedy: [{repair-in-python: take-over-lock}]
  grade: safe
  changed: took the lock over, and built the extension
  cure: delete that file after a build was killed; the newest PyTorch needs no such care
  in-logs:
    match: 'file_baton\.py", line \d+, in wait'
    when: {also-says: '^KeyboardInterrupt'}
    cause: PyTorch was waiting for the lock of another build; if none was running, a load() that was killed has left it
    cure: delete the file named lock in the extension's folder below ~/.cache/torch_extensions
  examples:
    - {args: [], output: 'TimeoutError: no process holds the lock /cache/ops/lock', changes: took the lock over}
    - {log: "File \"/env/torch/utils/file_baton.py\", line 9, in wait\nKeyboardInterrupt", says: lock}

- id: torch-stale-objects
  tool: pytorch
  tentative: true
  match:
    - '^(ImportError|OSError): .*\.so[.\d]*: '
    - '\.o\b.*(file format not recognized|file not recognized|file truncated|file too short)'
  when: {also-says: '^objects of an earlier build were kept in (?P<folder>.+)'}
  cause: ninja kept objects in {folder} that are damaged, or were made with another PyTorch, toolkit or environment
  remedy: [{repair-in-python: build-from-clean}]
  grade: safe
  changed: built the extension from clean
  cure: delete that folder after such a change
  examples:
    - {args: [], output: "ImportError: ops.so: undefined symbol: f\nobjects of an earlier build were kept in /cache/ops", changes: from clean}
    - {args: [], output: 'ImportError: ops.so: undefined symbol: f', silent: true}

- id: torch-ffi-removed
  tool: log
  match: "No module named '?torch\\.utils\\.ffi\\b|Error: torch\\.utils\\.ffi is deprecated"
  cause: it is built with torch.utils.ffi, which works only up to PyTorch 0.4
  cure: port it to torch.utils.cpp_extension and ATen, or look for a newer release of the project
  examples:
    - {log: "ModuleNotFoundError: No module named 'torch.utils.ffi'", says: cpp_extension}
    - {log: 'ImportError: torch.utils.ffi is deprecated. Use extensions.', says: PyTorch 0.4}

- id: torch-abi
  tool: log
  match: 'undefined symbol: _ZN?K?(3c10|2at|5torch|6caffe2)|undefined symbol: _Z(T[IV]N(3c10|5torch)|N8pybind11\w+IN2at6Tensor)|(^|\s)(?P<file>lib(c10|torch)\w*\.so): cannot open shared'
  cause:
    - the loader finds no {file}; either the extension is imported before torch, or it was built for another PyTorch version than the one installed
    - the extension was built for another PyTorch version, or another C++ ABI setting, than the one installed
  cure: import torch first; if that fails, rebuild with pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation PACKAGE
  examples:
    - {log: 'ImportError: a.so: undefined symbol: _ZN3c104cuda9SetDeviceEi', says: rebuild}
    - {log: 'ImportError: libc10.so: cannot open shared object file: No such file or directory', says: imported before torch}
    - {log: "ImportError: ops.so: undefined symbol: _ZN8pybind116detail11type_casterIN2at6TensorEvE4loadENS_6handleEb", says: another PyTorch}

- id: torch-cpu-only
  tool: log
  match: 'Torch not compiled with CUDA enabled|Not compiled with (GPU|CUDA) support'
  cause: this PyTorch, or this extension, was built without CUDA
  cure: install a CUDA build of PyTorch; then rebuild the extension with CUDA_HOME set and FORCE_CUDA=1
  examples:
    - {log: 'AssertionError: Torch not compiled with CUDA enabled', says: CUDA build}

- id: torch-isolated-build
  tool: build
  match: &no-torch "No module named '?torch('|$)"
  when:
    also-says: &may-be-isolated '(?i)build dependencies|Getting requirements to build|pip-build-env|build backend|get_requires_for_build|builds-v\d|isolated environment'
    not-flag: ^--no-(build-)?isolation$
    python-has-torch: true
  cause: the package imports PyTorch without declaring it, and build isolation hides the one that {python} has
  remedy: [&show-packages {repair-in-python: [show-packages, '{packages}']}]
  grade: safe
  changed: &packages-shown let the isolated build see {packages}, after its own packages
  otherwise:
    - {remedy: [*no-isolation], grade: likely, assumes: *has-build-tools, changed: *isolation-off}
  cure: *pass-no-isolation
  in-logs:
    when: {also-says: 'Installing build dependencies|Getting requirements to build|(hook |Call to `\S+\.)get_requires_for_build|pip-build-env|builds-v\d+/|isolated environment'}
    cause: the package's setup.py imports PyTorch, but it is built in an isolated environment that lacks it
    cure: install torch first, and then run pip install --no-build-isolation PACKAGE
  examples:
    - log: &hidden "Getting requirements to build wheel ... error\nModuleNotFoundError: No module named 'torch'"
      says: --no-build-isolation
    - log: "ModuleNotFoundError: No module named 'torch'\n  cause: Call to `backend.get_requires_for_build_wheel` failed"
      says: isolated environment
    - {tool: python, args: [-m, pip, install, .], env: *with-python, files: {/env/bin/python: '12.1'}, output: *hidden, changes: see /packages}
    - {tool: python, args: [-m, pip, install, .], env: *with-python, files: {/env/bin/python: none}, output: *hidden, silent: true}
    - tool: python
      args: [-m, pip, --python, /other, install, .]
      env: *with-python
      files: {/env/bin/python: '12.1', /other/bin/python: none}
      output: *hidden
      silent: true

# setup.py may stop at another import first, or catch the error and use its own words.
- id: torch-build-needs-installed
  tool: build
  tentative: true
  match:
    - "No module named '"
    - '(?i)torch\b.*(not (installed|found|available)|is (required|needed))|(install|import|requires|needs) (py)?torch\b.'
    - &no-build-packages 'install build dependencies did not run|when installing build dependencies|Failed to resolve requirements from'
  when:
    not-message: pkg_resources
    not-also-says: *no-torch
    also-says: *may-be-isolated
    not-flag: ^--no-(build-)?isolation$
    message-or-setup: '\b(import|from) +torch\b|(?i:(install|requires|needs) pytorch\b|install torch first|torch (is |was )?(not (installed|found|available)|required|needed))'
    python-has-torch: true
  cause: the package is built against PyTorch, and build isolation hides the packages that {python} has
  remedy: [*show-packages]
  only-when: {not-message: *no-build-packages}
  grade: safe
  changed: *packages-shown
  otherwise:
    - {remedy: [*no-isolation], only-when: {message: *no-build-packages}, grade: likely, assumes: *has-build-tools, changed: *isolation-off}
  cure: *pass-no-isolation
  examples:
    - tool: python
      args: [-m, pip, install, .]
      env: *with-python
      files: &torch-project {/env/bin/python: '12.1', makefile: import torch}
      output: &no-numpy "Getting requirements to build wheel ... error\nModuleNotFoundError: No module named 'numpy'"
      changes: see /packages
    - tool: python
      args: [-m, pip, install, --no-index, .]
      env: *with-python
      files: *torch-project
      output: pip subprocess to install build dependencies did not run successfully.
      changes: isolation off
    - tool: python
      args: [-m, pip, install, ops.tar.gz]
      env: *with-python
      files: {/env/bin/python: '12.1'}
      output: "Getting requirements to build wheel ... error\nPlease install PyTorch first"
      changes: see /packages
    - {tool: python, args: [-m, pip, install, .], env: *with-python, files: {/env/bin/python: '12.1'}, output: *no-numpy, silent: true}

- id: torch-not-installed
  tool: log
  match: *no-torch
  when: {also-says: 'setup\.py|pyproject\.toml|build backend|build_meta'}
  cause: the package imports PyTorch, and the Python that builds it has no torch
  cure: install torch for that Python, or run `python -m pip` with the Python that has it
  examples:
    - log: "Preparing metadata (pyproject.toml) ... error\nin prepare_metadata_for_build_wheel\nModuleNotFoundError: No module named 'torch'"
      says: has no torch

- id: pkg-resources-removed
  tool: build
  in-logs:
    cause: it imports pkg_resources; either this Python has no setuptools, or it has release 82 or newer, which dropped that module
  match: "No module named '?pkg_resources\\b"
  cause: it imports pkg_resources, which setuptools 82 has dropped
  remedy: [{repair-in-python: supply-pkg-resources}]
  grade: likely
  assumes: the build needs only its common functions, and what it installs needs none; any other use raises an error
  changed: supplied it to the build, from the base Python or else as a stand-in
  cure: pip install 'setuptools<82', and build with --no-build-isolation; or port it to importlib.metadata and packaging
  examples:
    - {log: &no-resources "ModuleNotFoundError: No module named 'pkg_resources'", says: setuptools<82}
    - {tool: python, args: [setup.py, install], output: *no-resources, changes: stand-in}
    - {log: "ImportError: No module named pkg_resources", says: has no setuptools}

- id: torch-needs-ninja
  tool: pytorch
  in-logs: true
  match: 'Ninja is required to load C\+\+ extensions'
  cause: PyTorch builds extensions at run time with ninja, which is not on PATH
  remedy: [{put-on-path: ninja}]
  grade: safe
  cure: pip install ninja, and activate that environment
  fetch: {what: ninja}
  examples:
    - {log: 'RuntimeError: Ninja is required to load C++ extensions', says: pip install ninja}
