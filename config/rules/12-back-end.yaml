- area: ptxas, nvlink and the linker
  background: >-
    After the front end, ptxas turns PTX into machine code for each target, nvlink joins relocatable device code, and
    the host linker joins the rest. Inline assembly is first checked by ptxas, against the target and the toolkit's PTX
    version. A link by g++ knows nothing of the toolkit's folders or of device code.

- id: instruction-needs-suffix
  in-logs: true
  match:
    - "(?P<what>(Instruction|Feature) '(wgmma|setmaxnreg|tensormap)[^']*') not supported on \\.target 'sm_(?P<number>90)'"
    - "(?P<what>(Instruction|Feature) '(tcgen05|setmaxnreg|tensormap|cvt with|\\.cta_group|\\.kind)[^']*') not supported on \\.target 'sm_(?P<number>10[013]|110)'"
    - "(?P<what>(Instruction|Feature) '(mma with|setmaxnreg|tensormap|cvt with|\\.kind|\\.block_scale|\\.scale_vec)[^']*') not supported on \\.target 'sm_(?P<number>12[01])'"
  cause: '{what} exists only under the arch-specific target sm_{number}a'
  cure: build with -gencode arch=compute_{number}a,code=sm_{number}a, and no plain compute_{number} (which -arch adds)
  examples:
    - {output: "ptxas k.ptx, line 9; error   : Instruction 'wgmma.fence' not supported on .target 'sm_90'", says: 90a}

- id: instruction-hopper-only
  in-logs: true
  match: "'wgmma[^']*' (not supported on|cannot be compiled for architecture) (\\.target )?'(?P<target>sm_([^9]\\w+))'"
  cause: wgmma exists only on Hopper (sm_90a), and this file is built for {target}
  cure: leave this kernel out for {target}, with the project's option for that or an __CUDA_ARCH__ guard; no flag adds it
  examples:
    - {output: "ptxas error: Instruction 'wgmma.fence' not supported on .target 'sm_120'", says: Hopper}

- id: instruction-not-on-target
  in-logs: true
  match: "(?P<what>(Instruction|Feature) '[^']*') not supported on \\.target '(?P<target>sm_\\w+)'"
  envelope: true
  cause: '{what} exists only on other GPU generations, or under an arch-specific target (with the suffix a)'
  cure: build this file for the generation that it was written for, and leave it out for {target}
  examples:
    - {output: "ptxas error   : Instruction 'tcgen05.fence' not supported on .target 'sm_120a'", says: generation}

- id: instruction-too-new
  in-logs: true
  match: "Not a name of any known instruction: '(?P<name>[\\w.]+)'"
  when: {lookup: {ptx-instructions: '{name}'}, not-at-least: '{toolkit} {since}'}
  cause: the PTX instruction {name} came with CUDA {since} (PTX {isa}), and this toolkit is older
  cure: build with CUDA {since} or newer, or guard that inline assembly by CUDART_VERSION
  examples:
    - {log: "ptxas k.ptx, line 95; error   : Not a name of any known instruction: 'tanh'", says: CUDA 11}

- id: ptx-version-too-old
  in-logs: true
  match: "(error|fatal) *: (?P<what>.*) requires PTX ISA \\.version (?P<isa>[\\d.]+) or later"
  cause: '{what} needs PTX {isa}, which is newer than this toolkit'
  cure: build with a newer CUDA toolkit (PTX 7 is CUDA 11, PTX 8 is CUDA 12, PTX 9 is CUDA 13)
  examples:
    - {output: "ptxas k.ptx, line 9; error   : Feature 'tanh' requires PTX ISA .version 7.0 or later", says: newer CUDA}

- id: shared-memory-limit
  in-logs: true
  match: 'uses too much shared data \((?P<used>0x\w+) bytes.*, (?P<most>0x\w+) max\)'
  cause: a kernel declares {used} bytes of static shared memory, and the limit is {most} (0xc000 is 48 KiB)
  cure: >-
    use smaller tiles, or dynamic shared memory (extern __shared__, with cudaFuncAttributeMaxDynamicSharedMemorySize); or
    drop the targets that you do not need
  examples:
    - {output: "ptxas error   : Entry function 'k' uses too much shared data (0xc400 bytes, 0xc000 max)", says: extern __shared__}

- id: launch-bounds-limit
  in-logs: true
  match: 'error +: Value of (threads per SM|minnctapersm) for entry .* is out of range'
  cause: a kernel's __launch_bounds__ ask for more threads on one multiprocessor than a target has
  cure: lower the second argument of __launch_bounds__ (sm_75 holds 1024 threads, sm_86 and sm_89 hold 1536), or drop that target
  examples:
    - {output: 'ptxas error   : Value of threads per SM for entry k is out of range. .minnctapersm will be ignored', says: __launch_bounds__}

- id: kernel-resource-limit
  in-logs: true
  match:
    - '(error|fatal) *: .*uses too much (?P<what>parameter space|global constant data|local data)'
    - 'Formal (?P<what>parameter space) overflowed'
  cause: a kernel uses more {what} than its target has
  cure: move that data to global memory and pass a pointer, or make it smaller
  examples:
    - {output: 'ptxas error   : File uses too much global constant data (0x18000 bytes, 0x10000 max)', says: global memory}

- id: out-of-memory
  in-logs: true
  match:
    - "'?(cicc|ptxas|cudafe\\+\\+|nvlink|fatbinary)'?\"?' died due to signal 9"
    - 'Killed +.*\b(cicc|ptxas|cudafe\+\+)'
    - 'Killed signal terminated program cc1plus|internal compiler error: Killed'
    - '(LLVM ERROR|cc1plus|[Cc]atastrophic error): out of memory|virtual memory exhausted|ptxas fatal +: Memory allocation failure'
    - 'FAILED: \[code=137\]|\.(cu|cuda)\.o\] (Error 137|Killed)'
  cause: the compiler was killed, almost always because the machine ran out of memory
  cure: &fewer-jobs run fewer jobs at once (MAX_JOBS=2, make -j2, nvcc --threads 1), and build for your own GPU only
  examples:
    - {output: "nvcc error   : 'cicc' died due to signal 9 (Kill signal)", says: MAX_JOBS}

- id: killed
  tool: log
  match: '^Killed$|\] Killed$|(code|status):? (137|-9)\b'
  when: {also-says: '\bnvcc\b|\.cu\b|^ninja: build stopped'}
  envelope: true
  cause: a process, probably the compiler, was killed; that almost always means that the machine ran out of memory
  cure: *fewer-jobs
  examples:
    - {log: "nvcc -c big.cu\nKilled", says: memory}

- id: compiler-crash
  in-logs: true
  match:
    - "nvcc error +: '.*' died (due to signal (4|6|11)\\b|with status 0x)"
    - '(?i)internal (compiler )?error.*(cicc|ptxas|nvvm|codegen|assertion failed)|ptxas fatal +: Internal error|\.cu\S*: internal error'
    - '(nvcc|cicc|ptxas).*Segmentation fault|\.cu\.o\] (Segmentation fault|Error 139)'
  cause: a step of nvcc crashed, which is a compiler bug (on Windows, often a 32-bit cl.exe instead of the x64 one)
  cure: try another CUDA release, fewer targets, or a build without -G; `ulimit -s unlimited` helps with deep templates
  examples:
    - {output: "nvcc error   : 'ptxas' died due to signal 11 (Invalid memory reference)", says: compiler bug}

- id: crashed
  tool: log
  match: '\.o\] (Error 139|Segmentation fault)'
  when: {also-says: '\bnvcc\b'}
  envelope: true
  cause: the compiler probably crashed, which is a compiler bug
  cure: try another CUDA release, or fewer targets
  examples:
    - {log: "nvcc -c k.cu\nmake: *** [k.o] Error 139", says: compiler bug}

- id: temporary-folder
  tool: log
  match: "(Could not open output file '?\\S*tmpxft|(tmpxft|writing generated|\\.cu\\b).*No space left on device)"
  cause: nvcc cannot write its temporary files; the folder is full, missing or read-only
  cure: export TMPDIR=FOLDER, with a folder that has some gigabytes free
  examples:
    - {log: "nvcc fatal   : Could not open output file '/tmp/tmpxft_00001_00000000'", says: TMPDIR}

- id: driver-library-not-linked
  in-logs: true
  match: '(cannot find|unable to find library) -l(?P<name>cuda|nvidia-ml)\b(:|$)|libcuda\.so\.1, needed by .* not found|cannot open (input )?file .cuda\.lib'
  mended-by-run: true
  cause: the linker finds no driver library, as in a container or on a machine with no driver
  cure: link against the toolkit's stub with export LIBRARY_PATH=$CUDA_HOME/lib64/stubs; keep that folder off LD_LIBRARY_PATH
  examples:
    - {output: '/usr/bin/ld: cannot find -lcuda', says: stubs}

- id: toolkit-library-not-found
  match: &no-library
    - '(cannot find|unable to find library|library not found for) -l(?P<name>[\w+.-]*\w)'
    - 'could not find native static library `(?P<name>\w+)`'
    - "LNK1(104|181): cannot open (input )?file '(?P<name>\\w+)\\.lib'"
  when: {package: 'lib{name}', known: '{in_toolkit}'}
  mended-by-run: true
  cause: lib{name} is part of {what}, which this CUDA {toolkit} was installed without
  cure: '{install}'
  in-logs:
    cause: the linker does not find lib{name} of the CUDA toolkit; its folder is not on the library path, or that part is missing
    cure: export LIBRARY_PATH=$CUDA_HOME/lib64 (lib in conda), or pass that folder with -L; if it is not there, {install}
  examples:
    - {output: '/usr/bin/ld: cannot find -lcublas', says: libcublas}

- id: library-not-found
  in-logs: true
  match: *no-library
  when: {package: 'lib{name}', not-known: '{in_toolkit}'}
  cause: lib{name} belongs to {what}, which is not installed, or not on the library path
  cure: '{install}; if it is installed, add its folder with -L'
  examples:
    - {output: '/usr/bin/ld: cannot find -lcudnn: No such file or directory', says: cuDNN}
    - {output: '/usr/bin/ld: cannot find -lmine', silent: true}

- id: device-link-missing
  in-logs: true
  match: '(undefined (reference to|symbol)|unresolved external symbol):? .?_*cudaRegisterLinkedBinary'
  cause: relocatable device code was linked without a device link
  cure: link with nvcc, or add the object that `nvcc -dlink` makes; in CMake, set CUDA_SEPARABLE_COMPILATION on the final target too
  examples:
    - {output: "k.cpp:(.text+0x1d): undefined reference to `__cudaRegisterLinkedBinary_52_k'", says: -dlink}

- id: separate-compilation
  in-logs: true
  match:
    - "ptxas.*Unresolved extern function '"
    - 'error: (kernel launch from|calling a __global__ function).*(requires separate compilation|only allowed on the compute_35)'
    - "nvlink error +: Undefined reference to 'cuda(GetParameterBuffer|LaunchDevice|CDP2|DeviceSync)"
  cause: device code calls a function of another file, or launches a kernel, which takes separate compilation
  cure: compile and link with -rdc=true (and -lcudadevrt for launches); in CMake, set CUDA_SEPARABLE_COMPILATION
  examples:
    - {output: "ptxas fatal   : Unresolved extern function '_Z4gainf'", says: -rdc=true}

- id: device-symbol-missing
  tool: log
  match: "nvlink error +: Undefined reference to '(?P<name>[^']+)'"
  cause: the device link finds no definition of {name}
  cure: give the device link the object or static library that defines it, compiled with -rdc=true for the same targets
  examples:
    - {log: "nvlink error   : Undefined reference to 'nvshmemi_device_state_d'", says: -rdc=true}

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
    - "nvlink.*(ABI version '\\d+' is incompatible|newer than toolkit)"
  cause:
    - an object was compiled by CUDA {a}.{b}, and the device link is done by the older CUDA {c}.{d}
    - an object was compiled by a newer CUDA toolkit than the one that does the device link
  cure: link with the newer toolkit, or rebuild that object; use one toolkit for the whole build
  examples:
    - {output: "nvlink fatal   : Input file 'a.o' newer than toolkit (124 vs 121)", says: '12.4'}

- id: runtime-not-linked
  tool: log
  match: "(undefined reference to ?.|undefined symbol: |unresolved external symbol )(__cuda(Unr|R)egister(FatBinary|Function)|cuda(Malloc|Free|Memcpy|LaunchKernel|GetErrorString|GetDeviceCount|SetDevice|GetLastError))\\b"
  cause: the program uses CUDA, and is linked without the CUDA runtime
  cure: link with nvcc, or put -L$CUDA_HOME/lib64 -lcudart after the objects; in CMake, link CUDA::cudart
  examples:
    - {log: "a.cpp:(.text+0x1): undefined reference to `cudaMalloc'", says: -lcudart}

- id: driver-not-linked
  in-logs: true
  match: "(undefined reference to .|unresolved external symbol |error: undefined symbol: )cu(Init|Ctx|Device|Module|Mem|Launch|GetError|TensorMap|Stream)\\w*('| |$)"
  cause: the program calls the driver API, and is linked without the driver's library
  cure: add -lcuda after the objects (in CMake, CUDA::cuda_driver), with -L$CUDA_HOME/lib64/stubs where there is no driver
  examples:
    - {output: "a.cpp:(.text+0x1): undefined reference to `cuInit'", says: -lcuda}

- id: position-independent-code
  in-logs: true
  match: '(tmpxft\S+|\.cu\.o|\.cuda\.o)\b.*relocation .* can not be used when making a shared object'
  cause: a CUDA object in a shared library was compiled without position-independent code
  cure: add -Xcompiler -fPIC to nvcc's flags; in CMake, set POSITION_INDEPENDENT_CODE
  examples:
    - output: "/usr/bin/ld: k.cu.o: relocation R_X86_64_PC32 against symbol `a' can not be used when making a shared object"
      says: -fPIC

- id: binary-too-large
  in-logs: true
  match: 'relocation (truncated to fit|R_\w+ out of range)|failed to convert GOTPCREL relocation'
  when: {also-says: '(?i)nv_?(rel)?fatbin|cuda|\.cu\b'}
  cause: the device code makes the binary larger than 2 GB, which the linker cannot address
  cure: build for fewer GPU architectures, or compress with -Xfatbin -compress-all
  examples:
    - output: "crtstuff.c:(.text+0xb): relocation truncated to fit: R_X86_64_PC32 against `a' defined in .nvFatBinSegment section"
      says: 2 GB
