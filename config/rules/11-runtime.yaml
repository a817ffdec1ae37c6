- area: Removed and changed interfaces
  background: >-
    CUDA 12 and 13 removed or changed functions, types and fields that older sources use. Where the toolkit still has the
    same thing in another form, a shim gives the old form back to the one file that needs it.
  old-source: true

- id: thread-function-removed
  tool: [nvcc, gcc]
  match: &undeclared
    - 'error( #\d+)?: identifier "(?P<name>(cu|CU|PFN_)\w+)" is undefined'
    - "error: '(?P<name>(cu|CU|PFN_)\\w+)' (undeclared|was not declared|has not been declared|does not name a type)"
    - "error: '::(?P<name>(cu|CU|PFN_)\\w+)' has not been declared"
    - 'error: the global scope has no "(?P<name>(cu|CU|PFN_)\w+)"'
    - "error: (use of undeclared identifier|unknown type name|implicit declaration of function|call to undeclared function|no member named|there are no arguments to) '(?P<name>(cu|CU|PFN_)\\w+)'"
  when: {lookup: {shimmed-thread-functions: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: &removed CUDA {gone_in} removed {name}
  remedy: &restore [{add-flags: '-DNVMEND_RESTORE_{name}'}, {shadow-headers: runtime/include}]
  grade: safe
  changed: supplied {name} by way of {successor}
  cure: &port use {successor} instead
  in-logs: true
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: &no-exit 'k.cu(3): error: identifier "cudaThreadExit" is undefined'
      becomes: [-I/shims/include, -c, k.cu, -DNVMEND_RESTORE_cudaThreadExit]
    - {args: [-c, k.cu], toolkit: '12.9', output: *no-exit, silent: true}
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:3:1: error: 'cudaThreadExit' was not declared in this scope"
      becomes: [-I/shims/include, -c, a.cpp, -DNVMEND_RESTORE_cudaThreadExit]
    - {log: 'k.cu(3): error: identifier "cudaThreadExit" is undefined', says: 'cudaDeviceReset'}

- id: thread-function-not-in-library
  tool: [nvcc, gcc]
  match: "undefined (reference to .|symbol: )(?P<name>cudaThread\\w+)('|$)"
  when: {lookup: {shimmed-thread-functions: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: an object calls {name}, which CUDA {gone_in} removed from the runtime library
  remedy: [{link-shim: runtime/thread_functions.c}]
  grade: safe
  changed: added a small source to the link, in which the old functions call their successors
  cure: *port
  in-logs:
    when: {lookup: {shimmed-thread-functions: '{name}'}, not-below: '{toolkit} {gone_in}', not-also-says: 'undefined reference to .cuda(Malloc|Free|GetLastError)'}
  examples:
    - args: [a.o]
      toolkit: '13.0'
      files: {/cuda/lib/libcudart.so: cudaThreadSynchronize}
      output: "a.c:(.text+0x5): undefined reference to `cudaThreadSynchronize'"
      becomes: [/shims/thread_functions.c, a.o]
    - tool: gcc
      args: [a.o, -lcudart]
      toolkit: '13.0'
      files: {/cuda/lib/libcudart.so: cudaDeviceReset}
      output: "a.c:(.text+0x5): undefined reference to `cudaThreadExit'"
      becomes: [/shims/thread_functions.c, a.o, -lcudart]
    - {log: 'a.c:(.text+0x5): undefined reference to `cudaThreadExit''', says: 'cudaDeviceReset'}

- id: function-removed
  tool: [nvcc, gcc]
  match: *undeclared
  when: {lookup: {shimmed-functions: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: *removed
  remedy: *restore
  grade: safe
  changed: supplied {name}
  cure: *port
  in-logs: true
  examples:
    - args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:3:1: error: 'cuCtxCreate_v2' was not declared in this scope"
      becomes: [-I/shims/include, -c, a.cpp, -DNVMEND_RESTORE_cuCtxCreate_v2]
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:3:1: error: 'cudaSetDoubleForHost' was not declared in this scope"
      becomes: [-I/shims/include, -c, a.cpp, -DNVMEND_RESTORE_cudaSetDoubleForHost]
    - {log: 'k.cu(3): error: identifier "cuCtxCreate_v2" is undefined', says: 'four arguments'}

# A kernel that is named by a string has failed at run time since CUDA 5.
- id: staged-launch-removed
  tool: [nvcc, gcc]
  match: *undeclared
  when:
    message: '\bcuda(ConfigureCall|SetupArgument|Launch)\b'
    not-toolkit-below: '12.4'
    not-project-text: '\bcudaLaunch\s*\(\s*"'
  cause: CUDA 10.1 removed {name}
  remedy: [{add-flags: -DNVMEND_STAGED_LAUNCH}, {shadow-headers: runtime/include}]
  # A kernel could also be called through a pointer after cudaConfigureCall. That would now launch nothing.
  only-when: {project-text: '\bcuda(Launch|SetupArgument)\b'}
  grade: safe
  changed: supplied cudaConfigureCall, cudaSetupArgument and cudaLaunch by way of cudaLaunchKernel
  cure: launch with <<<...>>>, or with cudaLaunchKernel
  in-logs: true
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'cudaConfigureCall(grid, block); cudaLaunch(kernel);'}
      output: &no-stage 'k.cu(3): error: identifier "cudaConfigureCall" is undefined'
      becomes: [-I/shims/include, -c, k.cu, -DNVMEND_STAGED_LAUNCH]
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: 'cudaLaunch(kernel);'}
      output: "a.cpp:3:1: error: 'cudaLaunch' was not declared in this scope"
      becomes: [-I/shims/include, -c, a.cpp, -DNVMEND_STAGED_LAUNCH]
    - {args: [-c, k.cu], toolkit: '13.0', files: {k.cu: 'cudaConfigureCall(grid, block); pointer(1);'}, output: *no-stage, says: cudaLaunchKernel}
    - {log: *no-stage, says: cudaLaunchKernel}

- id: name-replaced
  tool: [nvcc, gcc]
  match: *undeclared
  when: {lookup: {shimmed-renamed: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: *removed
  remedy: [{add-flags: '-D{name}={successor}'}]
  grade: safe
  cure: *port
  in-logs: true
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: 'k.cu(3): error: identifier "cudaMemAdvise_v2" is undefined'
      becomes: [-c, k.cu, -DcudaMemAdvise_v2=cudaMemAdvise]
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:3:1: error: 'cudaMemAdvise_v2' was not declared in this scope"
      becomes: [-c, a.cpp, -DcudaMemAdvise_v2=cudaMemAdvise]
    - {log: 'k.cu(3): error: identifier "cudaMemAdvise_v2" is undefined', says: 'CUDA 13'}

# As true enumerators, since a cast in a case label draws -Wswitch.
- id: cufft-status-removed
  tool: [nvcc, gcc]
  match: *undeclared
  when: {lookup: {shimmed-cufft-statuses: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: *removed
  remedy:
    - patch-header:
        header: cufft.h
        find: '(\bCUFFT_UNALIGNED_DATA\s*=\s*0x9,)(\s*CUFFT_INVALID_DEVICE)'
        put: '\1 CUFFT_INCOMPLETE_PARAMETER_LIST = 0xA, CUFFT_PARSE_ERROR = 0xC, CUFFT_LICENSE_ERROR = 0xF,\2'
        along-with: ['cufft?*.h']
  grade: safe
  changed: compiled with a copy of cufft.h that has the old statuses, which cuFFT no longer returns
  cure: take them out of the source
  in-logs: true
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {/cuda/include/cufft.h: 'CUFFT_UNALIGNED_DATA = 0x9, CUFFT_INVALID_DEVICE = 0xB'}
      output: 'k.cu(3): error: identifier "CUFFT_PARSE_ERROR" is undefined'
      becomes: [-I/shims, -c, k.cu]
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {/cuda/include/cufft.h: 'CUFFT_UNALIGNED_DATA = 0x9, CUFFT_INVALID_DEVICE = 0xB'}
      output: "a.cpp:3:1: error: 'CUFFT_LICENSE_ERROR' was not declared in this scope"
      becomes: [-I/shims, -c, a.cpp]
    - {log: 'k.cu(3): error: identifier "CUFFT_PARSE_ERROR" is undefined', says: 'CUDA 13'}

- id: entry-point-type-removed
  tool: [nvcc, gcc]
  match: *undeclared
  when: {lookup: {shimmed-entry-points: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: CUDA {gone_in} has {name} only with a version at its end
  # The wrapper keeps cudaGetDriverEntryPoint from handing out the forms of CUDA 13.
  remedy: [{add-flags: '-D{name}={name}{suffix}'}, {shadow-headers: runtime/include}]
  grade: safe
  changed: defined {name} as the type with that version
  cure: *port
  in-logs: true
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: 'k.cu(3): error: identifier "PFN_cuTensorMapEncodeTiled" is undefined'
      becomes: [-I/shims/include, -c, k.cu, -DPFN_cuTensorMapEncodeTiled=PFN_cuTensorMapEncodeTiled_v12000]
    - {log: 'k.cu(3): error: identifier "PFN_cuTensorMapEncodeTiled" is undefined', says: _v12000}
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:3:1: error: 'PFN_cuInit' was not declared in this scope"
      becomes: [-I/shims/include, -c, a.cpp, -DPFN_cuInit=PFN_cuInit_v2000]

- id: signature-changed
  tool: [nvcc, gcc]
  match: &bad-call
    - 'error( #\d+)?: (too (few|many) arguments|no suitable (constructor|conversion|user-defined)|argument of type|no instance of overloaded function|no matching function|incompatible (type|integer|pointer))'
    - 'error: (cannot convert|could not convert|invalid conversion|cannot initialize a parameter|passing (argument|.* to parameter))'
  when:
    source-line: '\b(?P<name>cu(da)?[A-Z]\w+) *(\(|$)'
    lookup: {shimmed-signatures: '{name}'}
    library-in-use: CUDA
    not-below: '{found} {gone_in}'
  cause: &old-call it calls {name} with the parameters of an older CUDA
  remedy: &old-signatures [{add-flags: -DNVMEND_OLD_SIGNATURES}, {shadow-headers: runtime/include}]
  grade: safe
  changed: &supplied-form ['supplied the old form beside the new one; {loss}', &both-forms supplied the old form beside the new one]
  cure: pass {successor}
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'CHECK(cuCtxCreate(&context, 0, device));'}
      output: &too-few 'k.cu(1): error: too few arguments in function call'
      becomes: &with-old-forms [-I/shims/include, -c, k.cu, -DNVMEND_OLD_SIGNATURES]
    - {args: [-c, k.cu], toolkit: '13.0', files: {k.cu: 'cudaMalloc(&data);'}, output: *too-few, silent: true}
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: 'cuCtxCreate(&context, 0, device);'}
      output: "a.cpp:1:9: error: too few arguments to function call\n  cuCtxCreate(&context, 0, device);"
      becomes: [-I/shims/include, -c, a.cpp, -DNVMEND_OLD_SIGNATURES]

# GCC places an error in the toolkit's header if a macro of that header takes part, but often names the function.
- id: signature-changed-by-message
  tool: [nvcc, gcc]
  match: *bad-call
  when:
    message: '\b(?P<name>cu(da)?[A-Z][A-Za-z0-9]+)(_v\d)?(_ptsz)?[''("]'
    lookup: {shimmed-signatures: '{name}'}
    library-in-use: CUDA
    not-below: '{found} {gone_in}'
  cause: *old-call
  remedy: *old-signatures
  grade: safe
  changed: *supplied-form
  cure: pass {successor}
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: "/cuda/include/cuda.h:90:21: error: too few arguments to function 'cuCtxCreate_v4'"
      becomes: *with-old-forms
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "/cuda/include/cuda.h:90:21: error: too few arguments to function 'cuCtxCreate_v4'"
      becomes: [-I/shims/include, -c, a.cpp, -DNVMEND_OLD_SIGNATURES]

# The failing line need not name the function: a call may have several lines, or stand in a macro.
- id: signature-changed-nearby
  tool: [nvcc, gcc]
  match: *bad-call
  when:
    not-in-system-header: true
    source: '\b(?P<name>cu(da)?(CtxCreate|MemAdvise|MemPrefetchAsync|Memcpy(3D)?BatchAsync|Graph(Add|Remove)Dependencies|GraphAddNode|GraphGetEdges|GraphNodeGetDependen(cies|tNodes)|GraphExecUpdate|StreamGetCaptureInfo|StreamUpdateCaptureDependencies|GraphInstantiate|GetProcAddress|GetDriverEntryPoint))\b'
    lookup: {shimmed-signatures: '{name}'}
    library-in-use: CUDA
    not-below: '{found} 12.0'
  tentative: true
  cause: it calls a function, probably {name}, with the parameters of an older CUDA
  remedy: *old-signatures
  grade: safe
  changed: *both-forms
  cure: pass {successor}
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: "&count);\ncudaGraphGetEdges("}
      output: *too-few
      becomes: *with-old-forms
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: "&count);\ncudaGraphGetEdges("}
      output: 'a.cpp:1:9: error: too few arguments to function call'
      becomes: [-I/shims/include, -c, a.cpp, -DNVMEND_OLD_SIGNATURES]
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: "&count);\ncudaGraphGetNodes("}
      output: *too-few
      silent: true

- id: signature-changed-elsewhere
  tool: [nvcc, gcc]
  match: *bad-call
  when: {message: '\b(?P<type>(?P<location>cudaMemLocation)|(cuda|CU)(memLocation|[gG]raphEdgeData|ctxCreateParams|[gG]raphExecUpdateResultInfo))'}
  tentative: true
  cause:
    - it gives cudaMemAdvise or cudaMemPrefetchAsync a device number, where CUDA 13 takes a {location}
    - it calls a function that now takes a {type}, with the parameters of an older CUDA
  remedy: *old-signatures
  grade: safe
  changed: *both-forms
  cure: pass the {type} that this toolkit asks for
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: &no-location 'k.cu(4): error: no suitable constructor exists to convert from "int" to "cudaMemLocation"'
      becomes: *with-old-forms
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:4:9: error: could not convert 'device' from 'int' to 'cudaMemLocation'"
      becomes: [-I/shims/include, -c, a.cpp, -DNVMEND_OLD_SIGNATURES]
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: 'k.cu(4): error: no suitable constructor exists to convert from "int" to "Location"'
      silent: true

- id: context-parameters
  tool: log
  mended-by-run: true
  match:
    - "too few arguments to function.*cuCtxCreate|'cuCtxCreate_v4': (function does not take 3|too few)|no matching function for call to 'cuCtxCreate"
    - 'error: too few arguments in function call'
    - 'error.*(incompatible|cannot convert|invalid conversion|cannot initialize).*CUctxCreateParams'
  when: {message-or-source: 'cuCtxCreate|CUctxCreateParams'}
  cause: in CUDA 13, cuCtxCreate takes four arguments
  cure: pass null as the new second argument, as in cuCtxCreate(&context, nullptr, flags, device); or build with CUDA 12
  examples:
    - {log: "a.cpp:6:14: error: too few arguments to function 'CUresult cuCtxCreate_v4(CUctx_st**)'", says: four arguments}

- id: memory-location
  tool: log
  mended-by-run: true
  match: 'error.*(convert|conversion|incompatible).*\bint\b.*cudaMemLocation'
  cause: in CUDA 13, cudaMemAdvise and cudaMemPrefetchAsync take a cudaMemLocation, not a device number
  cure: pass a cudaMemLocation of type cudaMemLocationTypeDevice with that id (and flags 0 to the prefetch); or build with CUDA 12
  examples:
    - {log: *no-location, says: CUDA 13}

- id: graph-edge-data
  tool: log
  mended-by-run: true
  match: 'error.*(convert|conversion|incompatible).*(cudaGraph|CUgraph)EdgeData'
  cause: in CUDA 13, the functions on a graph's edges and on a capture's dependencies also take edge data
  cure: pass null for the edge data, before the count; or build with CUDA 12
  examples:
    - log: 'k.cu(4): error: argument of type "size_t *" is incompatible with parameter of type "cudaGraphEdgeData *"'
      says: CUDA 13

# A guess, because it makes the field's name a macro: if the file has another use for the name, the next rules follow.
- id: pointer-attribute-derived
  tool: [nvcc, gcc]
  match: &no-attribute
    - 'error: (class|struct) "cudaPointerAttributes" has no (member|field) "(?P<name>memoryType|isManaged)"'
    - "error: '.*\\bcudaPointerAttributes'.* has no member named '(?P<name>memoryType|isManaged)'"
    - "error: no member named '(?P<name>memoryType|isManaged)' in '(struct )?cudaPointerAttributes'"
  tentative: true
  cause: &attribute-removed CUDA 11.0 removed {name} from cudaPointerAttributes
  remedy:
    - add-flags: [-DNVMEND_OLD_POINTER_QUERY, '-DNVMEND_RESTORE_{name}']
    - force-shim: runtime/pointer_members.h
    - shadow-headers: runtime/include
  grade: likely
  assumes: &old-answers every query in the file expects an error for ordinary host memory, as before CUDA 11
  changed: made {name} follow from the field type, with the struct unchanged, and supplied the old cudaPointerGetAttributes
  cure: &use-type use the field type instead; it is cudaMemoryTypeManaged for managed memory, and cudaMemoryTypeUnregistered where the call used to fail
  examples:
    - args: [-c, k.cu]
      output: &no-memory-type 'k.cu(9): error: class "cudaPointerAttributes" has no member "memoryType"'
      becomes: [-I/shims/include, -c, k.cu, -DNVMEND_OLD_POINTER_QUERY, -DNVMEND_RESTORE_memoryType, -include=/shims/pointer_members.h]
    - tool: gcc
      args: [-c, a.c]
      output: &no-is-managed "a.c:9:5: error: 'struct cudaPointerAttributes' has no member named 'isManaged'"
      becomes: [-I/shims/include, -c, a.c, -DNVMEND_OLD_POINTER_QUERY, -DNVMEND_RESTORE_isManaged, -include, /shims/pointer_members.h]
    - {args: [-c, k.cu], output: &no-such-attribute 'k.cu(9): error: class "cudaPointerAttributes" has no member "size"', silent: true}

- id: pointer-attribute-stored
  tool: [nvcc, gcc]
  match: *no-attribute
  when:
    # Another file could share the struct: by a pointer or a reference, as a result, a parameter, a global or a member.
    not-project-text: >-
      (?m)\bcudaPointerAttributes\s*(const\s*)?([*&>]|\w+\s*[(),])|^(extern\s+|typedef\s+)?(const\s+)?(struct\s+)?cudaPointerAttributes\s+\w|\b(struct|class|union)\s+\w*\s*\{[^{}]*\bcudaPointerAttributes\b
  tentative: true
  cause: *attribute-removed
  remedy: [{add-flags: -DNVMEND_OLD_POINTER_ATTRIBUTES}, {shadow-headers: runtime/include}]
  grade: likely
  assumes: *old-answers
  changed: supplied the old struct, which the file has only as a local variable, and the old cudaPointerGetAttributes
  cure: *use-type
  examples:
    - args: [-c, k.cu]
      output: *no-memory-type
      becomes: [-I/shims/include, -c, k.cu, -DNVMEND_OLD_POINTER_ATTRIBUTES]
    - {tool: gcc, args: [-c, a.c], output: *no-is-managed, becomes: [-I/shims/include, -c, a.c, -DNVMEND_OLD_POINTER_ATTRIBUTES]}
    - {args: [-c, k.cu], output: *no-such-attribute, silent: true}

- id: pointer-attribute-removed
  tool: [nvcc, gcc]
  match: *no-attribute
  cause: *attribute-removed
  cure: *use-type
  examples:
    - {args: [-c, k.cu], output: *no-memory-type, says: cudaMemoryTypeManaged}
    - {tool: gcc, args: [-c, a.c], output: *no-is-managed, says: cudaMemoryTypeManaged}

- id: half-member-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: &no-half-member
    - 'error: class "__half" has no member "x"'
    - "error: '.*\\b__half'\\}? has no member named 'x'"
    - "error: no member named 'x' in '__half'"
  cause: it reads or writes the bits of a __half as its member x, which CUDA 9 made private
  # The struct is in the first file from CUDA 12.2 on, and in the second before. No pattern matches its own result.
  remedy: &half-of-cuda-8
    - patch-header:
        header: cuda_fp16.h
        find: &half-storage '(?s)(\b__half \{\s*)protected:([^;{}]*?)unsigned short __x;'
        put: &both-names "\\1public:\\2union { unsigned short __x; unsigned short x; };\n#include <nvmend_half_members.h>\n"
        along-with: &half-headers ['cuda_fp*.h', 'cuda_fp*.hpp', 'cuda_bf16.h*']
    - patch-header: {header: cuda_fp16.hpp, find: *half-storage, put: *both-names, along-with: *half-headers}
    - patch-header:
        header: cuda_fp16.h
        find: '(?s)\A([^#].*)\z'
        put: "#include <nvmend_half_before.h>\n\\1\n#include <nvmend_half_after.h>\n"
        along-with: *half-headers
    - shadow-headers: half/cuda_8
    - add-flags: -DNVMEND_HALF_BITS
  grade: likely
  assumes: the file was written for CUDA 8, where a number in braces and the result of __float2half_rn are bits too
  changed: compiled with a copy of cuda_fp16.h in which x names the bits again
  cure: &use-raw go through __half_raw, whose member x holds the bits, or use __half_as_ushort and __ushort_as_half
  examples:
    - args: [-c, k.cu]
      files: &half-files {/cuda/include/cuda_fp16.h: 'struct __half { protected: unsigned short __x; };', /cuda/include/cuda_fp16.hpp: ''}
      output: &no-x 'k.cu(3): error: class "__half" has no member "x"'
      becomes: [-I/shims/cuda_8, -I/shims, -I/shims, -c, k.cu, -DNVMEND_HALF_BITS]
    - tool: gcc
      args: [-c, a.cpp]
      files: *half-files
      output: "a.cpp:3:5: error: 'struct __half' has no member named 'x'"
      becomes: [-I/shims/cuda_8, -I/shims, -I/shims, -c, a.cpp, -DNVMEND_HALF_BITS]
    - {log: *no-x, says: __half_raw}

# Such a file compiles today, and turns 1.5 into the bits 1. Only the build's targets give an error to act on.
- id: half-bits-in-integer
  match: "^nvcc fatal +: (Unsupported gpu architecture|Value) '(compute|sm)_[1-6]\\d'"
  when:
    compiles-cuda: true
    # The result goes to an integer, or to a cell of an array of them.
    project-text: >-
      (?s)\b(unsigned short|ushort|uint16_t)(\s+\w+\s*=|\s*\)|\s*\*[^{}]*\{[^{}]*\]\s*=)\s*__float2half_rn\b
    not-project-text: '\b__(half_as_u?short|u?short_as_half|half_raw)\b'
  cause: it was written for CUDA 8 or older, whose __float2half_rn gave the bits of a half as an integer
  remedy: *half-of-cuda-8
  grade: likely
  assumes: a number in braces is the bits of a __half too, as in CUDA 8
  changed: compiled with a copy of cuda_fp16.h in which it does so again, and __half2float takes them
  cure: convert with __half_as_ushort and __ushort_as_half
  examples:
    - args: [-c, k.cu]
      files:
        k.cu: 'unsigned short bits = __float2half_rn(x);'
        /cuda/include/cuda_fp16.h: 'struct __half { protected: unsigned short __x; };'
        /cuda/include/cuda_fp16.hpp: ''
      output: &no-fermi "nvcc fatal   : Unsupported gpu architecture 'sm_20'"
      becomes: [-I/shims/cuda_8, -I/shims, -I/shims, -c, k.cu, -DNVMEND_HALF_BITS]
    - {args: [-c, k.cu], files: {k.cu: '__half h = __float2half_rn(x);'}, output: *no-fermi, silent: true}

# Today's __half2 has an x too, so no error shows that the file means all 32 bits by it.
- id: half-pair-member-changed
  tool: [nvcc, gcc]
  match: *no-half-member
  when: {project-text: '(?m)^\s*([^/*\s][^/\n]*)?\b(__)?half2\b'}
  cause: it was written for CUDA 8, where the member x of a __half2 held the bits of both halves
  # CUB and Thrust use today's members.
  remedy: [{add-flags: [-DNVMEND_HALF2_BITS, -DCCCL_DISABLE_FP16_SUPPORT]}]
  grade: likely
  assumes: it does not use today's member y, which would not compile
  changed: gave __half2 that member back
  cure: use __low2half, __high2half and __halves2half2
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'void f(half* one, half2* pair);'}
      output: *no-x
      becomes: [-c, k.cu, -DNVMEND_HALF2_BITS, -DCCCL_DISABLE_FP16_SUPPORT]
    - tool: gcc
      args: [-c, a.cpp]
      files: {a.cpp: '__half2 pair;'}
      output: "a.cpp:3:5: error: 'struct __half' has no member named 'x'"
      becomes: [-c, a.cpp, -DNVMEND_HALF2_BITS, -DCCCL_DISABLE_FP16_SUPPORT]

# The next two follow half-member-removed, whose __half lets no integer in without braces of its own.
- id: half-bits-in-list
  tool: [nvcc, gcc]
  match: 'error: .*(__half::__half\(Integer\)|__half.*deleted function|deleted (function|constructor).*__half)'
  when:
    defines: NVMEND_HALF_BITS
    # A list that opens on this line, or a line from the middle or end of one.
    source-line: '\{\s*[^;{}\s][^;{}]*(\}|$)|^[^;=(]*(\};)?\s*(//.*)?$'
  cause: it lists integers for several values of __half, which CUDA 8 took for their bits
  remedy: [{add-flags: -DNVMEND_HALF_BITS_IN_LISTS}]
  grade: likely
  assumes: it was written for CUDA 8, where an integer did not convert to __half in any other way
  changed: let an integer set the bits
  cure: *use-raw
  examples:
    - args: [-DNVMEND_HALF_BITS, -c, k.cu]
      files: {k.cu: 'half steps[] = {0x3c00, 0x4000};'}
      output: &deleted 'k.cu(1): error: function "__half::__half(Integer) [with Integer=int]" cannot be referenced -- it is a deleted function'
      becomes: [-DNVMEND_HALF_BITS, -c, k.cu, -DNVMEND_HALF_BITS_IN_LISTS]
    - tool: gcc
      args: [-DNVMEND_HALF_BITS, -c, a.cpp]
      files: {a.cpp: '};'}
      output: "a.cpp:1:1: error: use of deleted function '__half::__half(Integer) [with Integer = int]'"
      becomes: [-DNVMEND_HALF_BITS, -c, a.cpp, -DNVMEND_HALF_BITS_IN_LISTS]

- id: half-bits-beside-numbers
  tool: [nvcc, gcc]
  match: 'error: '
  when: {defines: NVMEND_HALF_BITS, not-defines: NVMEND_HALF2_BITS, message: '\b(__)?half(_raw)?\b'}
  tentative: true
  cause: it also uses the conversions or operators that __half has had since CUDA 9
  remedy: [{add-flags: -DNVMEND_HALF_HAS_NUMBERS}]
  grade: likely
  assumes: an integer is a number, unless it stands alone in braces, comes from __float2half_rn or goes to __half2float
  changed: kept those
  cure: *use-raw
  examples:
    - args: [-DNVMEND_HALF_BITS, -c, k.cu]
      files: {k.cu: 'void f() { half two = 2; }'}
      output: *deleted
      becomes: [-DNVMEND_HALF_BITS, -c, k.cu, -DNVMEND_HALF_HAS_NUMBERS]
    - tool: gcc
      args: [-DNVMEND_HALF_BITS, -c, a.cpp]
      output: "a.cpp:1:9: error: cannot convert '__half' to 'float' in return"
      becomes: [-DNVMEND_HALF_BITS, -c, a.cpp, -DNVMEND_HALF_HAS_NUMBERS]
    - {args: [-c, k.cu], output: *deleted, silent: true}

- id: device-synchronize
  match: 'error: calling a __host__ function\("cudaDeviceSynchronize"\) from a __(global|device)__'
  cause: a kernel calls cudaDeviceSynchronize, which the dynamic parallelism of CUDA 12 no longer has
  cure: launch the work that must wait into cudaStreamTailLaunch; below sm_90, -DCUDA_FORCE_CDP1_IF_SUPPORTED keeps the old way
  in-logs:
    cause: a kernel calls cudaDeviceSynchronize; either the toolkit is CUDA 12 or newer, whose dynamic parallelism no longer has that, or a target is below sm_35
    cure: >-
      before CUDA 12, build for sm_35 or higher; else launch the work that must wait into cudaStreamTailLaunch (below sm_90,
      -DCUDA_FORCE_CDP1_IF_SUPPORTED keeps the old way)
  examples:
    - output: 'k.cu(4): error: calling a __host__ function("cudaDeviceSynchronize") from a __global__ function("k") is not allowed'
      says: cudaStreamTailLaunch
