- area: ptxas, nvlink and the linker
  background: >-
    After the front end, ptxas turns PTX into machine code for each target, nvlink joins relocatable device code, and
    the host linker joins the rest. Inline assembly is first checked by ptxas, against the target and the toolkit's PTX
    version. A link by g++ knows nothing of the toolkit's folders or of device code.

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
  match: '(error|fatal) *: .*uses too much (?P<what>local data)(.*\((?P<used>0x\w+) bytes.*, (?P<most>0x\w+) max\))?'
  cause:
    - a kernel uses {used} bytes of {what}, and the limit is {most}
    - a kernel uses more {what} than its target has
  cure: move that data to global memory and pass a pointer, or make it smaller
  examples:
    - {output: "ptxas error   : Entry function 'k' uses too much local data (0x100000 bytes, 0x80000 max)", says: global memory}

- id: constant-memory-limit
  in-logs: true
  match: '(error|fatal) *: .*uses too much global constant data( \((?P<used>0x\w+) bytes)?'
  cause:
    - the __constant__ variables take {used} bytes, and constant memory holds 64 KiB (0x10000)
    - the __constant__ variables take more than the 64 KiB that constant memory holds
  cure: move the large ones to global memory (declare them __device__, or pass a pointer), or make them smaller
  examples:
    - {output: 'ptxas error   : File uses too much global constant data (0x18000 bytes, 0x10000 max)', says: 64 KiB}

- id: parameter-limit
  in-logs: true
  match:
    - '(error|fatal) *: .*uses too much parameter space( \((?P<used>0x\w+) bytes)?'
    - 'Formal parameter space overflowed( \((?P<used>\d+) bytes)?'
  cause:
    - a kernel's parameters take {used} bytes, and the limit is 4 KiB (4096 bytes), or 32764 bytes from CUDA 12.1 and sm_70 on
    - a kernel's parameters take more than 4 KiB (4096 bytes), or 32764 bytes from CUDA 12.1 and sm_70 on
  cure: copy that data to global or constant memory and pass a pointer, or make it smaller
  examples:
    - {output: 'k.cu(2): Error: Formal parameter space overflowed (8008 bytes required, max 4096 bytes allowed) in function k', says: 4 KiB}

- id: register-limit
  in-logs: true
  match:
    - '(error|fatal) *: .*with max regcount of (?P<most>\d+) calls function .* with regcount of (?P<used>\d+)'
    - 'ptxas.*(error|fatal) *: .*(Insufficient registers \(|Register allocation failed with register count of .)(?P<most>\d+)'
  cause:
    - a kernel may have {most} registers a thread, and calls a function that was compiled to use {used}
    - a kernel may have {most} registers a thread, which is too few for one of its instructions
  cure:
    - ask for fewer threads or blocks in its __launch_bounds__, or compile the function that uses {used} with -maxrregcount={most}
    - ask for fewer threads or blocks in its __launch_bounds__, or raise -maxrregcount
  examples:
    - output: "nvlink error   : entry function 'k' with max regcount of 32 calls function 'f' with regcount of 172"
      says: -maxrregcount=32
    - {output: 'ptxas fatal   : (C7602) Insufficient registers (32) to compile instruction at line 9 in function k', says: too few}

- id: out-of-memory
  tool: [nvcc, python, pytorch]
  in-logs: true
  match:
    - 'died with status 0xC0000(12D|017)'
    - "'?(cicc|ptxas|cudafe\\+\\+|nvlink|fatbinary)'?\"?' died due to signal 9"
    - 'Killed +.*\b(cicc|ptxas|cudafe\+\+)'
    - 'Killed signal terminated program cc1plus|internal compiler error: Killed'
    - '(LLVM ERROR|cc1plus|[Cc]atastrophic error): out of memory($|[^ ]| [^a]| allocating \d{1,13} )|virtual memory exhausted|ptxas fatal +: Memory allocation failure'
    - 'FAILED: \[code=137\]|\.(cu|cuda)\.o\] (Error 137|Killed)'
  cause: the compiler was killed, almost always because the machine ran out of memory
  remedy: [limit-jobs]
  only-when: {not-variable: MAX_JOBS}
  grade: safe
  cure: &fewer-jobs run fewer jobs at once (MAX_JOBS=2, make -j2, nvcc --threads 1), and build for your own GPU only
  examples:
    - {output: "nvcc error   : 'cicc' died due to signal 9 (Kill signal)", says: MAX_JOBS}
    - {tool: python, args: [], output: &killed 'c++: fatal error: Killed signal terminated program cc1plus', changes: set MAX_JOBS=}
    - {tool: pytorch, args: [], env: [MAX_JOBS=2], output: *killed, says: fewer jobs}
    - {output: "nvcc error   : 'cicc' died with status 0xC000012D", says: memory}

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
  cause: a step of nvcc crashed; either that is a compiler bug, or the host compiler does not fit this toolkit (on Windows, often a 32-bit cl.exe instead of the x64 one)
  cure: >-
    compile an empty .cu file; if that crashes too, name an older host compiler with -ccbin. Else try another CUDA release,
    fewer targets, or a build without -G; `ulimit -s unlimited` helps with deep templates
  examples:
    - {output: "nvcc error   : 'ptxas' died due to signal 11 (Invalid memory reference)", says: compiler bug}

- id: crashed
  tool: log
  match: '\.o\] (Error 139|Segmentation fault)|^Segmentation fault( \(core dumped\))?$'
  when:
    also-says: '\bnvcc .*\.cu|CMake Error at \S+\.cu\.o\.'
    message-or-source: '\.o\] (Error|Segm)|CMake Error at \S+\.cu\.o\.|\n(FAILED: |ninja: build stopped)'
  envelope: true
  cause: the compiler crashed; either that is a compiler bug, or the host compiler or the C library is too new for this toolkit
  cure: compile an empty .cu file; if that crashes too, use a newer toolkit, or an older g++ with -ccbin. Else try another CUDA release, or fewer targets
  examples:
    - {log: "nvcc -c k.cu\nmake: *** [k.o] Error 139", says: compiler bug}
    - {log: "$ nvcc -o app k.cu\n$ ./app\nSegmentation fault (core dumped)", silent: true}

- id: temporary-folder
  tool: log
  match: "(Could not open output file '?\\S*tmpxft|(tmpxft|writing generated|\\.cu\\b).*No space left on device)"
  cause: nvcc cannot write its temporary files; the folder is full, missing or read-only
  cure: export TMPDIR=FOLDER, with a folder that has some gigabytes free
  examples:
    - {log: "nvcc fatal   : Could not open output file '/tmp/tmpxft_00001_00000000'", says: TMPDIR}
