- area: Inline PTX
  background: >-
    Inline assembly is first checked by ptxas, against the target and the toolkit's PTX version.

- id: target-lacks-instruction
  match:
    - "^ptxas .*error +: (?P<feature>.*) requires \\.target sm_(?P<minimum>\\d+) or higher"
    - '#error.*only supported (for|on) sm_(?P<minimum>\d+) and up'
  when: {target-below: '{minimum}'}
  cause: ['{feature} needs sm_{minimum}, and the file is built for {target}', 'a header needs sm_{minimum}, and the file is built for {target}']
  remedy: [{raise-targets: '{minimum}'}]
  grade: likely
  assumes: no GPU below the new targets has to run this file
  cure: build for sm_{minimum} or newer only, or guard that code with __CUDA_ARCH__
  in-logs:
    match:
      - '(error|fatal) *: (?P<feature>.*) requires \.target sm_(?P<minimum>\d+) or higher'
      - '#error.*only supported (for|on) sm_(?P<minimum>\d+) and up'
    cause: ['{feature} needs sm_{minimum}, and one of the targets is too low', 'a header needs sm_{minimum}, and one of the targets is too low']
    cure: build for sm_{minimum} or newer only (-arch, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST), if your GPU is that new
  examples:
    - args: [-c, k.cu]
      output: "ptxas /tmp/k.ptx, line 30; error   : Feature 'ldmatrix' requires .target sm_75 or higher"
      becomes: [-c, k.cu, -arch=sm_75]
    - log: |
        ptxas k.ptx, line 603; error   : Feature '.release' requires .target sm_70 or higher
      says: 'sm_70'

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
