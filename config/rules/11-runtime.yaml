- area: Removed and changed interfaces
  background: >-
    CUDA 12 and 13 removed or changed functions, types and fields that older sources use. Where the toolkit still has the
    same thing in another form, a shim gives the old form back to the one file that needs it.

- id: warp-without-sync
  match:
    - 'error: identifier "(?P<name>__shfl(_up|_down|_xor)?)" is undefined'
    - 'error: the global scope has no "(?P<name>__shfl(_up|_down|_xor)?)"'
  when: {compiles-cuda: true}
  cause: it uses {name} without a mask, which does not exist from sm_70 on
  remedy: [{add-flags: '-DNVMEND_RESTORE_{name}'}, {force-shim: device/warp.h}]
  grade: likely
  assumes: &converged the threads that exchange values reach each call together, since its mask is __activemask()
  changed: from sm_70 on, made the shuffles and votes call their _sync forms
  cure: >-
    use the _sync form (in PTX, .sync), with the mask of the threads that take part; or, before CUDA 13, build with
    -gencode arch=compute_60,code=sm_NN
  in-logs:
    match:
      - "Instruction '(?P<name>shfl|vote)' without '\\.sync' is not supported"
      - 'error: identifier "(?P<name>__shfl(_up|_down|_xor)?|__ballot|__any|__all)" is undefined'
      - "undeclared identifier '(?P<name>__shfl(_up|_down|_xor)?|__ballot)'"
  examples:
    - args: [-arch=sm_70, -c, k.cu]
      output: 'k.cu(2): error: identifier "__shfl_up" is undefined'
      becomes: &with-shuffle [-arch=sm_70, -c, k.cu, -DNVMEND_RESTORE___shfl_up, -include=/shims/warp.h]
    - {args: [-arch=sm_70, -c, k.cu], output: 'k.cu(2): error: the global scope has no "__shfl_up"', becomes: *with-shuffle}
    - {log: "ptxas k.ptx, line 4; error   : Instruction 'shfl' without '.sync' is not supported on .target sm_70", says: _sync}

- id: shuffle-defined-twice
  match:
    - 'error: function "(?P<name>__shfl(_up|_down|_xor)?)(\((unsigned |long )*(double|long)\b.*)?" has already been defined'
    - 'error: more than one instance of overloaded function "(?P<name>__shfl(_up|_down|_xor)?)" matches'
  when: {message-or-source: '\b(double|long)\b'}
  cause: it has its own {name} for a 64-bit type, and the toolkit has one too
  remedy: [{add-flags: '-DNVMEND_OWN_{name}'}, {force-shim: device/warp.h}]
  grade: likely
  assumes: *converged
  changed: gave the file's {name} another name, so that its calls still reach it, and led the others to the _sync form
  cure: remove the project's {name}, and use the _sync form, which takes 64-bit types
  examples:
    - args: [-c, k.cu]
      output: 'k.cu(2): error: function "__shfl_down(double, unsigned int, int)" has already been defined'
      becomes: [-c, k.cu, -DNVMEND_OWN___shfl_down, -include=/shims/warp.h]

- id: target-lacks-double-atomics
  match: &no-atomic 'error: no instance of overloaded function "atomicAdd" matches'
  # A typedef may hide double.
  followed-by: &on-double 'argument types are: \(((?P<type>double) \*|[^,]+), [^,*]+\)'
  when: {target-below: '60', not-message: &other-type 'are: \((volatile|const|float\d?|int|long|short|char|signed|unsigned|bool|u?int\d+_t|size_t|(__)?(nv_)?(half|bfloat16)2?)\b|are: \(double(,| \*\*)', targets-named: false}
  cause: &needs-60
    - it uses atomicAdd on {type}, which needs sm_60, and is built for {target}
    - it uses atomicAdd on what is probably double, which needs sm_60, and is built for {target}
  remedy: [{raise-targets: '60'}]
  grade: likely
  assumes: no GPU below the new targets has to run this file
  otherwise:
    - remedy: &swap-loop [{force-shim: device/double_atomic_add.h}]
      grade: safe
      changed: &swapped below sm_60, supplied it as a loop of atomicCAS, which gives the same sums but is slower
  cure: &only-60 build for sm_60 or newer only
  in-logs:
    followed-by: 'argument types are: \((volatile )?double \*, [^,*]+\)'
    when: {}
    cause: it uses atomicAdd on double, which needs sm_60, so one of the build's targets, or nvcc's default, is lower
    cure: build for sm_60 or newer only, as with -arch=sm_60
  examples:
    - args: [-c, k.cu]
      output: &double-error |
        k.cu(1): error: no instance of overloaded function "atomicAdd" matches the argument list
                    argument types are: (double *, double)
      becomes: [-c, k.cu, -arch=sm_60]
    - {args: [-dc, k.cu], output: *double-error, becomes: [-dc, k.cu, -include=/shims/double_atomic_add.h]}
    - {log: *double-error, says: 'sm_60'}

- id: named-target-lacks-double-atomics
  match: *no-atomic
  followed-by: *on-double
  when: {target-below: '60', not-message: *other-type, targets-named: true}
  cause: *needs-60
  remedy: *swap-loop
  grade: safe
  changed: *swapped
  cure: *only-60
  examples:
    - args: [-arch=sm_52, -c, k.cu]
      output: *double-error
      becomes: [-arch=sm_52, -c, k.cu, -include=/shims/double_atomic_add.h]
    - args: [-arch=sm_52, -c, k.cu]
      output: |
        k.cu(1): error: no instance of overloaded function "atomicAdd" matches the argument list
                    argument types are: (real *, real)
      becomes: [-arch=sm_52, -c, k.cu, -include=/shims/double_atomic_add.h]

- id: atomic-add-defined-twice
  match:
    - 'error: function "atomicAdd(\(double \*, double\))?" has already been defined'
    - 'error: more than one instance of overloaded function "atomicAdd" matches'
    - 'error: (cannot overload functions distinguished by return type alone|linkage specification is incompatible|invalid redeclaration|declaration is incompatible)'
  # Where it has its own for a 16-bit type too, half-own-functions renames both.
  when: {message-or-source: '\batomicAdd\b', message-or-source: '\bdouble\b', not-also-says: '"atomicAdd\(\w*(half|bfloat)'}
  cause: &own-atomic the project has its own atomicAdd for double, and the toolkit has one from sm_60 on
  remedy: &rename-atomic [{force-shim: device/own_atomic_add.h}]
  grade: safe
  changed: &atomic-renamed gave the file's atomicAdd another name, so that its calls still reach it
  cure: &guard-atomic 'guard the project''s with #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600'
  in-logs:
    match:
      - 'error: function "atomicAdd(\(double \*, double\))?" has already been defined'
      - "error: redefinition of '(double )?atomicAdd(\\(double|')"
    when: {message-or-source: 'double'}
  examples:
    - args: [-c, k.cu]
      output: &twice 'k.cuh(9): error: function "atomicAdd(double *, double)" has already been defined'
      becomes: [-c, k.cu, -include=/shims/own_atomic_add.h]
    - {log: *twice, says: __CUDA_ARCH__}

- id: atomic-add-defined-twice-hidden
  match:
    - 'error: function "atomicAdd(\([\w:]+ \*, [\w:]+\))?" has already been defined'
    - 'error: more than one instance of overloaded function "atomicAdd" matches'
  when: {not-message-or-source: '\bdouble\b|half|bfloat', compiles-cuda: true}
  tentative: true
  cause: *own-atomic
  remedy: *rename-atomic
  grade: safe
  changed: *atomic-renamed
  cure: *guard-atomic
  examples:
    - args: [-c, k.cu]
      output: 'k.cu(9): error: function "atomicAdd(real *, real)" has already been defined'
      becomes: [-c, k.cu, -include=/shims/own_atomic_add.h]

# Guesses, since the project may mean something of its own by so plain a name.
- id: intrinsic-plain-name
  match:
    - 'error( #\d+(-D)?)?: identifier "(?P<name>\w+)" is undefined'
    - 'error: the global scope has no "(?P<name>\w+)"'
  when: {lookup: {shimmed-plain-names: '{name}'}, compiles-cuda: true, not-toolkit-below: '{gone_in}'}
  tentative: true
  cause: &plain-name device code calls {name}, which older toolkits had and CUDA {toolkit} does not
  remedy: &plain-names [{add-flags: '-DNVMEND_RESTORE_{name}'}, {force-shim: device/plain_names.h}]
  grade: likely
  assumes: &toolkit-meant the old toolkit's function is meant, not one of the project's that lacks its declaration
  changed: &plain-supplied supplied {name}, by way of the intrinsic with underscores
  cure: use {successor} instead
  examples:
    - args: [-c, k.cu]
      output: 'k.cu(3): error: identifier "saturate" is undefined'
      becomes: &with-saturate [-c, k.cu, -DNVMEND_RESTORE_saturate, -include=/shims/plain_names.h]

# The project added overloads, as for vectors, and counts on the toolkit's beside them.
- id: intrinsic-plain-name-overloaded
  match: 'error: (no instance of overloaded function|no suitable constructor exists to convert)'
  when:
    source-line: '\b(?P<name>saturate|mul(64)?hi|u?mul24|u?int(_as_|2)float|float(_as_|2)u?int) *\('
    lookup: {shimmed-plain-names: '{name}'}
    compiles-cuda: true
    not-toolkit-below: '{gone_in}'
  tentative: true
  cause: *plain-name
  remedy: *plain-names
  grade: likely
  assumes: *toolkit-meant
  changed: *plain-supplied
  cure: use {successor} instead
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'v.x = saturate(v.x);'}
      output: 'k.cu(1): error: no suitable constructor exists to convert from "float" to "float3"'
      becomes: *with-saturate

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
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: &no-exit 'k.cu(3): error: identifier "cudaThreadExit" is undefined'
      becomes: [-I/shims/include, -c, k.cu, -DNVMEND_RESTORE_cudaThreadExit]
    - {args: [-c, k.cu], toolkit: '12.9', output: *no-exit, silent: true}

- id: thread-function-not-in-library
  tool: [nvcc, gcc]
  match: "undefined (reference to .|symbol: )(?P<name>cudaThread\\w+)('|$)"
  when: {lookup: {shimmed-thread-functions: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: an object calls {name}, which CUDA {gone_in} removed from the runtime library
  remedy: [{link-shim: runtime/thread_functions.c}]
  grade: safe
  changed: added a small source to the link, in which the old functions call their successors
  cure: *port
  examples:
    - args: [a.o]
      toolkit: '13.0'
      files: {/cuda/lib/libcudart.so: cudaThreadSynchronize}
      output: "a.c:(.text+0x5): undefined reference to `cudaThreadSynchronize'"
      becomes: [/shims/thread_functions.c, a.o]

- id: function-removed
  tool: [nvcc, gcc]
  match: *undeclared
  when: {lookup: {shimmed-functions: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: *removed
  remedy: *restore
  grade: safe
  changed: supplied {name}
  cure: *port
  examples:
    - args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:3:1: error: 'cuCtxCreate_v2' was not declared in this scope"
      becomes: [-I/shims/include, -c, a.cpp, -DNVMEND_RESTORE_cuCtxCreate_v2]

- id: name-replaced
  tool: [nvcc, gcc]
  match: *undeclared
  when: {lookup: {shimmed-renamed: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: *removed
  remedy: [{add-flags: '-D{name}={successor}'}]
  grade: safe
  cure: *port
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: 'k.cu(3): error: identifier "cudaMemAdvise_v2" is undefined'
      becomes: [-c, k.cu, -DcudaMemAdvise_v2=cudaMemAdvise]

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
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {/cuda/include/cufft.h: 'CUFFT_UNALIGNED_DATA = 0x9, CUFFT_INVALID_DEVICE = 0xB'}
      output: 'k.cu(3): error: identifier "CUFFT_PARSE_ERROR" is undefined'
      becomes: [-I/shims, -c, k.cu]

- id: entry-point-type-removed
  tool: [nvcc, gcc]
  match: *undeclared
  when: {lookup: {shimmed-entry-points: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}'}
  cause: CUDA {gone_in} has {name} only with a version at its end
  remedy: [{add-flags: '-D{name}={name}{suffix}'}]
  grade: safe
  cure: *port
  in-logs: true
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: 'k.cu(3): error: identifier "PFN_cuTensorMapEncodeTiled" is undefined'
      becomes: [-c, k.cu, -DPFN_cuTensorMapEncodeTiled=PFN_cuTensorMapEncodeTiled_v12000]
    - {log: 'k.cu(3): error: identifier "PFN_cuTensorMapEncodeTiled" is undefined', says: _v12000}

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
    - {log: "a.cpp:113:48: error: too few arguments to function 'CUresult cuCtxCreate_v4(CUctx_st**)'", says: four arguments}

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
- id: device-property-asked
  tool: [nvcc, gcc]
  match: &no-property
    - 'error: (class|struct) "cudaDeviceProp" has no (member|field) "(?P<name>\w+)"'
    - "error: '.*\\bcudaDeviceProp'.* has no member named '(?P<name>\\w+)'"
    - "error( C2039)?: (no member named )?'(?P<name>\\w+)':? (is not a member of|in) '(struct )?cudaDeviceProp'"
  when: {lookup: {shimmed-properties: 'cudaDeviceProp.{name}'}, not-also-says: '^\S+\.c:\d+.*cudaDeviceProp'}
  tentative: true
  cause: &property-removed CUDA {gone_in} removed {name} from cudaDeviceProp
  remedy:
    - add-flags: [-DNVMEND_ASK_PROPERTIES, '-DNVMEND_RESTORE_{name}']
    - force-shim: runtime/property_members.h
    - shadow-headers: runtime/include
    - shadow-headers: runtime/asked
  grade: safe
  changed: made each read of {name} ask the device that the struct describes; the struct's layout is unchanged
  cure: &ask-attribute use {successor} instead, or build with CUDA 12
  examples:
    - args: [-c, k.cu]
      output: &no-clock 'k.cu(119): error: class "cudaDeviceProp" has no member "clockRate"'
      becomes: [-I/shims/asked, -I/shims/include, -c, k.cu, -DNVMEND_ASK_PROPERTIES, -DNVMEND_RESTORE_clockRate, -include=/shims/property_members.h]

- id: device-property-stored
  tool: [nvcc, gcc]
  match: *no-property
  when: {lookup: {shimmed-properties: 'cudaDeviceProp.{name}'}, source: '\b(cudaGetDeviceProperties|cudaChooseDevice)'}
  tentative: true
  cause: *property-removed
  remedy: &store
    - add-flags: -DNVMEND_STORE_PROPERTIES
    - force-shim: runtime/property_members.h
    - shadow-headers: runtime/include
    - shadow-headers: runtime/stored
  grade: likely
  assumes: &filled-here the struct is filled by a cudaGetDeviceProperties that this command compiles; one filled elsewhere lacks those fields
  changed: &stored put {name} into the struct's reserved space, and made cudaGetDeviceProperties fill it
  cure: *ask-attribute
  examples:
    - args: [-c, a.c]
      files: {a.c: 'cudaGetDeviceProperties(&p, 0);'}
      output: &no-clock-in-c "a.c:9:5: error: 'struct cudaDeviceProp' has no member named 'clockRate'"
      becomes: [-I/shims/stored, -I/shims/include, -c, a.c, -DNVMEND_STORE_PROPERTIES, -include=/shims/property_members.h]

# A command that builds the whole program from its sources also compiles the one that fills the struct.
- id: device-property-stored-for-program
  tool: [nvcc, gcc]
  match: *no-property
  when:
    lookup: {shimmed-properties: 'cudaDeviceProp.{name}'}
    links: true
    not-flag: '\.(o|obj|a|so[.\d]*)$|^--?shared$'
  tentative: true
  cause: *property-removed
  remedy: *store
  grade: likely
  assumes: *filled-here
  changed: *stored
  cure: *ask-attribute
  examples:
    - args: [a.c, b.c]
      output: *no-clock-in-c
      becomes: [-I/shims/stored, -I/shims/include, a.c, b.c, -DNVMEND_STORE_PROPERTIES, -include=/shims/property_members.h]

- id: device-property-removed
  tool: [nvcc, gcc]
  in-logs: true
  mended-by-run: true
  match: *no-property
  when: {lookup: {shimmed-properties: 'cudaDeviceProp.{name}'}}
  cause: *property-removed
  remedy: *store
  grade: all
  assumes: *filled-here
  changed: *stored
  cure: *ask-attribute
  examples:
    - {args: [-c, a.c], output: *no-clock-in-c, says: cudaDevAttrClockRate}
    - {log: *no-clock, says: CUDA 13}

- id: pointer-attribute-removed
  tool: [nvcc, gcc]
  match:
    - 'error: (class|struct) "cudaPointerAttributes" has no (member|field) "(?P<name>memoryType|isManaged)"'
    - "error: '.*\\bcudaPointerAttributes'.* has no member named '(?P<name>memoryType|isManaged)'"
    - "error: no member named '(?P<name>memoryType|isManaged)' in '(struct )?cudaPointerAttributes'"
  cause: CUDA 11.0 removed {name} from cudaPointerAttributes
  remedy: [{add-flags: -DNVMEND_OLD_POINTER_ATTRIBUTES}, {shadow-headers: runtime/include}]
  grade: likely
  assumes: the struct is not shared with other files, and every query in this one expects the old answers
  changed: supplied the old struct, and the old cudaPointerGetAttributes, which fails on ordinary host memory
  cure: use the field type instead; it is cudaMemoryTypeManaged for managed memory, and cudaMemoryTypeUnregistered where the call used to fail
  examples:
    - args: [-c, k.cu]
      output: 'k.cu(9): error: class "cudaPointerAttributes" has no member "memoryType"'
      becomes: [-I/shims/include, -c, k.cu, -DNVMEND_OLD_POINTER_ATTRIBUTES]

- id: half-member-removed
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: class "__half" has no member "x"'
    - "error: '.*\\b__half'\\}? has no member named 'x'"
    - "error: no member named 'x' in '__half'"
  cause: it reads or writes the bits of a __half as its member x, which CUDA 9 made private
  # The struct is in the first file from CUDA 12.2 on, and in the second before.
  remedy:
    - patch-header:
        header: cuda_fp16.h
        find: &half-storage '(?s)(\b__half \{\s*)protected:([^;{}]*?)unsigned short __x;'
        put: &both-names '\1public:\2union { unsigned short __x; unsigned short x; };'
        along-with: &half-headers ['cuda_fp*.h', 'cuda_fp*.hpp', 'cuda_bf16.h*']
    - patch-header: {header: cuda_fp16.hpp, find: *half-storage, put: *both-names, along-with: *half-headers}
  grade: likely
  assumes: the file sets the bits only through x; a number in braces, as in `__half h = {0x3c00}`, is now converted instead
  changed: compiled with a copy of cuda_fp16.h in which x names the bits again
  cure: go through __half_raw, whose member x holds the bits, or use __half_as_ushort and __ushort_as_half
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/cuda_fp16.h: 'struct __half { protected: unsigned short __x; };', /cuda/include/cuda_fp16.hpp: ''}
      output: &no-x 'k.cu(3): error: class "__half" has no member "x"'
      becomes: [-I/shims, -c, k.cu]
    - {log: *no-x, says: __half_raw}

- id: device-synchronize
  in-logs: true
  match: 'error: calling a __host__ function\("cudaDeviceSynchronize"\) from a __(global|device)__'
  cause: a kernel calls cudaDeviceSynchronize, which the dynamic parallelism of CUDA 12 no longer has
  cure: launch the work that must wait into cudaStreamTailLaunch; below sm_90, -DCUDA_FORCE_CDP1_IF_SUPPORTED keeps the old way
  examples:
    - output: 'k.cu(4): error: calling a __host__ function("cudaDeviceSynchronize") from a __global__ function("k") is not allowed'
      says: cudaStreamTailLaunch
