- area: Warp functions, atomics and intrinsics
  background: >-
    Before sm_70 the threads of a warp ran in lockstep, and shuffles and votes took no mask. atomicAdd on double came
    with sm_60, and projects had their own before. The first toolkits also had intrinsics without underscores.
  old-source: true

- id: warp-without-sync
  match:
    - 'error: identifier "(?P<name>__shfl(_up|_down|_xor)?)" is undefined'
    - 'error: the global scope has no "(?P<name>__shfl(_up|_down|_xor)?)"'
  when: {compiles-cuda: true}
  cause: it uses {name} without a mask, which does not exist from sm_70 on
  # Thrust puts the targets into the names of its types, so a file that uses it keeps those of the others if it can.
  remedy: &with-masks [{add-flags: '-DNVMEND_RESTORE_{name}'}, {force-shim: device/warp.h}]
  only-when: {project-text: 'thrust/'}
  verify: no-thread-waits
  grade: likely
  assumes: &together the threads of a warp reach each call together; nvmend found no loop that would keep them apart
  changed: &masked from sm_70 on, made the shuffles and votes call their _sync forms, with __activemask()
  otherwise:
    - remedy: [build-for-lockstep]
      grade: safe
      changed: &in-lockstep built the kernels as for {lockstep_target}, so that the threads of a warp run in lockstep
    - {remedy: *with-masks, verify: masks-are-whole, grade: likely, assumes: *together, changed: *masked}
  cure: >-
    use the _sync form (in PTX, .sync), with the mask of the threads that take part; or, before CUDA 13, build with
    -gencode arch=compute_60,code=sm_NN
  in-logs:
    match:
      - "Instruction '(?P<instruction>shfl|vote)' without '\\.sync' is not supported"
      - 'error: identifier "(?P<name>__shfl(_up|_down|_xor)?|__ballot|__any|__all)" is undefined'
      - "undeclared identifier '(?P<name>__shfl(_up|_down|_xor)?|__ballot)'"
      - 'error: the global scope has no "(?P<name>__shfl(_up|_down|_xor)?)"'
    cause:
      - it uses {instruction} without a mask, which does not exist from sm_70 on
      - it uses {name} without a mask; either a target is sm_70 or higher, where that no longer exists, or one is too low for it (a shuffle needs sm_30)
    cure:
      - >-
        if the build has a target below sm_30, as nvcc has by default up to CUDA 8, take it out; else use the _sync form of
        {name}, with the mask of the threads that take part
      - use the _sync form (in PTX, .sync), with the mask of the threads that take part; or, before CUDA 13, build with -gencode arch=compute_60,code=sm_NN
  examples:
    - args: [-arch=sm_70, -c, k.cu]
      output: &no-shuffle 'k.cu(2): error: identifier "__shfl_up" is undefined'
      becomes: ['-gencode=arch=compute_60,code=[sm_70,compute_60]', -c, k.cu]
    - args: [-arch=sm_80, -c, k.cu]
      toolkit: '13.0'
      output: 'k.cu(2): error: the global scope has no "__shfl_up"'
      becomes: ['-gencode=arch=compute_75,code=[sm_80,compute_75]', -c, k.cu, '--nvmend-ptx-target=60:75']
    - args: [-arch=sm_70, -c, k.cu]
      files: {k.cu: '#include <thrust/sort.h>'}
      output: *no-shuffle
      becomes: [-arch=sm_70, -c, k.cu, -DNVMEND_RESTORE___shfl_up, -include=/shims/warp.h]
    - {log: "ptxas k.ptx, line 4; error   : Instruction 'shfl' without '.sync' is not supported on .target sm_70", says: _sync}
    - {log: 'k.cu(2): error: identifier "__shfl_up" is undefined', says: needs sm_30}

- id: shuffle-defined-twice
  match:
    - 'error: function "(?P<name>__shfl(_up|_down|_xor)?)(\((unsigned |long )*(double|long)\b.*)?" has already been defined'
    - 'error: more than one instance of overloaded function "(?P<name>__shfl(_up|_down|_xor)?)" matches'
  when: {message-or-source: '\b(double|long)\b'}
  cause: it has its own {name} for a 64-bit type, and the toolkit has one too
  remedy: [build-for-lockstep, {add-flags: '-DNVMEND_OWN_{name}'}, {force-shim: device/warp.h}]
  grade: safe
  changed:
    - gave the file's {name} another name, so that its calls still reach it, and built the kernels as for {lockstep_target}
    - gave the file's {name} another name, so that its calls still reach it
  otherwise:
    - remedy: [{add-flags: '-DNVMEND_OWN_{name}'}, {force-shim: device/warp.h}]
      verify: masks-are-whole
      grade: likely
      assumes: *together
      changed: gave the file's {name} another name, so that its calls still reach it, and led the others to the _sync form
  cure: remove the project's {name}, and use the _sync form, which takes 64-bit types
  in-logs: true
  examples:
    - args: [-c, k.cu]
      output: 'k.cu(2): error: function "__shfl_down(double, unsigned int, int)" has already been defined'
      becomes: [-c, k.cu, -DNVMEND_OWN___shfl_down, -include=/shims/warp.h]
    - {log: 'k.cu(2): error: function "__shfl_down(double, unsigned int, int)" has already been defined', says: '_sync'}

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
  when:
    - message-or-source: '\batomicAdd\b'
    - message-or-source: '\bdouble\b'
    - not-also-says: '"atomicAdd\(\w*(half|bfloat)'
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
    - args: [-c, k.cu]
      output: 'k.cu(9): error: function "atomicAdd(__half *, __half)" has already been defined'
      silent: true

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
    - args: [-c, k.cu]
      output: 'k.cu(3): error: identifier "saturated" is undefined'
      silent: true

# Without the toolkit's, a call with a float would convert it for the project's overload, and give no error.
- id: intrinsic-plain-name-hidden
  event: source-before-cuda-12
  when:
    project-text: '\b(?P<name>saturate) *\( *(const +)?(u?(int|short|long|char)\w*|unsigned|signed|double)\b'
    lookup: {shimmed-plain-names: '{name}'}
    not-toolkit-below: '{gone_in}'
  cause: the project overloads {name}, and counts on the one that older toolkits had beside it
  remedy: *plain-names
  grade: safe
  changed: *plain-supplied
  cure: use {successor} for a float
  examples:
    - {args: [-c, k.cu], files: {k.cu: 'char saturate(int v);'}, event: source-before-cuda-12, becomes: *with-saturate}
    - {args: [-c, k.cu], files: {k.cu: 'v = saturate(v);'}, event: source-before-cuda-12, silent: true}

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
    - args: [-c, k.cu]
      files: {k.cu: 'v.x = brighten(v.x);'}
      output: 'k.cu(1): error: no suitable constructor exists to convert from "float" to "float3"'
      silent: true
