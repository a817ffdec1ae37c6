# -rdc=true and -fPIC are simply added to a command that both compiles and links. For a missing device link, nvlink is
# shown the archives that -Xlinker hid; for gcc under `nvmend run`, nvmend runs `nvcc -dlink` and adds its object. It
# does so only for targets that every object has, since nvlink merely warns about the others. gcc also gets -lcudadevrt
# and -lstdc++ where it lacks them. The driver's stub for -lcuda never goes on a run path.
#
# An object that is compiled again keeps its time of change, so that make finds nothing more to do. Without `nvmend
# run`, a link that needs this is only explained.

- area: Linking
  background: >-
    nvlink joins relocatable device code, and the host linker joins the rest. A link by g++ knows nothing of the
    toolkit's folders or of device code.

- id: driver-library-not-linked
  in-logs:
    cause: the linker does not find the driver's library; either no driver is installed, as in a container, or its folder is not on the library path
    cure: >-
      link against the toolkit's stub with export LIBRARY_PATH=$CUDA_HOME/lib64/stubs; where another library needs
      libcuda.so.1, add -Wl,--allow-shlib-undefined. Keep the stubs off LD_LIBRARY_PATH
  match: '(cannot find|unable to find library|library not found for) -l(?P<name>cuda|nvidia-ml)\b(:|$)|lib(cuda|nvidia-ml)\.so\.1, needed by .* not found|cannot open (input )?file .cuda\.lib'
  mended-by-run: true
  when: {details: {driver-stubs: '{toolkit_from}:{name}'}}
  cause: the linker finds no driver library, as in a container or on a machine with no driver
  cure:
    - install the stub with conda install -c conda-forge {conda_stub} cuda-version={toolkit}; outside nvcc, link with -L$CONDA_PREFIX/lib/stubs
    - install the stub with conda install -c conda-forge {conda_stub}; outside nvcc, link with -L$CONDA_PREFIX/lib/stubs
    - pip's toolkit has no stub; on a machine with a driver, write -l:{driver_file} in place of -l{name}
    - link against the toolkit's stub with export LIBRARY_PATH=$CUDA_HOME/lib64/stubs; keep that folder off LD_LIBRARY_PATH
  examples:
    - {args: [k.o, -lcuda], files: {/cuda/conda-meta: ''}, output: 'ld: cannot find -lcuda', says: cuda-driver-dev cuda-version=12.1}
    - {output: '/usr/bin/ld: cannot find -lcuda', says: stubs}

- id: library-retired
  old-source: true
  tool: [nvcc, gcc]
  match:
    - '(cannot find|unable to find library) -l(?P<name>\w+)'
    - '/lib(?P<name>\w+)\.(so|a)\b.*(No such file|linker input file not found)'
    - "Could not open input file '\\S*/lib(?P<name>\\w+)\\.(so|a)'"
  when: {lookup: {retired-libraries: '{name}'}, not-toolkit-library: 'lib{name}.*', not-toolkit-below: '{gone_in}'}
  cause: lib{name} left the toolkit in CUDA {gone_in}; {instead}
  remedy: [{remove-library: '{name}'}]
  grade: safe
  cure: take lib{name} out of the link
  in-logs:
    match: '(cannot find|unable to find library) -l(CUDA_)?(?P<name>\w+?)(_LIBRARY-NOTFOUND)?(:|$)'
    when: {lookup: {retired-libraries: '{name}'}, not-below: '{toolkit} {gone_in}', not-message: '-l(cutil|shrutil)'}
  examples:
    - args: [k.o, '-lm,nvToolsExt']
      toolkit: '13.0'
      output: &no-nvtx '/usr/bin/ld: cannot find -lnvToolsExt: No such file or directory'
      becomes: [k.o, -lm]
    - {args: [k.o, -l, nvToolsExt], tool: gcc, toolkit: '13.0', output: *no-nvtx, becomes: [k.o]}
    - {log: '/usr/bin/ld: cannot find -lcublas_device', says: left the toolkit}

# The link of a shared library does not notice a call that is left without its function. nvmend's own check does.
- id: library-retired-but-called
  tool: [nvcc, gcc]
  match: 'cannot be loaded without lib(?P<name>\w+): undefined symbol: (?P<symbol>\w+)'
  when: {lookup: {retired-libraries: '{name}'}}
  cause: the objects call {symbol}, and lib{name} left the toolkit in CUDA {gone_in}; {instead}
  cure: link what took the place of lib{name}, or build with a CUDA older than {gone_in}
  examples:
    - {args: [-shared, k.o], output: &no-graph 'a.out: error: cannot be loaded without libnvgraph: undefined symbol: nvgraphCreate', says: cuGraph}
    - {args: [-shared, k.o], tool: gcc, output: *no-graph, says: cuGraph}

- id: library-in-other-folder
  match: '(cannot find|unable to find library) -l(?P<name>[\w+.-]*\w)'
  when: {toolkit-library: 'lib{name}.so'}
  cause: lib{name} of CUDA {toolkit} is in {folder}, where nvcc does not look
  remedy: [{add-flags: ['-L{folder}', '-Xlinker=-rpath,{folder}']}]
  grade: safe
  cure: link with -L{folder}
  examples:
    - args: [k.o, -lcupti]
      files: {/cuda/extras/CUPTI/lib64/libcupti.so: ''}
      output: '/usr/bin/ld: cannot find -lcupti'
      becomes: [k.o, -lcupti, -L/cuda/extras/CUPTI/lib64, '-Xlinker=-rpath,/cuda/extras/CUPTI/lib64']

- id: toolkit-library-not-found
  match: &no-library
    - '(cannot find|unable to find library|library not found for) -l(?P<name>[\w+.-]*\w)'
    - 'could not find native static library `(?P<name>\w+)`'
    - "LNK1(104|181): cannot open (input )?file '(?P<name>\\w+)\\.lib'"
  when: {package: 'lib{name}', known: '{in_toolkit}', not-toolkit-library: 'lib{name}.so', not-library-elsewhere: '{name}'}
  mended-by-run: true
  cause: lib{name} is part of {what}, which this CUDA {toolkit} was installed without
  cure: '{install}'
  in-logs:
    cause: the linker does not find lib{name} of the CUDA toolkit; its folder is not on the library path, or that part is missing
    cure: export LIBRARY_PATH=$CUDA_HOME/lib64 (lib in conda), or pass that folder with -L; if it is not there, {install}
  fetch: {what: library, of: '{what}', file: '{name}', in-toolkit: 'true'}
  examples:
    - {output: '/usr/bin/ld: cannot find -lcublas', says: libcublas}

- id: toolkit-archive-not-found
  tool: [nvcc, gcc]
  match: '(cannot find|unable to find library) -l(?P<name>\w+)_static\b'
  when: {not-package: 'lib{name}_static', not-toolkit-library: 'lib{name}_static.a', not-library-elsewhere: '{name}_static', package: 'lib{name}', known: '{in_toolkit}'}
  cause: lib{name}_static is the static form of {what}, which this CUDA {toolkit} was installed without
  cure: install {what} with its static libraries (in conda, the package whose name ends in -static), or link -l{name} if the program allows
  examples:
    - {output: '/usr/bin/ld: cannot find -lcufft_static: No such file or directory', args: [k.o], says: static form of cuFFT}
    - tool: gcc
      args: [k.o]
      output: '/usr/bin/ld: cannot find -lcufft_static: No such file or directory'
      says: static form of cuFFT

- id: library-not-found
  in-logs: true
  match: *no-library
  when: {package: 'lib{name}', not-known: '{in_toolkit}', not-library-elsewhere: '{name}'}
  cause: lib{name} belongs to {what}, which is not installed, or not on the library path
  cure: '{install}; if it is installed, add its folder with -L'
  fetch: {what: library, of: '{what}', file: '{name}'}
  mended-by-run: true
  examples:
    - {output: '/usr/bin/ld: cannot find -lcudnn: No such file or directory', says: cuDNN}

- id: device-link-switched-off
  match: &unregistered '(undefined (reference to|symbol)|unresolved external symbol):? .?_*cudaRegisterLinkedBinary'
  when: {flag: &no-device-link '^(-nodlink|--no-device-link)$'}
  cause: relocatable device code needs a device link, which {flag} switches off
  cure: drop {flag}, or add the object that `nvcc -dlink` makes
  examples:
    - args: [-nodlink, k.o]
      output: &unregistered-error "k.cpp:(.text+0x1d): undefined reference to `__cudaRegisterLinkedBinary_52_k'"
      says: drop -nodlink

- id: device-link-missing
  tool: [nvcc, gcc]
  in-logs: true
  match: *unregistered
  when: {not-flag: *no-device-link}
  cause: relocatable device code was linked without a device link
  remedy: [link-device-code]
  grade: safe
  cure: link with nvcc, or add the object that `nvcc -dlink` makes; in CMake, set CUDA_SEPARABLE_COMPILATION on the final target too
  examples:
    - {output: *unregistered-error, says: -dlink}
    - tool: gcc
      args: [k.o]
      output: *unregistered-error
      says: -dlink

- id: separate-compilation-switched-off
  match: &needs-rdc
    - "ptxas.*Unresolved extern function '"
    - 'error: (kernel launch from|calling a __global__ function).*(requires separate compilation|only allowed on the compute_35)'
  when: {flag: &no-rdc '^(-rdc|--relocatable-device-code)[= ]false$|^(-dw|--device-w|-nodlink|--no-device-link)$'}
  cause: device code calls a function of another file, or launches a kernel; that takes separate compilation, and {flag} rules it out
  cure: compile and link with -rdc=true in place of {flag}
  examples:
    - {args: [-rdc=false, a.cu, b.cu], output: &unresolved "ptxas fatal   : Unresolved extern function '_Z4gainf'", says: rules it out}

# Only a command that also links can change this: the other commands of a build would not know.
- id: separate-compilation-in-one-command
  match: *needs-rdc
  when: {links: 'true', not-flag: *no-rdc}
  cause: device code calls a function of another file, or launches a kernel, which takes separate compilation
  remedy: [{add-flags: -rdc=true}]
  grade: safe
  cure: add -rdc=true to nvcc's flags
  examples:
    - {args: [a.cu, b.cu], output: *unresolved, becomes: [a.cu, b.cu, -rdc=true]}

- id: device-runtime-switched-off
  match: &no-device-runtime "nvlink error +: Undefined reference to '(__)?cuda(GetParameterBuffer|LaunchDevice|CDP2|DeviceSync)"
  when: {flag: '^--?cudadevrt[= ]none$'}
  cause: device code launches a kernel, which takes libcudadevrt, and {flag} leaves that out
  cure: drop {flag}, or add -lcudadevrt
  examples:
    - {args: [-cudadevrt, none, k.o], output: "nvlink error   : Undefined reference to 'cudaLaunchDeviceV2' in 'k.o'", says: leaves that out}

- id: separate-compilation
  in-logs:
    when: {not-message: "function '(malloc|free|vprintf)'", message: '(?P<target>compute_35)|$'}
    cause:
      - a kernel launches a kernel, which needs {target} or higher for every target, and separate compilation
      - device code calls a function of another file, or launches a kernel, which takes separate compilation
  match:
    - "ptxas.*Unresolved extern function '(?P<name>\\w*)"
    - 'error: (kernel launch from|calling a __global__ function).*(requires separate compilation|only allowed on the compute_35)'
    - *no-device-runtime
  when: {links: 'false', not-flag: *no-rdc}
  cause: device code calls a function of another file, or launches a kernel, which takes separate compilation
  remedy: &relocatable [{add-flags: -rdc=true}]
  only-when: {under-run: true, flag: &to-object '^(-c|--compile)$', other-source-holds: '{name}'}
  grade: likely
  assumes: &linked-later the object is linked under `nvmend run` too, which adds the device link; any other link fails
  otherwise:
    - {remedy: *relocatable, only-when: {under-run: true, flag: *to-object, message: 'kernel launch|__global__'}, grade: likely, assumes: *linked-later}
  cure: compile and link with -rdc=true (and -lcudadevrt for launches); in CMake, set CUDA_SEPARABLE_COMPILATION
  examples:
    - {output: "ptxas fatal   : Unresolved extern function '_Z4gainf'", says: -rdc=true}
    - args: [-c, k.cu]
      under-run: true
      files: {twice.cu: '__device__ int twice(int n) { return 2 * n; }'}
      output: &extern "ptxas fatal   : Unresolved extern function '_Z5twicei'"
      becomes: [-c, k.cu, -rdc=true]
    - {args: [-c, k.cu], under-run: true, output: *extern, says: -rdc=true}
    - {log: 'k.cu(9): error: calling a __global__ function("a") from a __global__ function("b") is only allowed on the compute_35 architecture or above', says: compute_35 or higher}

- id: device-runtime-not-linked
  tool: [nvcc, gcc]
  in-logs: true
  match: '(undefined reference to .|undefined symbol: )__fatbinwrap_\w*cuda_device_runtime'
  when: {not-flag: '^--?cudadevrt[= ]none$'}
  cause: the device link took code from libcudadevrt, and the final link lacks that library
  remedy: [{link-library: cudadevrt}]
  grade: safe
  cure: add -lcudadevrt after the objects
  examples:
    - args: [k.o, linked.o]
      tool: gcc
      output: &no-devrt "link.stub:(.text+0xb2): undefined reference to `__fatbinwrap_a5_22_cuda_device_runtime_cu_f9'"
      becomes: [k.o, linked.o, -lcudadevrt]
    - {log: *no-devrt, says: -lcudadevrt}
    - tool: nvcc
      args: [k.o, linked.o]
      output: *no-devrt
      becomes: [k.o, linked.o, -lcudadevrt]

- id: object-lacks-link-target
  in-logs: true
  match: &no-device-symbol "nvlink error +: Undefined reference to '(?P<name>[^']+)'"
  when: {also-says: "SM Arch \\('(?P<target>\\w+)'\\) not found in '(?P<object>[^']+)'"}
  cause: the device link is for {target}, and leaves out {object}, which has no code that fits
  cure: give every compile and the device link the same -arch or -gencode flags
  examples:
    - output: |
        nvlink warning : SM Arch ('sm_80') not found in 'gain.o'
        nvlink error   : Undefined reference to '_Z4gaini' in 'main.o'
      says: leaves out gain.o

- id: object-not-relocatable
  match: *no-device-symbol
  when: {whole-program-object-holds: '{name}'}
  cause: the device link needs {name} from {object}, which was compiled without relocatable device code
  remedy: [{compile-again: {add: -rdc=true, cuda-holding: '{name}', without-flag: '(^| )(-dc|--device-c|-rdc|--relocatable-device-code)\b'}}]
  grade: safe
  cure: compile that file with -rdc=true (or -dc) too
  examples:
    - args: [main.o, gain.o]
      files: {gain.o: .nvFatBinSegment._Z4gaini}
      output: &no-gain "nvlink error   : Undefined reference to '_Z4gaini' in 'main.o'"
      says: from gain.o
    - {args: [main.o], files: {main.o: .nvFatBinSegment.__nv_relfatbin._Z4gaini}, output: *no-gain, silent: true}
    - args: [a.o, b.o]
      files: {a.o: .nvFatBinSegment _Z5twicei}
      compiled: {a.o: nvcc -c a.cu}
      output: "nvlink error   : Undefined reference to '_Z5twicei' in 'b.o'"
      changes: compiled a.o again, with -rdc=true

- id: device-symbol-missing
  tool: log
  match: *no-device-symbol
  cause: the device link finds no definition of {name}
  cure: give the device link the object or static library that defines it, compiled with -rdc=true for the same targets
  mended-by-run: true
  examples:
    - {log: "nvlink error   : Undefined reference to 'shared_state'", says: -rdc=true}

- id: nvlink-empty-archive
  in-logs: true
  match: "nvlink fatal +: Could not open input file '\\S*/lib(?P<name>rt|dl|pthread|util)\\.a'"
  cause: since glibc 2.34, lib{name}.a is an empty archive, which an older nvlink cannot read
  cure: use CUDA 11.7 or newer, or keep lib{name}.a out of the device link by passing -Xlinker -l{name}
  examples:
    - {output: "nvlink fatal   : Could not open input file '/usr/lib/x86_64-linux-gnu/librt.a'", says: glibc 2.34}

- id: object-from-newer-toolkit
  in-logs: true
  match:
    - 'nvlink.*newer than toolkit \((?P<a>\d+)(?P<b>\d) vs (?P<c>\d+)(?P<d>\d)\)'
    - "nvlink.*ABI version '(?P<abi>8)' is incompatible with target ABI version '7'"
    - "nvlink.*(ABI version '\\d+' is incompatible|newer than toolkit)"
  cause:
    - an object was compiled by CUDA {a}.{b}, and the device link is done by the older CUDA {c}.{d}
    - an object has ABI version {abi}, so it was compiled by a newer toolkit, probably CUDA 13, and the device link is done by CUDA {toolkit}
    - an object has ABI version {abi}, so it was compiled by a newer toolkit, probably CUDA 13, than the one that does the device link
    - an object was compiled by a newer CUDA toolkit than the one that does the device link
  cure: link with the newer toolkit, or rebuild that object; use one toolkit for the whole build
  examples:
    - {output: "nvlink fatal   : Input file 'a.o' newer than toolkit (124 vs 121)", says: '12.4'}
    - {output: "nvlink fatal   : Input file 'a.o' ABI version '8' is incompatible with target ABI version '7'", says: CUDA 13}

# An older nvlink fails on CUDA 13's compression before it sees the version.
- id: object-unreadable-to-nvlink
  match: "nvlink (error|fatal) +: (Uncompress failed|Input file '[^']*' size does not match target '-m64')"
  when: {toolkit-below: '12.8'}
  cause: the device link of CUDA {toolkit} cannot read an object, which a newer toolkit, probably CUDA 13, compiled
  cure: link with the newer toolkit, or rebuild that object; use one toolkit for the whole build
  examples:
    - {args: [a.o], output: 'nvlink error   : Uncompress failed', says: CUDA 13}

- id: nvtx-library-called
  tool: [nvcc, gcc]
  match: "(undefined reference to .|undefined symbol: )(?P<name>nvtx(Range|Mark|Name|Domain)\\w+)('|$)"
  when: {not-toolkit-below: '12.9', not-toolkit-library: 'libnvToolsExt.*'}
  cause: an object calls {name} in libnvToolsExt, which left the toolkit in CUDA 12.9
  remedy: [{link-shim: runtime/nvtx_library.c}, {add-flags: '-I{folder}'}]
  only-when: {toolkit-has: nvtx3/nvToolsExt.h}
  grade: safe
  changed: added a small source to the link, in which NVTX 3 defines those functions
  cure: compile that object again with <nvtx3/nvToolsExt.h>, which needs no library
  examples:
    - {args: [a.o], toolkit: '13.0', output: &no-range "a.cpp:(.text+0x1): undefined reference to `nvtxRangePushA'", says: nvtx3}
    - args: [a.o]
      tool: gcc
      toolkit: '13.0'
      files: {/cuda/include/nvtx3/nvToolsExt.h: ''}
      output: *no-range
      becomes: [/shims/nvtx_library.c, a.o, -I/cuda/include]

- id: runtime-switched-off
  match: '(undefined reference to .|undefined symbol: )(__cuda(Unr|R)egister(Fat|Func|Var)|cuda[A-Z])'
  when: {flag: '^--?cudart[= ]none$', not-also-says: RegisterLinkedBinary}
  cause: the program uses the CUDA runtime, and {flag} leaves that out
  cure: drop {flag}, or add -lcudart
  examples:
    - args: [-cudart, none, k.o]
      files: {/cuda/lib/libcudart.so: cudaMalloc}
      output: &no-malloc "a.cpp:(.text+0x1): undefined reference to `cudaMalloc'"
      says: drop -cudart none

- id: toolkit-library-not-linked
  tool: [nvcc, gcc]
  match: "(undefined reference to (symbol )?.|undefined symbol: )(?P<symbol>(?P<prefix>cuFile|cublasLt|cusolverMg|_*(cu[a-z]*|npp|nv(Fatbin|JitLink|[a-z]+)))[a-z]?[A-Z]\\w*)"
  when:
    not-flag: '^--?cudart[= ]none$|^-(nostdlib|nodefaultlibs|static)$'
    lookup: {symbol-prefixes: '{prefix}'}
    # The runtime still holds the names of removed functions, as text for profilers.
    details: {removed-names: '{symbol}'}
    not-at-least: '{toolkit} {gone_in}'
    toolkit-exports: '{symbol} {libraries}'
  cause: it calls {symbol}, and lib{exporter} is missing from the link, or stands before its callers
  remedy: [{link-library: '{exporter}'}]
  grade: safe
  cure: put -l{exporter} after the objects and static libraries
  examples:
    - args: [k.o]
      files: {/cuda/lib/libcuda.so: cuInit}
      output: "a.cpp:(.text+0x1): undefined reference to `cuInit'"
      becomes: [k.o, -lcuda]
    - {args: [-lcudart, k.o], tool: gcc, files: {/cuda/lib/libcudart.so: cudaMalloc}, output: *no-malloc, becomes: [-lcudart, k.o, -L/cuda/lib, '-Wl,-rpath,/cuda/lib', -lcudart]}
    - args: [k.o, -lcudart, -lmine]
      tool: gcc
      files: {/cuda/lib/libcudart.so: cudaMalloc}
      output: *no-malloc
      becomes: [k.o, -lcudart, -lmine, -L/cuda/lib, '-Wl,-rpath,/cuda/lib', -lcudart]
    - {args: [k.o], files: {/cuda/lib/libcuda.so: cuInit}, output: "a.cpp:(.text+0x1): undefined reference to `cuMine'", silent: true}

- id: cuda-objects-need-libstdcxx
  tool: gcc
  match: "(undefined reference to .|undefined symbol: )(__cxa_guard_|__gxx_personality_v0)"
  when: {not-flag: '^-(nostdlib(\+\+)?|nodefaultlibs)$', linked-file-holds: .nvFatBinSegment}
  cause: nvcc's objects need the C++ library, since CUDA 13 even for plain C code, and gcc does not link it
  remedy: [{link-library: stdc++}]
  grade: safe
  cure: link with nvcc or g++, or add -lstdc++
  in-logs:
    when: {also-says: 'cudafe1|__device_stub_'}
  examples:
    - args: [k.o, -lcudart]
      files: {k.o: .nvFatBinSegment.}
      output: &guard "tmpxft_1-6_k.cudafe1.cpp:(.text+0x9): undefined reference to `__cxa_guard_acquire'"
      becomes: [k.o, -lcudart, -lstdc++]
    - {args: [plain.o], output: *guard, silent: true}
    - {log: *guard, says: -lstdc++}

- id: runtime-not-linked
  tool: log
  match: "(undefined reference to ?.|undefined symbol: |unresolved external symbol )(__cuda(Unr|R)egister(FatBinary|Function)|cuda(Malloc|Free|Memcpy|LaunchKernel|GetErrorString|GetDeviceCount|SetDevice|GetLastError|PeekAtLastError|GetDevice|GetDeviceProperties|(Event|Stream)(Create|Destroy|Record|Synchronize|ElapsedTime|WaitEvent)\\w*|Device(Synchronize|Reset|GetAttribute)|Mem(cpy|set)\\w*|Malloc(Host|Managed|Pitch|Array)|FreeHost|Graphics\\w+))\\b"
  when: {not-message: '@libcudart|version libcudart|cudaEventRecordWithFlags|cuda\w+(Batch|_v2)|reference to .cuda\w+\('}
  cause: the program uses CUDA, and is linked without the CUDA runtime
  cure: link with nvcc, or put -L$CUDA_HOME/lib64 -lcudart after the objects; in CMake, link CUDA::cudart
  mended-by-run: true
  examples:
    - {log: "a.cpp:(.text+0x1): undefined reference to `cudaMalloc'", says: -lcudart}
    - {log: "a.o: undefined reference to `cudaMemcpyRows(float*)'", silent: true}

- id: driver-not-linked
  tool: [nvcc, gcc]
  # Where the toolkit has no stub to look into, the driver's own library may be there.
  when: {not-toolkit-exports: 'cuInit cuda'}
  match: "(undefined reference to .|unresolved external symbol |error: undefined symbol: )cu(Init|Ctx|Device|Module|Mem|Launch|GetError|TensorMap|Stream)\\w*('| |$)"
  cause: the program calls the driver API, and is linked without the driver's library
  remedy: [{link-library: cuda}]
  grade: safe
  cure: add -lcuda after the objects (in CMake, CUDA::cuda_driver), with -L$CUDA_HOME/lib64/stubs where there is no driver
  in-logs:
    cause: the program calls the driver API; either it is linked without the driver's library, or with one that is older than the toolkit's headers
    cure: >-
      add -lcuda after the objects (in CMake, CUDA::cuda_driver); if it is there already, or no driver is installed, link the
      toolkit's stub with -L$CUDA_HOME/lib64/stubs
  examples:
    - {args: [k.o], output: "a.cpp:(.text+0x1): undefined reference to `cuInit'", becomes: [k.o, -lcuda]}
    - {log: "a.cpp:(.text+0x1): undefined reference to `cuInit'", says: -lcuda}
    - tool: gcc
      args: [k.o]
      output: "a.cpp:(.text+0x1): undefined reference to `cuInit'"
      becomes: [k.o, -lcuda]

- id: kernel-template-in-one-command
  match: &hidden-template 'hidden symbol .(?P<template>_Z\w+?)I\w+E\w*. (isn.t defined|can ?not be used)'
  when:
    not-toolkit-below: '13.0'
    compiles-cuda: true
    not-flag: 'static-global-template-stub'
    also-says: &no-instance 'undefined reference to .void [\w:]+<'
  cause: a kernel template is launched in one file and instantiated in another, and since CUDA 13 each file sees only its own instances
  remedy: [{add-flags: -static-global-template-stub=false}]
  tentative: true
  grade: safe
  cure: add -static-global-template-stub=false to nvcc's flags, or define the template where it is launched
  examples:
    - args: [a.cu, b.cu]
      toolkit: '13.0'
      output: &hidden-kernel |
        a.cpp:(.text+0x9e): undefined reference to `void fill<int>(int*)'
        /usr/bin/ld: a.out: hidden symbol `_Z4fillIiEvPT_' isn't defined
      becomes: [a.cu, b.cu, -static-global-template-stub=false]
    - args: [a.cu, b.cu]
      toolkit: '12.4'
      output: *hidden-kernel
      silent: true

# The objects would have to be compiled again.
- id: kernel-template-in-other-object
  tool: [nvcc, gcc]
  match: *hidden-template
  when: {not-toolkit-below: '13.0', also-says: *no-instance, linked-file-holds: .nvFatBinSegment}
  cause: probably a kernel template is launched in one file and instantiated in another; since CUDA 13 each file sees only its own instances
  remedy: [{compile-again: {add: -static-global-template-stub=false, cuda-holding: '{template}', without-flag: static-global-template-stub}}]
  grade: safe
  cure: compile every .cu file again with -static-global-template-stub=false, as by exporting NVCC_APPEND_FLAGS=-static-global-template-stub=false
  examples:
    - {args: [a.o, b.o], toolkit: '13.0', files: {a.o: .nvFatBinSegment.}, output: *hidden-kernel, says: NVCC_APPEND_FLAGS}
    - {args: [a.o, b.o], toolkit: '12.4', files: {a.o: .nvFatBinSegment.}, output: *hidden-kernel, silent: true}
    - tool: gcc
      args: [-shared, a.o]
      toolkit: '13.0'
      files: {a.o: .nvFatBinSegment _Z4rampILb1EEvPi}
      compiled: {a.o: nvcc -c a.cu}
      output: "a.cu:(.text+0x9): undefined reference to `void ramp<true>(int*)'\nld: a.so: hidden symbol `_Z4rampILb1EEvPi' isn't defined"
      changes: compiled a.o again, with -static-global-template-stub=false

- id: kernel-template-in-library
  match: *hidden-template
  when:
    not-toolkit-below: '13.0'
    compiles-cuda: true
    flag: '^-l|\.so$'
    not-linked-file-holds: .nvFatBinSegment
    also-says: 'undefined reference to .void (?P<kernel>[\w:]+)<'
    other-source-holds: '{kernel}'
  cause: probably the kernel template {kernel} is instantiated in a shared library; since CUDA 13 a library keeps its kernels to itself
  cure: build that library and this file with -static-global-template-stub=false -device-entity-has-hidden-visibility=false
  examples:
    - {args: [a.cu, -lfill], toolkit: '13.0', files: {fill.cu: 'template __global__ void fill<int>(int*);'}, output: *hidden-kernel, says: hidden-visibility}

- id: source-not-position-independent
  match: 'tmpxft\S+\.o\b.*relocation .* can ?not be used when making a (shared|PIE) object'
  when: {not-flag: &no-pic '-fno-(pic|PIC|pie|PIE)\b', not-message: undefined hidden symbol}
  cause: a shared library, or a position-independent program, takes position-independent code
  remedy: [{add-flags: -Xcompiler=-fPIC}]
  grade: safe
  cure: add -Xcompiler -fPIC to nvcc's flags
  examples:
    - args: [-shared, k.cu]
      output: &not-pic "/usr/bin/ld: /tmp/tmpxft_1-11_k.o: relocation R_X86_64_PC32 against symbol `a' can not be used when making a shared object; recompile with -fPIC"
      becomes: [-shared, k.cu, -Xcompiler=-fPIC]

- id: position-independent-code-switched-off
  match: 'tmpxft\S+\.o\b.*relocation .* can ?not be used when making a shared object'
  when: {flag: *no-pic}
  cause: a shared library takes position-independent code, which {flag} switches off
  cure: write -Xcompiler -fPIC in its place
  examples:
    - {args: [-shared, -Xcompiler, -fno-pic, k.cu], output: *not-pic, says: switches off}

- id: position-independent-code
  tool: [nvcc, gcc]
  match:
    - '(?P<object>[^\s:]+): relocation .* can ?not be used when making a (shared|PIE) object'
    - 'error: relocation \S+ cannot be used against .*recompile with -fPIC'
  when: {not-message: 'tmpxft|undefined hidden symbol'}
  cause:
    - '{object} was compiled without position-independent code, and goes into a shared library'
    - an object was compiled without position-independent code, and goes into a shared library
  remedy: [{compile-again: {add-for-host: -fPIC, without-flag: '-f(no-)?(PIC|pic)'}}]
  grade: safe
  otherwise:
    # An archive that the project ships, from before GCC made such programs by default.
    - remedy: [{add-host-flag: -no-pie}]
      only-when: {message: PIE object, build-was-mended: true, not-host-flag: '^-(static-)?pie$'}
      grade: safe
      changed: linked the program with -no-pie, as older GCCs did
      lasting-cure: link with -no-pie, or compile that object again with -fPIC
  in-logs:
    match: 'relocation .* can ?not be used (when making a (shared|PIE) object|against .*recompile with -fPIC)'
    when: {not-message: 'undefined hidden symbol'}
    cause: an object in a shared library, or in a position-independent program, was compiled without position-independent code
  cure: compile it with -fPIC (for nvcc, -Xcompiler -fPIC); in CMake, set POSITION_INDEPENDENT_CODE
  examples:
    - args: [-shared, k.cu.o]
      files: {k.cu.o: .nvFatBinSegment.}
      output: &object-not-pic "/usr/bin/ld: k.cu.o: relocation R_X86_64_PC32 against symbol `a' can not be used when making a shared object"
      says: k.cu.o was compiled
    - {log: *object-not-pic, says: -fPIC}
    - args: [-shared, a.o, b.o]
      files: {a.o: code, b.o: code}
      compiled: {a.o: gcc -c a.c, b.o: nvcc -Xcompiler -fPIC -c b.cu}
      output: "ld: a.o: relocation R_X86_64_PC32 against symbol `count' can not be used when making a shared object; recompile with -fPIC"
      changes: compiled a.o again, with -fPIC
    - tool: gcc
      args: [-shared, k.cu.o]
      files: {k.cu.o: .nvFatBinSegment.}
      output: *object-not-pic
      says: k.cu.o was compiled

- id: binary-too-large
  in-logs:
    cause: the binary is larger than the 2 GB that the linker can address; either its device code is that large, or its static arrays are
    cure: >-
      see with `size -A` which. For .nv_fatbin, build for fewer GPU architectures, or compress with -Xfatbin -compress-all; for
      .bss, allocate the arrays, or compile with -mcmodel=medium
  match: 'relocation (truncated to fit|R_\w+ out of range)|failed to convert GOTPCREL relocation'
  when: {also-says: '(?i)nv_?(rel)?fatbin|cuda|\.cu\b'}
  cause: the device code makes the binary larger than 2 GB, which the linker cannot address
  cure: build for fewer GPU architectures, or compress with -Xfatbin -compress-all
  examples:
    - output: "crtstuff.c:(.text+0xb): relocation truncated to fit: R_X86_64_PC32 against `a' defined in .nvFatBinSegment section"
      says: 2 GB
    - {log: "k.cu:(.text+0x2b): relocation truncated to fit: R_X86_64_PC32 against `.bss'", says: static arrays}

- id: library-not-linked
  in-logs: {when: {not-message: '@lib'}}
  match: 'undefined reference to .(?P<name>nccl|cublas|cudnn|cusparse|cufft|curand)(AllReduce|CommInit\w+|Create(_v2|Generator)?|Plan1d)\b'
  when: {not-toolkit-library: 'lib{name}.so'}
  cause: the program calls lib{name}, and is linked without it
  cure: add -l{name} after the objects
  examples:
    - {output: "a.cpp:(.text+0x1): undefined reference to `cublasCreate_v2'", says: -lcublas}
