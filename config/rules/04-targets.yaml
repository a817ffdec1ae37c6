# The machine code that replaces a rejected target never depends on the source, so that a compile and its -dlink agree.
# A single call never changes the toolkit; it names a better one if there is one.

- area: GPU targets
  background: >-
    Each toolkit knows a window of GPU generations: new ones enter and old ones are retired. Machine code (sm_NN) runs
    only within its major version, while PTX (compute_NN) can be compiled by the driver for any newer GPU. Source code
    is compiled once for every target, so the lowest one decides which functions exist.

# nvcc has passed the target by then, so the two disagree.
- id: ptxas-of-other-release
  tool: log
  match: "ptxas\\S* fatal +: Value '(?P<target>sm_\\w+)' is not defined for option 'gpu-name'"
  cause: the ptxas that ran lacks {target}, so it is of another CUDA release than the compiler that called it, as with two toolkits on PATH
  cure: >-
    point PATH and CUDACXX at one toolkit (`which -a nvcc ptxas` shows them), and delete the build folder; where a Python
    package brings its own ptxas, update that package
  examples:
    - {log: "ptxas fatal   : Value 'sm_30' is not defined for option 'gpu-name'", says: one toolkit}

- id: target-misspelt
  match: &rejected
    - "^nvcc fatal +: Unsupported gpu architecture"
    - "^nvcc fatal +: Value '.*' is not defined for option 'gpu-(architecture|code)'"
    - "^nvcc fatal +: (Value of -arch option|-arch option not specified|Incompatible code generation|Option '--generate-code|redefinition of keyword|.* is not in 'keyword=value' format|Unknown (arch|code) name)"
  when: {target-fault: misspelt}
  in-probes: inherited
  cause: nvcc does not take the spelling {target}
  remedy: [{retarget: misspelt}]
  grade: safe
  cure: &write ["write {added}", correct it]
  in-logs:
    match:
      - "Unsupported gpu architecture '(?P<target>(\\w+_)?\\d+\\.\\d[^']*|\\d+|\\w+_\\d|\\w+_\\d+[,; ][^']*|(sm|compute)\\d+|compute_(sm|compute)\\w+)'"
      - "Value '(?P<target>[\\[\"]\\w+_\\d[^']*|\\w+_\\d+[,; ][^']*|(\\w+_)?\\d+\\.\\d[^']*|\\d+|sm\\d+)' is not defined for option 'gpu-"
    when: {}
    cure: write the target without a dot or brackets, one for each flag, as in -gencode arch=compute_86,code=sm_86
  examples:
    - args: [-gencode, 'arch=compute_8.6,code=sm_8.6', -c, k.cu]
      output: &error "nvcc fatal   : Unsupported gpu architecture 'x'"
      becomes: ['-gencode=arch=compute_86,code=sm_86', -c, k.cu]
    - {args: [-arch=86, -c, k.cu], output: *error, becomes: [-arch=sm_86, -c, k.cu]}
    - {args: [-arch=sm_77, -c, k.cu], output: *error, silent: true}
    - {args: [-arch=fastest, -c, k.cu], output: *error, silent: true}
    - log: |
        nvcc fatal   : Unsupported gpu architecture 'compute_8.6'
      says: 'without a dot'

- id: target-blank
  match: *rejected
  when: {target-fault: blank}
  in-probes: inherited
  cause: the target in {target} is empty, so the build's detection of the GPU has failed
  remedy: [{retarget: blank}]
  grade: likely
  assumes: ["the program is for this machine's {gpus}", 'any GPU may run the program, so PTX will do']
  cure: name the GPU, as in -arch=sm_80
  in-logs:
    match: "(Unsupported gpu architecture|Value) '(compute_|sm_|compute_(OFF|auto|[A-Z][^']*))?'( is not defined for option 'gpu-|$)"
    when: {}
    cause: the target's number is empty or no number; either a variable that the project wants for it is not set, or its detection of the GPU has failed
    cure: set the variable that the build's -arch or -gencode is made from, or name the GPU, as in -arch=sm_80, -DCMAKE_CUDA_ARCHITECTURES=80 or TORCH_CUDA_ARCH_LIST=8.0
  examples:
    - {args: [-arch=sm_, -c, k.cu], gpus: [86], output: *error, becomes: [-arch=sm_86, -c, k.cu]}
    - log: |
        nvcc fatal : Unsupported gpu architecture 'compute_'
      says: 'empty'

- id: target-keyword
  match: *rejected
  when: {target-fault: keyword}
  in-probes: inherited
  cause: CUDA {toolkit} predates {target}
  remedy: [{retarget: keyword}]
  grade: safe
  cure: ["write {added}", name the targets]
  in-logs:
    match: "(Unsupported gpu architecture|Value) '(compute_)?(?P<target>native|all|all-major)'"
    when: {}
    cause: this nvcc is too old for -arch={target}
    cure: name the GPU, as in -arch=sm_80 or -DCMAKE_CUDA_ARCHITECTURES=80, or use CUDA 11.6 or newer
  examples:
    - {args: [-arch=native, -c, k.cu], toolkit: '11.2', gpus: [86], output: *error, becomes: [-arch=sm_86, -c, k.cu]}
    - log: |
        nvcc fatal   : Value 'native' is not defined for option 'gpu-architecture'
      says: '11.6'

- id: target-overridden
  match: *rejected
  when: {target-fault: overridden, toolkit-below: '13'}
  in-probes: inherited
  cause: CUDA {toolkit} rejects a target in {target}, although the last one overrides it
  remedy: [{retarget: overridden}]
  grade: safe
  cure: pass -arch once
  examples:
    - {args: [-arch=sm_30, -arch=sm_80, -c, k.cu], toolkit: '11.2', output: "nvcc fatal   : Value 'sm_30' is not defined for option 'gpu-architecture'", becomes: [-arch=sm_80, -c, k.cu]}

- id: target-renamed
  match: *rejected
  when: {target-fault: renamed, details: {gpus: '{target}'}}
  in-probes: inherited
  cause: ['CUDA {toolkit} calls {target} by another name, {other_name}', 'CUDA {toolkit} has another name for {target}']
  remedy: [{retarget: renamed}]
  grade: safe
  cure: *write
  in-logs:
    match: "Unsupported gpu architecture '(compute|sm)_101[af]?'"
    when: {not-below: '{toolkit} 13'}
    cause: CUDA 13 renamed sm_101 to sm_110 (and toolkits before 12.8 have neither)
    cure: write 110 for 101, or remove that target if you have no Jetson Thor
  examples:
    - args: ['-gencode=arch=compute_101a,code=sm_101a', -c, k.cu]
      toolkit: '13.0'
      output: *error
      becomes: ['-gencode=arch=compute_110a,code=sm_110a', -c, k.cu]
    - log: |
        nvcc fatal   : Unsupported gpu architecture 'compute_101'
      says: '110'

- id: target-suffix
  match: *rejected
  when: {target-fault: suffix, details: {gpus: '{target}'}}
  in-probes: inherited
  cause: CUDA {toolkit} has {target} only without the suffix
  remedy: [{retarget: suffix}]
  grade: safe
  otherwise:
    - {remedy: [{drop-targets: suffix}], grade: likely, assumes: 'no {target} has to run this file; its launches would fail'}
  cure: ['use CUDA {since} or newer, or leave the suffix off', leave the suffix off]
  examples:
    - args: ['-gencode=arch=compute_90a,code=sm_90a', -c, k.cu]
      toolkit: '11.8'
      output: "nvcc fatal   : Unsupported gpu architecture 'compute_90a'"
      becomes: ['-gencode=arch=compute_90,code=sm_90', -c, k.cu]

- id: target-too-new
  match: *rejected
  when: {target-fault: too-new, details: {gpus: '{target}'}}
  in-probes: inherited
  cause: CUDA {toolkit} predates {target}
  remedy: [{retarget: too-new}]
  grade: safe
  otherwise:
    - {remedy: [{drop-targets: too-new}], grade: likely, assumes: 'no {target} has to run this file; its launches would fail'}
  cure: ['use a newer toolkit ({target} came with CUDA {since})', 'use a toolkit that has {target}']
  in-logs:
    match: &rejected-in-log
      - "Unsupported gpu architecture '(compute|sm|lto)_(?P<number>\\d+[af]?)'"
      - "Value '(compute|sm)_(?P<number>\\d+[af]?)' is not defined for option 'gpu-(architecture|code|name)'"
    when: {lookup: {gpus: 'sm_{number}'}, not-known: '{gone_in}', at-least: '{number} 75', not-at-least: '{toolkit} {since}'}
    cause:
      - sm_{number} came with CUDA {since}, and the nvcc that ran is CUDA {toolkit}
      - sm_{number} came with CUDA {since}, so the nvcc that ran is too old
      - the nvcc that ran is too old for sm_{number}
    cure:
      - put CUDA {since} or newer first on PATH and in CUDA_HOME; or build the newest target that this nvcc has, with PTX
      - use a newer CUDA toolkit; or build the newest target that this nvcc has, with PTX
  examples:
    - args: ['-gencode=arch=compute_75,code=sm_75', '-gencode=arch=compute_90,code=sm_90', -c, k.cu]
      toolkit: '11.2'
      output: *error
      becomes: ['-gencode=arch=compute_75,code=sm_75', '-gencode=arch=compute_86,code=[sm_86,compute_86]', -c, k.cu]
    - log: |
        nvcc fatal   : Unsupported gpu architecture 'compute_89'
      says: '11.8'

- id: target-twice
  match: 'The same GPU code .* generated for non family-specific and family-specific'
  in-probes: inherited
  cause: nvcc refuses a target both with and without the suffix f
  remedy: [{retarget: twice}]
  grade: safe
  cure: keep only the target with the suffix
  in-logs: true
  examples:
    - args: ['-gencode=arch=compute_100,code=sm_100', '-gencode=arch=compute_100f,code=sm_100f', -c, k.cu]
      toolkit: '13.0'
      output: 'nvcc fatal   : The same GPU code (`sm_100f`) generated for non family-specific and family-specific GPU arch'
      becomes: ['-gencode=arch=compute_100f,code=sm_100f', -c, k.cu]
    - {log: 'nvcc fatal   : The same GPU code (`sm_100f`) generated for non family-specific and family-specific GPU arch', says: 'suffix'}

- id: target-retired
  match: *rejected
  when: {target-fault: retired}
  in-probes: inherited
  cause: CUDA {toolkit} no longer has {target}; its lowest target is {lowest_target}
  remedy: [{retarget: retired}]
  grade: safe
  lasting-cure:
    - >-
      name the GPUs that you use in place of {old_target}, once the kernels no longer count on the threads of a warp
      running in lockstep, nor on that __CUDA_ARCH__
    - take {target} out of the build's targets, and name the GPUs that you use
  otherwise:
    - remedy: [{retarget: retired-by-lowest}]
      verify: no-thread-waits
      grade: likely
      assumes: the threads of a warp meet again after a branch; nvmend found no loop that would keep them apart
  cure: take {target} out of the build's targets, and name the GPUs that you use
  in-logs:
    match: *rejected-in-log
    when: {lookup: {gpus: 'sm_{number}'}, known: '{gone_in}', not-below: '{toolkit} {since}'}
    cause:
      - this nvcc lacks sm_{number}; either it is older than CUDA {since}, which brought that target, or it is CUDA {gone_in} or newer, where it was removed
      - sm_{number} was removed in CUDA {gone_in}
    cure:
      - >-
        see `nvcc --version`. Below {since}, use a newer toolkit; else remove sm_{number} and compute_{number} from the build's
        targets, or, if your GPU is that old, use CUDA {last_major}
      - remove sm_{number} and compute_{number} from the build's targets; if your GPU is that old, use CUDA {last_major}
  examples:
    - {args: [-arch=sm_35, -c, k.cu], output: *error, becomes: [-arch=sm_50, -c, k.cu]}
    - {args: [-arch=sm_35, -cubin, k.cu], output: *error, becomes: [-arch=sm_50, -cubin, k.cu]}
    - {args: [-arch=sm_30, -c, k.cu], output: *error, becomes: [-arch=sm_50, -c, k.cu, -maxrregcount=63]}
    - args: [-arch=sm_35, -c, k.cu]
      files: {k.cu: '#if __CUDA_ARCH__ == 350'}
      output: *error
      becomes: [-arch=sm_50, -c, k.cu, '--nvmend-ptx-target=35:50']
    - {args: [-arch=sm_52, -c, k.cu], toolkit: '13.0', output: *error, becomes: [-arch=sm_75, -c, k.cu, '--nvmend-ptx-target=52:75']}
    - {args: [-arch=sm_52, -dlink, k.o], toolkit: '13.0', output: *error, becomes: [-arch=sm_75, -dlink, k.o]}
    - {args: [-arch=sm_52, -c, k.cu], toolkit: '13.0', lacks: old-targets, output: *error, becomes: [-arch=sm_75, -c, k.cu]}
    - {args: [-arch=sm_70, -c, k.cu], toolkit: '13.0', output: *error, becomes: [-arch=sm_75, -c, k.cu]}
    - {args: [-arch=sm_35, -dlto, -dc, k.cu], gpus: [90], output: *error, becomes: ['-gencode=arch=compute_50,code=[sm_90,compute_50]', -dc, k.cu]}
    - args: ['-gencode=arch=compute_30,code=sm_30', '-gencode=arch=compute_70,code=sm_70', -c, k.cu]
      output: *error
      becomes: ['-gencode=arch=compute_70,code=compute_70', '-gencode=arch=compute_70,code=sm_70', -c, k.cu]
    - args: [-arch=sm_35, -dc, k.cu]
      gpus: [90]
      output: *error
      becomes: ['-gencode=arch=compute_50,code=[sm_90,compute_50]', -dc, k.cu]
    - log: |
        nvcc fatal   : Unsupported gpu architecture 'compute_20'
      says: 'removed in CUDA 9'

- id: target-beyond-old-toolkit
  tool: log
  match: *rejected-in-log
  when: {lookup: {gpus: 'sm_{number}'}, below: '{toolkit} {since}'}
  cause: sm_{number} came with CUDA {since}, and the nvcc that ran is too old, being CUDA {toolkit}
  cure: put CUDA {since} or newer first on PATH and in CUDA_HOME, or remove that target
  examples:
    - {log: "/usr/local/cuda-8.0/bin/nvcc\nnvcc fatal   : Unsupported gpu architecture 'compute_70'", says: CUDA 9}

- id: target-of-other-toolkit
  tool: log
  match: *rejected-in-log
  when: {lookup: {gpus: 'sm_{number}'}, at-least: '{toolkit} {since}'}
  cause: CUDA {toolkit} has sm_{number}, so another nvcc ran, which is too old (before CUDA {since})
  cure: point PATH, CUDA_HOME and CUDACXX at one toolkit (`which -a nvcc` shows those on PATH), and delete the build folder
  examples:
    - {log: "-I/usr/local/cuda-12.4/include\nnvcc fatal   : Unsupported gpu architecture 'compute_89'", says: one toolkit}

- id: target-retired-but-needed
  match: *rejected
  when: {target-fault: retired-but-needed, details: {gpus: '{gpus}'}}
  cause: CUDA {toolkit} no longer has {target}, and can make nothing that runs on this machine's {gpus}
  cure:
    - build with {spare_toolkit}
    - install CUDA {last_major}, the last series for that GPU; to build for another machine, set NVMEND_GPUS=none
    - install an older toolkit; to build for another machine, set NVMEND_GPUS=none
  fetch: {what: toolkit}
  examples:
    - {args: [-arch=sm_70, -c, k.cu], toolkit: '13.0', gpus: [70], output: *error, says: install CUDA 12}

- id: target-lacks-function
  match: 'error: identifier "(?P<name>__\w+|atomic\w+)" is undefined'
  when: {lookup: {device-functions: '{name}'}, target-below: '{minimum}'}
  cause: it uses {name}, which needs sm_{minimum}, and is built for {target}
  remedy: &raise [{raise-targets: '{minimum}'}]
  grade: likely
  assumes: &no-older-gpu no GPU below the new targets has to run this file
  cure: &raise-cure build for sm_{minimum} or newer only, or guard that code with __CUDA_ARCH__
  in-logs:
    cause: it uses {name}, which needs sm_{minimum}, so one of the build's targets is probably lower
    cure: &drop-low-targets >-
      build for sm_{minimum} or newer only (-arch, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST), if your GPU is that new
  examples:
    - args: [-c, k.cu]
      output: &dp4a 'k.cu(1): error: identifier "__dp4a" is undefined'
      becomes: [-c, k.cu, -arch=sm_61]
    - {args: [-c, k.cu], gpus: [86], output: *dp4a, becomes: [-c, k.cu, '-gencode=arch=compute_61,code=[sm_86,compute_61]']}
    - {args: [-arch=sm_60, -c, k.cu], gpus: [60], output: *dp4a, says: needs sm_61}
    - {args: [-arch=sm_60, -dc, k.cu], output: *dp4a, says: needs sm_61}
    - {args: [-arch=sm_70, -c, k.cu], output: *dp4a, silent: true}
    - log: |
        k.cu(1): error: identifier "__dp4a" is undefined
      says: 'sm_61'

- id: target-lacks-tensor-cores
  match: 'error: name (followed by "::" must be a class or namespace name|must be a namespace name)|namespace "nvcuda" has no member "wmma"'
  when: {source-line: '\b(?P<name>nvcuda|wmma)\b', lookup: {device-functions: '{name}'}, target-below: '{minimum}'}
  cause: it uses nvcuda::wmma, which needs sm_{minimum}, and is built for {target}
  remedy: *raise
  grade: likely
  assumes: *no-older-gpu
  cure: *raise-cure
  in-logs:
    when: {message-or-source: '\b(?P<name>nvcuda|wmma)\b', lookup: {device-functions: '{name}'}}
    cause: it uses nvcuda::wmma, which needs <mma.h> and sm_{minimum}, so one of the build's targets is probably lower
    cure: *drop-low-targets
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'using namespace nvcuda;'}
      output: 'k.cu(1): error: name must be a namespace name'
      becomes: [-c, k.cu, -arch=sm_70]
    - {log: "k.cu(1): error: name must be a namespace name\n  using namespace nvcuda;", says: 'sm_70'}

# Typedefs and templates can hide from the rules above which function is missing.
- id: target-may-be-too-low
  match: 'error: no instance of overloaded function "atomic(Add|CAS)" matches'
  when: {target-below: '70'}
  tentative: true
  cause: it uses an atomic function that {target} lacks
  remedy: [{raise-targets: '60'}]
  grade: likely
  assumes: no GPU below the new targets has to run this file
  otherwise:
    - {remedy: [{raise-targets: '70'}], grade: likely, assumes: no GPU below the new targets has to run this file}
  cure: take {target} out of the build's targets
  examples:
    - args: [-c, k.cu]
      output: |
        k.cu(1): error: no instance of overloaded function "atomicAdd" matches the argument list
                    argument types are: (real *, real)
      becomes: [-c, k.cu, -arch=sm_60]
    - {args: [-arch=sm_70, -c, k.cu], output: 'k.cu(1): error: no instance of overloaded function "atomicAdd" matches', silent: true}

# Today's headers may have dropped an old target, and a source may use more than the build's flags admit.
- id: old-target-too-low
  match: '\d\)?: (catastrophic )?error|^ptxas .*(error|fatal)'
  when:
    builds-old-target: true
    # No target cures these, and each try is a compile.
    not-message: 'No such file|file not found|(class "cuda[A-Z]\w+"|namespace "(std|thrust)") has no member|32-Bit'
  tentative: true
  cause: it does not compile for so old a target
  remedy: [{raise-targets: '35'}]
  grade: safe
  otherwise:
    - {remedy: [{raise-targets: '61'}], grade: safe}
    - {remedy: [{raise-targets: '70'}], only-when: {in-system-header: false}, grade: safe}
    - remedy: [{raise-targets: '70'}]
      verify: no-thread-waits
      grade: likely
      assumes: the threads of a warp meet again after a branch; nvmend found no loop that would keep them apart
  cure: name the GPUs that you use
  examples:
    - args: [-arch=sm_75, -c, k.cu, '--nvmend-ptx-target=35:75']
      toolkit: '13.0'
      output: &unknown 'k.cu(1): error: identifier "__match_any" is undefined'
      becomes: [-arch=sm_75, -c, k.cu, '--nvmend-ptx-target=61:75']
    - {args: [-arch=sm_75, -c, k.cu], toolkit: '13.0', output: *unknown, silent: true}
    - args: [-arch=sm_75, -c, k.cu, '--nvmend-ptx-target=35:75']
      toolkit: '13.0'
      output: 'k.cu(1): error: class "cudaDeviceProp" has no member "colour"'
      silent: true

- id: old-default-target
  event: old-default-target
  cause: it was written for an older toolkit, whose default target ran the threads of a warp in lockstep
  remedy: [{build-for-lockstep: '52'}]
  grade: safe
  cure: name your GPU with -arch, once the kernels no longer count on lockstep, nor on an old __CUDA_ARCH__
  examples:
    - {args: [-c, k.cu], toolkit: '13.0', event: old-default-target, becomes: [-c, k.cu, -arch=sm_75, '--nvmend-ptx-target=52:75']}
