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
