- area: Inline PTX
  background: >-
    Inline assembly is first checked by ptxas, against the target and the toolkit's PTX version. Where a target that
    the user named lacks an instruction, nvmend [lowers](old-code.md#inline-ptx) it to older ones, so that every GPU stays served.
    Failing that, and for nvcc's default target, it raises the target.

- id: target-lacks-instruction
  match:
    # Of an mma, ptxas names only the shape.
    - &mma-shape "^ptxas .*error +: (?P<feature>\\w+ '(?P<shape>\\.m(?:8|16)n8k\\d+)[^']*').* requires \\.target sm_(?P<minimum>\\d+) or higher"
    - "^ptxas .*error +: (?P<feature>.*) requires \\.target sm_(?P<minimum>\\d+) or higher"
    - '#error.*only supported (for|on) sm_(?P<minimum>\d+) and up'
  when:
    target-below: '{minimum}'
    # What the rules for lowerings below deal with, and the modifiers that ptxas reports along with it.
    not-message: &lowerable "(?:Feature|Instruction|Modifier) '(?:tanh[.\\w]*|ex2\\.[^']*|redux|nanosleep|dp[24]a[.\\w]*\
      |cp|cp\\.async|cp\\.async\\.(?:commit|wait)_\\w+|(?:min|max)\\.f16 [^']*|\\.(?:NaN|xorsign|abs)|cvt[ .][^'/]*\
      |\\.(?:tf32|bf16|bf16x2|relu|satfinite)|(?:add|sub|mul|setp)\\.bf16(?:x2)?|(?:ld|st|mov)matrix|\\.m8n8\
      |\\.m16n8k(?:16|32|64|\\d+ with double types)|(?:256B )?cache (?:prefetching|eviction priority)\
      |\\.(?:L2::\\w+|no_allocate|evict_\\w+)|createpolicy[.\\w]*|applypriority|discard|(?:atom|red)\\.add\\.f64[^']*)'"
    details: {gpu-generations: 'sm_{minimum}'}
  cause:
    - '{feature} needs sm_{minimum}, and the file is built for {target}; {shape} is a shape of mma, which for these types came with {generation}'
    - '{feature} needs sm_{minimum}, and the file is built for {target}; it came with {generation}'
    - '{feature} needs sm_{minimum}, and the file is built for {target}'
    - a header needs sm_{minimum}, and the file is built for {target}
  remedy: [{raise-targets: '{minimum}'}]
  grade: likely
  assumes: no GPU below the new targets has to run this file
  cure: &build-for-newer build for sm_{minimum} or newer only, or guard that code with __CUDA_ARCH__
  in-logs:
    when: {}
    match:
      - '(error|fatal) *: (?P<feature>.*) requires \.target sm_(?P<minimum>\d+) or higher'
      - '#error.*only supported (for|on) sm_(?P<minimum>\d+) and up'
    cause: ['{feature} needs sm_{minimum}, and one of the targets is too low', 'a header needs sm_{minimum}, and one of the targets is too low']
    cure: build for sm_{minimum} or newer only (-arch, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST), if your GPU is that new
  examples:
    - args: [-c, k.cu]
      output: "ptxas /tmp/k.ptx, line 30; error   : Feature 'mbarrier.init' requires .target sm_80 or higher"
      becomes: [-c, k.cu, -arch=sm_80]
    - args: [-arch=sm_70, -c, k.cu]
      gpus: [70]
      output: "ptxas k.ptx, line 30; error   : Feature '.m16n8k8' requires .target sm_75 or higher"
      says: .m16n8k8 is a shape of mma
    - {log: "ptxas k.ptx, line 30; error   : Feature 'ldmatrix' requires .target sm_75 or higher", says: sm_75}
    - log: |
        ptxas k.ptx, line 603; error   : Feature '.release' requires .target sm_70 or higher
      says: 'sm_70'

- id: lowering-barred-by-lto
  match: "^ptxas .*error +: (?P<feature>.*) requires \\.target sm_(?P<minimum>\\d+) or higher"
  when: {flag: '^(-dlto|--dlink-time-opt|-lto|--lto)$|\blto_\d+', target-below: '{minimum}', message: *lowerable}
  cause: '{feature} needs sm_{minimum}, and with link-time optimisation nvmend cannot replace it for {target}'
  cure: build without link-time optimisation ({flag}), or for sm_{minimum} or newer only
  examples:
    - args: [-arch=sm_70, -dlto, k.cu]
      gpus: [70]
      output: "ptxas application ptx input, line 27; error   : Feature 'tanh' requires .target sm_75 or higher"
      says: without link-time optimisation (-dlto)

- id: lower-tanh
  match: "^ptxas .*error +: \\w+ 'tanh[.\\w]*'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: &named-too-low {targets-named: true, target-below: '{minimum}'}
  cause: it uses the PTX instruction tanh, which {target} lacks
  remedy: [{lower-ptx: tanh}]
  grade: safe
  changed: computed tanh from ex2 where a target lacks it, which is slower, and within its error bound but rounds otherwise
  otherwise:
    - &raise
      remedy: [{raise-targets: '{minimum}'}]
      grade: likely
      assumes: no GPU below the new targets has to run this file
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_70, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature 'tanh' requires .target sm_75 or higher"
      becomes: [-arch=sm_70, -c, k.cu, --nvmend-ptx-lower=tanh]
    - args: [-arch=sm_70, -dlto, -c, k.cu]
      gpus: [70]
      output: "ptxas k.ptx, line 30; error   : Feature 'tanh' requires .target sm_75 or higher"
      says: sm_75

- id: lower-ex2
  match: "^ptxas .*error +: \\w+ 'ex2\\.[^']*'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: it uses the PTX instruction ex2 on 16-bit numbers, which {target} lacks
  remedy: [{lower-ptx: ex2}]
  grade: safe
  changed: computed ex2 in f32 where a target lacks it, which is slower, and within its error bound but rounds otherwise
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_70, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature 'ex2.f16/f16x2' requires .target sm_75 or higher"
      becomes: [-arch=sm_70, -c, k.cu, --nvmend-ptx-lower=ex2]

- id: lower-cp-async
  match: "^ptxas .*error +: \\w+ 'cp(?:\\.async(?:\\.(?:commit|wait)_\\w+)?)?'.* requires \\.target sm_(?P<minimum>\\d+)"
  when:
    targets-named: true
    target-below: '{minimum}'
    not-also-says: "'(?:mbarrier|cp\\.async\\.(?:mbarrier|bulk))"
  cause: it uses the PTX instruction cp.async, which {target} lacks
  remedy: [{lower-ptx: cp-async}]
  grade: safe
  changed: made each cp.async a load and a store where a target lacks it; the result is the same, but copying no longer overlaps with other work, so it may be slower
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_75, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature 'cp.async' requires .target sm_80 or higher"
      becomes: [-arch=sm_75, -c, k.cu, --nvmend-ptx-lower=cp-async]

- id: lower-redux
  match: "^ptxas .*error +: \\w+ 'redux'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: it uses the PTX instruction redux.sync, which {target} lacks
  remedy: [{lower-ptx: redux}]
  grade: safe
  changed: made each redux.sync a series of shuffles where a target lacks it; the result is the same, but slower
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_75, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature 'redux' requires .target sm_80 or higher"
      becomes: [-arch=sm_75, -c, k.cu, --nvmend-ptx-lower=redux]

- id: lower-min-max
  match: "^ptxas .*error +: \\w+ '(?P<what>(?:min|max)\\.f16|\\.NaN|\\.xorsign)(?: or [^']*)?'.* requires \\.target sm_(?P<minimum>\\d+)"
  when:
    targets-named: true
    target-below: '{minimum}'
    not-also-says: "'redux\\.f32'"
  cause: its PTX takes a min or max by {what}, which {target} lacks
  remedy: [{lower-ptx: min-max}]
  grade: safe
  changed: computed min and max with the plain f32 instructions where a target lacks the form; the result is the same, but slower
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_70, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature 'max.f16 or max.f16x2' requires .target sm_80 or higher"
      becomes: [-arch=sm_70, -c, k.cu, --nvmend-ptx-lower=min-max]

- id: lower-cvt
  match: "^ptxas .*error +: \\w+ '(?P<what>cvt[ .][^'/]*|\\.tf32)'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: its PTX converts by {what}, which {target} lacks
  remedy: [{lower-ptx: cvt}]
  grade: safe
  changed: did those conversions with older instructions where a target lacks them; the result is the same, but slower
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_70, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature 'cvt.bf16.f32' requires .target sm_80 or higher"
      becomes: [-arch=sm_70, -c, k.cu, --nvmend-ptx-lower=cvt]

- id: lower-bf16-math
  match: "^ptxas .*error +: \\w+ '(?P<what>(?:add|sub|mul|setp)\\.bf16(?:x2)?)'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: it uses the PTX instruction {what}, which {target} lacks
  remedy: [{lower-ptx: half-math}]
  grade: safe
  changed: computed bf16 through fma, or in f32, where a target lacks the instruction; the result is the same, but slower below sm_80
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_80, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature 'add.bf16' requires .target sm_90 or higher"
      becomes: [-arch=sm_80, -c, k.cu, --nvmend-ptx-lower=half-math]

# For some instructions, ptxas names only the type or the modifier.
- id: lower-16-bit-forms
  match: "^ptxas .*error +: \\w+ '(?P<what>\\.(?:bf16|bf16x2|relu|satfinite))'.* requires \\.target sm_(?P<minimum>\\d+)"
  when:
    targets-named: true
    target-below: '{minimum}'
    not-also-says: "'(?:(?:tanh|ex2|add|sub|mul|setp|red|atom)\\.[^']*bf16|cvt[ .]|\\.tf32|\\.m16n8k|mma')"
  cause: its PTX has an instruction with {what}, which {target} lacks
  remedy: [{lower-ptx: [half-math, min-max, cvt]}]
  grade: safe
  changed: computed fma, neg, abs, min, max and cvt of that form with older instructions where a target lacks them; the result is the same, but slower
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_75, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature '.bf16' requires .target sm_80 or higher"
      becomes: [-arch=sm_75, -c, k.cu, --nvmend-ptx-lower=half-math, --nvmend-ptx-lower=min-max, --nvmend-ptx-lower=cvt]

- id: lower-matrix-move
  match: "^ptxas .*error +: \\w+ '(?P<what>(?:ld|st|mov)matrix)'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: it uses the PTX instruction {what}, which {target} lacks
  remedy: [{lower-ptx: matrix-move}]
  grade: safe
  changed: moved the matrices with shuffles and plain loads and stores where a target lacks {what}; the result is the same, but slower
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_70, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature 'ldmatrix' requires .target sm_75 or higher"
      becomes: [-arch=sm_70, -c, k.cu, --nvmend-ptx-lower=matrix-move]

- id: lower-mma
  match: "^ptxas .*error +: \\w+ '(?P<what>\\.m16n8k(?:16|32|64|\\d+ with double types))'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: it uses the PTX instruction mma in the shape {what}, which {target} lacks
  remedy: [{lower-ptx: mma}]
  grade: safe
  changed: split each mma into smaller ones where a target lacks the shape, which may be slower; sums of f16 products are rounded once more, as PTX allows, and others are the same
  otherwise:
    - remedy: [{raise-targets: 75}, {lower-ptx: mma}]
      grade: likely
      changed: built for no target below sm_75, and there split each mma into smaller ones, which may be slower and round otherwise
      assumes: no GPU below sm_75 has to run this file
    - *raise
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_75, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature '.m16n8k16' requires .target sm_80 or higher"
      becomes: [-arch=sm_75, -c, k.cu, --nvmend-ptx-lower=mma]

- id: lower-nanosleep
  match: "^ptxas .*error +: \\w+ 'nanosleep'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: it uses the PTX instruction nanosleep, which {target} lacks
  # On such a GPU no target lets a thread wait for one of its own warp, so a program that is for it does not.
  remedy: [{lower-ptx: nanosleep}]
  only-when: {gpu-below: '70'}
  grade: safe
  changed: &no-sleep left out nanosleep where a target lacks it, so that waiting threads spin
  otherwise:
    - {remedy: [{lower-ptx: nanosleep}], verify: no-sleeper-waits, grade: safe, changed: *no-sleep}
    - *raise
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_61, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Instruction 'nanosleep' requires .target sm_70 or higher"
      becomes: [-arch=sm_61, -c, k.cu, --nvmend-ptx-lower=nanosleep]

- id: lower-cache-hint
  match: "^ptxas .*error +: \\w+ '(?P<what>(?:256B )?cache (?:prefetching|eviction priority)|\\.(?:L2::\\w+|no_allocate|evict_\\w+)|createpolicy[.\\w]*|applypriority|discard)'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: its PTX has a cache hint ({what}), which {target} lacks
  remedy: [{lower-ptx: cache-hint}]
  grade: safe
  changed: left out the cache hints, such as .L2::128B or .L1::no_allocate, that a target lacks; the result is the same, but it may be slower
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_75, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Modifier '.L2::256B' requires .target sm_80 or higher"
      becomes: [-arch=sm_75, -c, k.cu, --nvmend-ptx-lower=cache-hint]

- id: lower-dot-product
  match: "^ptxas .*error +: \\w+ '(?P<what>dp[24]a)[.\\w]*'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: it uses the PTX instruction {what}, which {target} lacks
  remedy: [{lower-ptx: dot-product}]
  grade: safe
  changed: multiplied byte by byte where a target lacks {what}; the result is the same, but slower
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_60, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Instruction 'dp4a' requires .target sm_61 or higher"
      becomes: [-arch=sm_60, -c, k.cu, --nvmend-ptx-lower=dot-product]

- id: lower-atomic-add
  match: "^ptxas .*error +: \\w+ '(?P<what>(?:atom|red)\\.add\\.f64)[^']*'.* requires \\.target sm_(?P<minimum>\\d+)"
  when: *named-too-low
  cause: it uses the PTX instruction {what}, which {target} lacks
  remedy: [{lower-ptx: atomic-add}]
  grade: safe
  changed: added in a compare-and-swap loop where a target lacks {what}; the result is the same, but slower under contention
  otherwise: [*raise]
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_52, -c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Instruction 'atom.add.f64.global' requires .target sm_60 or higher"
      becomes: [-arch=sm_52, -c, k.cu, --nvmend-ptx-lower=atomic-add]

- id: default-target-lacks-instruction
  match: &needs-target "^ptxas .*error +: (?P<feature>.*) requires \\.target sm_(?P<minimum>\\d+) or higher"
  when: {targets-named: false, target-below: '{minimum}', message: *lowerable}
  cause: '{feature} needs sm_{minimum}, and with no target named the file is built for {target}'
  remedy: [{raise-targets: '{minimum}'}]
  grade: likely
  assumes: no GPU below the new targets has to run this file
  otherwise:
    - remedy:
        - lower-ptx: [tanh, ex2, cp-async, redux, min-max, cvt, half-math, matrix-move, mma,
                      nanosleep, cache-hint, dot-product, atomic-add]
      only-when: {gpu-below: '70'}
      grade: safe
      changed: &all-lowered rewrote the PTX instructions that the target lacks with older ones, which is slower; tanh, ex2 and mma round otherwise
    - remedy:
        - lower-ptx: [tanh, ex2, cp-async, redux, min-max, cvt, half-math, matrix-move, mma, cache-hint, dot-product, atomic-add]
      grade: safe
      changed: *all-lowered
  cure: name your GPU with -arch; below sm_{minimum}, guard that code with __CUDA_ARCH__
  examples:
    - args: [-c, k.cu]
      output: "ptxas k.ptx, line 30; error   : Feature 'ldmatrix' requires .target sm_75 or higher"
      becomes: [-c, k.cu, -arch=sm_75]

# Speaks when a lowering was tried, and had none for this form.
- id: instruction-has-no-lowering
  match: [*mma-shape, *needs-target]
  when: {target-below: '{minimum}', message: *lowerable}
  envelope: true
  cause:
    - '{feature} needs sm_{minimum}, and for {target} nvmend has no faithful replacement of this mma in the shape {shape}'
    - '{feature} needs sm_{minimum}, and for {target} nvmend has no faithful replacement of this instruction'
  cure: *build-for-newer
  examples:
    - args: [-arch=sm_70, -c, k.cu]
      gpus: [70]
      output: "ptxas k.ptx, line 30; error   : Modifier '.m8n8' requires .target sm_75 or higher"
      says: no faithful replacement

- id: lower-unsynced
  match: "^ptxas .*error +: Instruction '(?P<name>shfl|vote)' without '\\.sync' is not supported"
  cause: it uses the PTX instruction {name} without .sync, which does not exist from sm_70 on
  remedy: [build-for-lockstep]
  # Thrust puts the targets into the names of its types.
  only-when: [{project-text: '\b__(ballot|any|all) *\('}, {not-project-text: thrust/}]
  grade: safe
  changed: &in-lockstep built the kernels as for {lockstep_target}, so that the threads of a warp run in lockstep
  otherwise:
    - remedy: &masked [{lower-ptx: unsynced}]
      verify: no-thread-waits
      grade: likely
      changed: &gave-mask gave {name} its .sync from sm_70 on, with the mask of the threads that arrive together
      assumes: &together the threads of a warp reach each {name} together; nvmend found no loop that would keep them apart
    - {remedy: [build-for-lockstep], grade: safe, changed: *in-lockstep}
    - {remedy: *masked, verify: masks-are-whole, grade: likely, changed: *gave-mask, assumes: *together}
  cure: use the .sync form (in C++, _sync), with the mask of the threads that take part
  examples:
    - args: [-arch=sm_70, -c, k.cu]
      output: "ptxas k.ptx, line 4; error   : Instruction 'shfl' without '.sync' is not supported on .target sm_70 and higher"
      becomes: [-arch=sm_70, -c, k.cu, --nvmend-ptx-lower=unsynced]

# Older toolkits only warned. A load or a store with such an address is left to fail.
- id: prefetch-address-too-narrow
  match: '^ptxas fatal +: +32-Bit (ABI|compilation)'
  when: {project-text: '"[^"\n]*\bprefetchu?\.', not-flag: '^(-m32|--machine[= ]32)$'}
  tentative: true
  cause: its inline PTX gives prefetch an address of 32 bits, which ptxas no longer takes
  remedy: [{lower-ptx: narrow-prefetch}]
  grade: safe
  changed: left out those prefetches, which could not reach their data
  cure: pass a pointer by the constraint "l", or take the prefetch out
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'asm("prefetch.global.L2 [%0];" :: "r"(next[i]));'}
      output: 'ptxas fatal   :  32-Bit compilation is no longer supported'
      becomes: [-c, k.cu, --nvmend-ptx-lower=narrow-prefetch]
    - {args: [-c, k.cu], files: {k.cu: 'asm("prefetch.L9 [%0];");'}, output: "ptxas k.ptx, line 9; error   : Unknown modifier '.L9'", silent: true}

# A ptxas that is older than an instruction words it as it would a typing mistake, so the next two are guesses.
- id: toolkit-lacks-qualifier
  match: "^ptxas .*(?:error|fatal) +: (?:Parsing error near ':'|Unknown modifier '\\.(?:fractional|range)'|Not a name of any known instruction: 'discard')"
  when: {toolkit-below: '12.3'}
  tentative: true
  cause: its PTX has a cache hint or a qualifier such as .L2::128B or .shared::cta, which CUDA {toolkit} does not know
  remedy: [{lower-ptx: [cache-hint, state-space]}]
  grade: safe
  changed: left out those hints and qualifiers; the result is the same, but it may be slower
  cure: build with a newer CUDA toolkit (11.4 for hints, 11.8 for .shared::cta), or guard that assembly by CUDART_VERSION
  examples:
    - args: [-arch=sm_80, -c, k.cu]
      toolkit: '11.2'
      output: "ptxas k.ptx, line 31; fatal   : Parsing error near ':': syntax error"
      becomes: [-arch=sm_80, -c, k.cu, --nvmend-ptx-lower=cache-hint, --nvmend-ptx-lower=state-space]
    - args: [-arch=sm_80, -c, k.cu]
      toolkit: '13.0'
      output: "ptxas k.ptx, line 31; fatal   : Parsing error near ':': syntax error"
      silent: true

- table: ptx-families
  rows:
    - {names: tanh, family: tanh, effect: is slower and rounds otherwise}
    - {names: ex2, family: ex2, effect: is slower and rounds otherwise}
    - {names: cp, family: cp-async, effect: gives the same result}
    - {names: redux, family: redux, effect: is slower but gives the same result}
    - {names: min max, family: min-max, effect: is slower but gives the same result}
    - {names: cvt, family: cvt, effect: is slower but gives the same result}
    - {names: add sub mul setp, family: half-math, effect: gives the same result}
    - {names: stmatrix movmatrix, family: matrix-move, effect: is slower but gives the same result}
    - {names: mma, family: mma, effect: may be slower and round otherwise}

- id: toolkit-lacks-instruction
  match:
    - "^ptxas .*error +: (?:Unexpected instruction types specified for|Not a name of any known instruction:) '(?P<name>\\w+)'"
    - "^ptxas .*error +: (?:Illegal|Rounding modifier required|Arguments mismatch).* for instruction '(?P<name>\\w+)'"
    - "^ptxas .*error +: .*'(?P<name>\\w+)[^']*' requires PTX ISA"
    - "^ptxas .*error +: Instruction '(?P<name>redux)\\.f32' not supported on"
  when: {lookup: {ptx-families: '{name}'}}
  tentative: true
  cause: it uses a form of the PTX instruction {name} that CUDA {toolkit} does not have for this target
  remedy: [{lower-ptx: '{family}'}]
  grade: safe
  changed: rewrote it with older instructions, which {effect}
  cure: build with a newer CUDA toolkit and for a GPU that has it, or guard that assembly by CUDART_VERSION and __CUDA_ARCH__
  examples:
    - args: [-arch=sm_80, -c, k.cu]
      toolkit: '11.2'
      output: "ptxas k.ptx, line 31; error   : Unexpected instruction types specified for 'add'"
      becomes: [-arch=sm_80, -c, k.cu, --nvmend-ptx-lower=half-math]
    - args: [-arch=sm_80, -c, k.cu]
      output: "ptxas k.ptx, line 31; error   : Arguments mismatch for instruction 'ld'"
      silent: true

- id: instruction-needs-suffix
  in-logs: true
  match:
    - "(?P<what>(Instruction|Feature) '(wgmma|setmaxnreg|tensormap)[^']*') not supported on \\.target 'sm_(?P<number>90)'"
    - "(?P<what>(Instruction|Feature) '(tcgen05|setmaxnreg|tensormap|cvt with|\\.cta_group|\\.kind)[^']*') not supported on \\.target 'sm_(?P<number>10[013]|110)'"
    - "(?P<what>Instruction 'redux\\.f32') not supported on \\.target 'sm_(?P<number>10[03])'"
    - "(?P<what>(Instruction|Feature) '(mma with|setmaxnreg|tensormap|cvt with|\\.kind|\\.block_scale|\\.scale_vec)[^']*') not supported on \\.target 'sm_(?P<number>12[01])'"
  cause: '{what} exists only under the arch-specific target sm_{number}a'
  remedy: [{suffix-targets: '{number}a'}]
  grade: likely
  assumes: no later GPU has to run this file, since code for sm_{number}a runs on sm_{number} alone
  cure: build with -gencode arch=compute_{number}a,code=sm_{number}a, and no plain compute_{number} (which -arch adds)
  examples:
    - args: [-arch=sm_90, -c, k.cu]
      output: &plain-hopper "ptxas k.ptx, line 9; error   : Instruction 'wgmma.fence' not supported on .target 'sm_90'"
      becomes: ['-gencode=arch=compute_90a,code=[sm_90a,compute_90a]', -c, k.cu]
    - {args: [-arch=sm_90, -c, k.cu], gpus: [120], output: *plain-hopper, says: 90a}
    - {log: *plain-hopper, says: 90a}

- id: hopper-instruction-in-list
  match: "^ptxas .*'wgmma[^']*' not supported on \\.target 'sm_[3-8]\\d'"
  when: {flag: '(compute|sm)_90', target-below: 90}
  cause: it uses wgmma, which exists only on Hopper, and is also built for {target}
  remedy: [{raise-targets: 90}]
  grade: likely
  assumes: no GPU below the new targets has to run this file
  cure: build this file for sm_90a alone, or guard that code with __CUDA_ARCH__
  examples:
    - args: [-gencode, 'arch=compute_80,code=sm_80', -gencode, 'arch=compute_90a,code=sm_90a', -c, k.cu]
      output: "ptxas k.ptx, line 9; error   : Instruction 'wgmma.fence' not supported on .target 'sm_80'"
      becomes: [-gencode, 'arch=compute_90a,code=sm_90a', -c, k.cu]

- id: instruction-hopper-only
  in-logs: true
  match: "'wgmma[^']*' (not supported on|cannot be compiled for architecture) (\\.target )?'(?P<target>sm_([^9]\\w+))'"
  cause: wgmma exists only on Hopper (sm_90a), and this file is built for {target}
  cure: leave this kernel out for {target}, with the project's option for that or an __CUDA_ARCH__ guard; no flag adds it
  mended-by-run: true
  examples:
    - {output: "ptxas error: Instruction 'wgmma.fence' not supported on .target 'sm_120'", says: Hopper}

- table: ptx-instruction-homes
  rows:
    - {names: tcgen05, home: 'data-centre Blackwell and Thor (sm_100a, sm_103a, sm_110a; the B200 is one)'}
    - {names: setmaxnreg tensormap, home: 'Hopper (sm_90a) and Blackwell (sm_100a, sm_120a and the like)'}

- id: instruction-of-other-generation
  in-logs: true
  match: "Instruction '(?P<name>\\w+)[^']*' (not supported on|cannot be compiled for architecture) (\\.target )?'(?P<target>sm_\\w+)'"
  when:
    lookup: {ptx-instruction-homes: '{name}'}
    not-message: "'sm_(10[013]|110)'|'(setmaxnreg|tensormap).*'sm_(90|12[01])'"
  cause: '{name} exists only on {home}, and this file is built for {target}'
  cure: leave this kernel out for {target}, with the project's option for that or an __CUDA_ARCH__ guard; no flag adds it
  examples:
    - {output: "ptxas error   : Instruction 'tcgen05.fence' not supported on .target 'sm_120a'", says: sm_100a}
    - {output: "ptxas error   : Instruction 'setmaxnreg.dec' not supported on .target 'sm_89'", says: sm_90a}

- id: instruction-not-on-target
  in-logs: true
  match: "(?P<what>(Instruction|Feature) '[^']*') not supported on \\.target '(?P<target>sm_\\w+)'"
  envelope: true
  cause: '{what} exists only on other GPU generations, or under an arch-specific target (with the suffix a)'
  cure: build this file for the generation that it was written for, and leave it out for {target}
  examples:
    - {output: "ptxas error   : Instruction 'mma with block scale' not supported on .target 'sm_89'", says: generation}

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
