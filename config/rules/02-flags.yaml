- area: Flags
  background: >-
    nvcc is a driver with a grammar of its own. It takes few of GCC's flags, gives some of them another meaning, and
    splits values at commas. Host flags go through -Xcompiler, and linker flags through -Xlinker. It names only the
    first flag that it rejects, so nvmend goes through the whole command at once.

- id: flag-misspelt
  match: &rejected
    - '^nvcc fatal +: (Unknown option|.*expected a number|Don.t know what to do with)'
    - 'error: (unrecognized command.line option|unknown argument|unsupported option)'
  when: {misspelt-option: true}
  in-probes: inherited
  cause: nvcc spells {flag} as {meant}
  remedy: [{replace-flag: '{meant}'}]
  grade: safe
  cure: write {meant}
  examples:
    - args: [--arch=sm_80, --use-fast-math, -c, k.cu]
      output: "nvcc fatal   : Unknown option '--arch=sm_80'"
      becomes: [-arch=sm_80, -use_fast_math, -c, k.cu]
    - {args: [--no-such-flag, -c, k.cu], output: "nvcc fatal   : Unknown option '--no-such-flag'", silent: true}

- id: flag-joined-value
  match: &unknown "^nvcc fatal +: Unknown option"
  when:
    unknown-flag: '^(?P<name>-isystem|-include|-ccbin|-Xcompiler|-Xlinker|-Xptxas|-MF|-MT|-maxrregcount|-x|-o),?(?P<value>[^ =,]\S*)$'
    flag: '^(-isystem|-include|-ccbin|-X|-M|-maxrregcount\d|-x(cu|c|c\+\+)$|-o\S*[./])'
  in-probes: inherited
  cause: nvcc wants "=" or a space before the value in {flag}
  remedy: [{replace-flag: '{name}={value}'}]
  grade: safe
  cure: ['write {added}', 'put "=" after {name}']
  examples:
    - args: [-isystem/opt/include, -xcu, -c, k.cc]
      output: "nvcc fatal   : Unknown option '-isystem/opt/include'"
      becomes: [-isystem=/opt/include, -x=cu, -c, k.cc]
    - {args: [-openmp, -c, k.cu], output: "nvcc fatal   : Unknown option '-openmp'", silent: true}

- id: flag-glued
  match: *rejected
  when: {unknown-flag: '^-[-\w]+\s+\S'}
  in-probes: inherited
  cause: '"{flag}" reached nvcc as one word'
  remedy: [split-flag]
  grade: safe
  cure: pass it as separate arguments; in CMake, write "SHELL:{flag}"
  in-logs:
    match: "nvcc fatal +: Unknown option '(?P<flag>-*[-\\w]+ [^']+)'"
    cause: '"{flag}" reached nvcc as one word, where it must be two arguments'
    cure: remove the quotes around it, or join it with "=", as in -Xcompiler=-fPIC; in CMake, write "SHELL:..."
    when: {}
  examples:
    - args: [-Xcompiler -fPIC, -c, k.cu]
      output: "nvcc fatal   : Unknown option '-Xcompiler -fPIC'"
      becomes: [-Xcompiler, -fPIC, -c, k.cu]
    - log: |
        nvcc fatal   : Unknown option 'Xcompiler -fPIC'
      says: 'two arguments'

- id: flag-too-new
  match: *rejected
  when: {option-beyond-toolkit: true, lookup: {dispensable-options: '{option}'}}
  in-probes: inherited
  cause: CUDA {toolkit} does not have {option}, which leaves the program's meaning alone
  remedy: [{replace-flag: []}]
  grade: safe
  cure: &only-where-known pass {option} only to the toolkits that have it
  in-logs:
    match: "nvcc fatal +: Unknown option '-*(?P<option>[-\\w]+)"
    when: {lookup: {option-releases: '{option}'}}
    cause: nvcc has --{option} only from CUDA {since} on, so the nvcc that ran is too old for this build
    cure: put a newer CUDA toolkit first on PATH and in CUDA_HOME, or remove that flag
  examples:
    - args: [-compress-mode, size, -c, k.cu]
      lacks: [-compress-mode]
      output: "nvcc fatal   : Unknown option '-compress-mode'"
      becomes: [-c, k.cu]
    - log: |
        nvcc fatal   : Unknown option '-generate-dependencies-with-compile'
      says: '10.2'

- id: flag-too-new-for-step
  match: "^(fatbinary|ptxas|nvlink) fatal +: Unknown option '-*(compress-mode|split-compile)"
  when: {flag: '^(-X|--)(fatbin|ptxas|nvlink)(-options)?[= ]--?(?P<option>compress-mode|split-compile)=\w+$'}
  in-probes: inherited
  cause: CUDA {toolkit} does not have {flag}, which leaves the program's meaning alone
  remedy: [{replace-flag: []}]
  grade: safe
  cure: *only-where-known
  examples:
    - args: [-Xfatbin, -compress-mode=size, -c, k.cu]
      output: "fatbinary fatal   : Unknown option 'compress-mode'"
      becomes: [-c, k.cu]

- id: flag-too-new-risky
  match: *rejected
  when: {option-beyond-toolkit: true, lookup: {risky-options: '{option}'}}
  in-probes: inherited
  cause: CUDA {toolkit} does not have {option}
  remedy: [{replace-flag: []}]
  grade: likely
  assumes: '{risk}'
  cure: *only-where-known
  examples:
    - args: [-static-global-template-stub=false, -c, k.cu]
      lacks: [-static-global-template-stub]
      output: "gcc: error: unrecognized command-line option '-static-global-template-stub=false'"
      becomes: [-c, k.cu]

- id: flag-needs-other-toolkit
  match: *rejected
  when: {option-beyond-toolkit: true, lookup: {essential-options: '{option}'}}
  cause: CUDA {toolkit} does not have {option}, and the output would be another without it
  cure: use {needs}, or build without {flag}
  examples:
    - {args: [--m32, -c, k.cu], lacks: [--m32], output: "nvcc fatal   : Unknown option '--m32'", says: 32-bit}

# Passed on, it would warn about each line marker in the code that nvcc generates, thousands of times.
- id: flag-pedantic
  match: *unknown
  when: {unknown-flag: '^-W?pedantic(-errors)?$'}
  in-probes: inherited
  cause: nvcc does not know the host compiler's {flag}, which only asks for warnings
  remedy: [{replace-flag: []}]
  grade: safe
  cure: leave it out of nvcc's flags; through -Xcompiler it would warn about the code that nvcc generates
  in-logs:
    match: "nvcc fatal +: Unknown option '-?(?P<flag>W?pedantic(-errors)?)'"
    when: {}
    cause: nvcc does not know the host compiler's flag -{flag}
  examples:
    - {args: [-pedantic, -c, k.cu], output: "nvcc fatal   : Unknown option '-pedantic'", becomes: [-c, k.cu]}
    - log: |
        nvcc fatal   : Unknown option '-Wpedantic'
      says: leave it out

- id: flag-for-host
  match: *unknown
  when:
    unknown-flag: >-
      ^(-f[-\w+]+|-W[a-z][-\w+]+|-W[ap],.*|-W|-m[a-z][-\w.]+|-g(\d|gdb|dwarf|split|z|no-|line-|record)[-\w]*|-pthread|-pipe|-ansi|-rdynamic|-s|-static(-lib[\w+]+|-pie)?|-(no-)?pie|-no(stdlib|stdinc|defaultlibs|startfiles)[+]*|--?coverage|--sysroot|--param|--?gcc-[-\w]+|-stdlib|-specs|-B/\S+|-i(quote|dirafter)\S+)(=.*)?$
    not-flag: '^-m(arch|tune|cpu)$|^-Wpedantic$|^-f(unsigned-char|signed-char|no-(un)?signed-char|short-enums|short-wchar|pack-struct)|^-m(x32|long-double|ms-bitfields|align-double)'
  in-probes: inherited
  cause: nvcc does not know the host compiler's {flag}
  remedy: [pass-to-host]
  grade: safe
  changed: &through-xcompiler passed {flag} on through -Xcompiler
  cure: &write-xcompiler ["write {added}", pass it through -Xcompiler]
  in-logs:
    match:
      - "nvcc fatal +: Unknown option '-?Wl,(?P<for_linker>[^']*)'"
      - "nvcc fatal +: Unknown option '-?(?P<flag>(f[a-zP][-\\w+=]+|W[a-z][^']*|m[a-z][-\\w.=]+|g\\d|ggdb\\d?|pthread|pipe|rdynamic|openmp|static-lib\\S+|isystem\\S+))'"
      - "nvcc fatal +: ('(fast|s|g|arch=[\\w-]+)': expected a number|Value '.*' is not defined for option 'Werror')"
    when: {not-message: pedantic}
    cause: ["nvcc does not know the host compiler's flag -{flag}", a flag for the host compiler was given to nvcc]
    cure:
      - write -Xlinker {for_linker}; other flags for the host compiler go through -Xcompiler
      - pass it on as -Xcompiler -{flag}, or add --forward-unknown-to-host-compiler
      - pass it on through -Xcompiler
  examples:
    - args: [-fPIC, -march=native, '-Wp,-D_FORTIFY_SOURCE=2', -c, k.cu]
      output: "nvcc fatal   : Unknown option '-fPIC'"
      becomes: [-Xcompiler=-fPIC, -Xcompiler=-march=native, '-Xcompiler=-Wp\,-D_FORTIFY_SOURCE=2', -c, k.cu]
    - log: |
        nvcc fatal   : Unknown option 'pthread'
      says: '-Xcompiler -pthread'

- id: flag-changes-layout
  match: *unknown
  when: {unknown-flag: '^-f(unsigned-char|signed-char|no-(un)?signed-char|short-enums|short-wchar|pack-struct)|^-m(x32|long-double|ms-bitfields|align-double)'}
  in-probes: inherited
  cause: nvcc does not know the host compiler's {flag}, which changes how types are laid out
  remedy: [pass-to-host]
  grade: all
  assumes: host and device code share no value of those types
  changed: *through-xcompiler
  cure: pass it through -Xcompiler, after checking that host and device still agree on the types they share
  examples:
    - {args: [-fshort-enums, -c, k.cu], output: "nvcc fatal   : Unknown option '-fshort-enums'", says: NVMEND_MEND=all}

- id: flag-for-host-with-value
  match: *unknown
  when: {unknown-flag: '^(-idirafter|-iquote|-imacros|-isysroot|--param|--sysroot|-Xassembler|-Xpreprocessor|-B|-z|-u|-T)$'}
  in-probes: inherited
  cause: nvcc does not know the host compiler's {flag}
  remedy: [{pass-to-host: with-value}]
  grade: safe
  cure: *write-xcompiler
  examples:
    - args: [-iquote, my headers, -c, k.cu]
      output: "nvcc fatal   : Unknown option '-iquote'"
      becomes: ["-Xcompiler=-iquote,'my headers'", -c, k.cu]

- id: flag-means-other-to-nvcc
  match: "^nvcc fatal +: (.*expected a number|Value .* is not defined for option '(Werror|std)'|argument expected after '-(O|Werror)')"
  when:
    flag: '^(-O(fast|s|g|z)?|-Werror(=[-\w+=]+)?|--?std[= ](c|gnu)\d[\dx])$'
    not-flag: '^-Werror=(all-warnings|cross-execution-space-call|reorder|default-stream-launch|missing-launch-bounds|ext-lambda-captures-this|deprecated-declarations)$'
  in-probes: inherited
  cause: '{flag} is meant for the host compiler; nvcc''s option of that name takes other values'
  remedy: [pass-to-host]
  grade: safe
  changed: *through-xcompiler
  cure: *write-xcompiler
  examples:
    - {args: [-Ofast, -c, k.cu], output: "nvcc fatal   : 'fast': expected a number", becomes: [-Xcompiler=-Ofast, -c, k.cu]}
    - args: [-Werror, -o, k.o, -c, k.cu]
      output: "nvcc fatal   : Value '-o' is not defined for option 'Werror'"
      becomes: [-Xcompiler=-Werror, -o, k.o, -c, k.cu]

- id: flag-for-linker
  match: *unknown
  when: {unknown-flag: '^-Wl,'}
  in-probes: inherited
  cause: nvcc does not know GCC's {flag}
  remedy:
    - pass-to-linker:
        positional: 'whole-archive|as-needed|,-B(static|dynamic)|,-d[ny]\b|-(push|pop)-state'
        # nvcc makes one group of all libraries.
        needless: '^(--(start|end)-group|-[()])$'
  grade: safe
  cure: ["write {added}", pass it through -Xlinker]
  examples:
    - args: [k.o, '-Wl,-rpath,$ORIGIN/a b', -o, k]
      output: "nvcc fatal   : Unknown option '-Wl,-rpath,$ORIGIN/a b'"
      becomes: [k.o, '-Xlinker=-rpath,"$ORIGIN/a b"', -o, k]
    - args: [k.o, '-Wl,--whole-archive', liba.a, '-Wl,--no-whole-archive', -lm]
      output: "nvcc fatal   : Unknown option '-Wl,--whole-archive'"
      becomes: [k.o, -Xlinker=--whole-archive, -Xlinker=liba.a, -Xlinker=--no-whole-archive, -lm]

- id: flag-split-at-commas
  match: "error: (unrecognized command.line option|unknown argument:?|unknown warning option) '-W[lpa]'"
  when: {flag: '^(-Xcompiler|--compiler-options)[= ](?P<before>(.*[, ])?)(?P<prefix>-W[lpa]),(?P<rest>[^ "]+?)(,-([DUIfWO]|m[a-z]+[-=\d]|std=|pthread)[^ "]*)?$'}
  in-probes: inherited
  cause: nvcc splits {flag} at its commas
  remedy: [{escape-commas: '{prefix},{rest}'}]
  grade: likely
  assumes: '{rest} belongs to {prefix}; nvmend found no flag of the compiler in it'
  cure: ['write {added}', put a backslash before those commas]
  examples:
    - args: [-Xcompiler, '-fPIC,-Wl,-z,now', k.o]
      output: "g++: error: unrecognized command-line option '-Wl'; did you mean '-W'?"
      becomes: ['-Xcompiler=-fPIC,-Wl\,-z\,now', k.o]
    - args: [-Xcompiler, '-Wl,-z,now,-DFAST', k.cu]
      output: "g++: error: unrecognized command-line option '-Wl'; did you mean '-W'?"
      becomes: ['-Xcompiler=-Wl\,-z\,now,-DFAST', k.cu]

- id: flag-response-file
  match: "^nvcc fatal +: Don't know what to do with '@"
  when: {flag: '^@(?P<file>[^,]+)$'}
  in-probes: inherited
  cause: nvcc does not read GCC's {flag}
  remedy: [expand-response-file]
  grade: safe
  changed: read {file} as GCC does, and passed its words on
  cure: write --options-file {file}, which takes only double quotes
  examples:
    - {args: ['@objects.rsp'], files: {objects.rsp: "'a b.o' c.o"}, output: "nvcc fatal   : Don't know what to do with '@objects.rsp'", becomes: [a b.o, c.o]}

- id: flag-without-abi
  old-source: true
  in-logs: true
  match: "ptxas \\w+ +: Invalid value 'no' for option -+abi"
  when: {flag: '^(-Xptxas|--ptxas-options)[= ](?P<before>.*[, ]|)(?P<option>-abi|--abi-compile)=no(?P<after>[, ].*|)$'}
  in-probes: inherited
  cause: ptxas can no longer compile without its calling convention, which only saved registers
  remedy: [{replace-flag: [-Xptxas, '{before}{option}=yes{after}']}]
  grade: safe
  cure: take -abi=no out of the flags for ptxas
  examples:
    - args: [-Xptxas, '-v,-abi=no', -c, k.cu]
      output: &no-abi "ptxas error   : Invalid value 'no' for option -abi."
      becomes: [-Xptxas, '-v,-abi=yes', -c, k.cu]
    - {log: *no-abi, says: -abi=no}

# nvcc reads the value of -Xopencc as an option of its own.
- id: flag-for-open64
  old-source: true
  match: *rejected
  when:
    flag: '^((-nvvm|--nvvm|-open64|--open64|-Xopencc|--opencc-options)(=|$)|-(OPT|LIST|CG|LNO|WOPT):)'
  in-probes: inherited
  cause: '{flag} chose or tuned the device compiler of the first toolkits, which is gone'
  remedy: [{replace-flag: []}]
  grade: safe
  cure: take it out of nvcc's flags
  examples:
    - {args: [-Xopencc, '-OPT:Olimit=0', -c, k.cu], output: "nvcc fatal   : 'PT:Olimit=0': expected a number", becomes: [-c, k.cu]}

# Each takes a value, which nvcc now reads as a file. CUDA 3.0 began to ignore --host-compilation.
- id: flag-without-effect
  old-source: true
  match: "^nvcc fatal +: (Unknown option '-*(host-compilation|hostcomp|target-cpu-architecture|no-double-to-float)|'arget-(cpu-arch|os-variant)[^']*': expected a number)"
  when:
    flag: '^((--host-compilation|-hostcomp)(=[cC](\+\+)?)?|[cC](\+\+)?|(--target-cpu-architecture|-target-cpu-arch)(=x86)?|x86|--?target-os-variant(=Linux)?|Linux|--?no-double-to-float)$'
  in-probes: inherited
  cause: nvcc has dropped {flag}, which asked for what it now always does
  remedy: [{replace-flag: []}]
  grade: safe
  cure: take it out of nvcc's flags
  in-logs:
    match: "nvcc fatal +: Unknown option '-*(?P<option>host-compilation|hostcomp|target-cpu-architecture|no-double-to-float)"
    when: {}
    cause: nvcc has dropped --{option}
    cure: take it out of nvcc's flags, with its value
  examples:
    - {args: [--host-compilation, c++, -c, k.cu], output: &no-language "nvcc fatal   : Unknown option '--host-compilation'", becomes: [-c, k.cu]}
    - {args: [--target-cpu-architecture=ARM, -c, k.cu], output: "nvcc fatal   : Unknown option '--target-cpu-architecture=ARM'", silent: true}
    - {log: *no-language, says: with its value}

- id: flag-debug-level
  old-source: true
  match: *rejected
  when: {flag: '^-G0$'}
  in-probes: inherited
  cause: -G0 asked the first toolkits for device code that can be debugged, and the option has since lost its level
  remedy: [{replace-flag: -G}]
  grade: safe
  cure: write -G
  in-logs: {match: "Unknown option '-?G0'", when: {}}
  examples:
    - {args: [-G0, -c, k.cu], output: &no-level "nvcc fatal   : Unknown option '-G0'", becomes: [-G, -c, k.cu]}
    - {log: *no-level, says: write -G}

- id: flag-device-emulation
  in-logs: true
  match: "^nvcc fatal +: Unknown option '-*(deviceemu|device-emulation)'"
  cause: the build asks for device emulation, which ran kernels on the CPU and was removed in CUDA 3.1
  cure: take that option out (often emu=1 on make's command line); the program then needs a GPU
  examples:
    - {output: "nvcc fatal   : Unknown option '-deviceemu'", says: needs a GPU}

- id: flag-empty
  match: "^nvcc fatal +: Don't know what to do with ' *'"
  when: {flag: '^ *$'}
  in-probes: always
  cause: one argument is empty, as a quoted variable with no value leaves it
  remedy: [{replace-flag: []}]
  grade: safe
  changed: removed the empty argument
  cure: leave the quotes off that variable, or give it a value
  examples:
    - {args: ['', -c, k.cu], output: "nvcc fatal   : Don't know what to do with ''", becomes: [-c, k.cu]}

- id: flag-rdc-without-value
  match: '^nvcc fatal +: (.*expected true or false|argument expected after .-+r)'
  when: {flag: '^(-rdc|--relocatable-device-code)(=(1|on|ON|yes|True|TRUE))?$'}
  in-probes: inherited
  cause: nvcc wants true or false after {flag}
  remedy: [{replace-flag: -rdc=true}]
  grade: safe
  cure: write -rdc=true
  examples:
    - {args: [-rdc, -c, k.cu], output: "nvcc fatal   : '-c': expected true or false", becomes: [-rdc=true, -c, k.cu]}

- id: flag-twice
  match: "^nvcc fatal +: redefinition of argument '(?P<option>[-\\w]+)'"
  in-probes: always
  cause: --{option} is given twice, which this nvcc refuses
  remedy: [keep-last-option]
  grade: safe
  cure: pass --{option} once
  in-logs:
    match: "nvcc fatal +: redefinition of argument '(?P<option>[-\\w]+)'"
    cure: pass --{option} once; CMake and PyTorch add their own -ccbin, -std and -O, so remove the project's
  examples:
    - args: [-ccbin, gcc, -O2, -ccbin=g++, -c, k.cu]
      output: "nvcc fatal   : redefinition of argument 'compiler-bindir'"
      becomes: [-O2, -ccbin=g++, -c, k.cu]
    - log: |
        nvcc fatal   : redefinition of argument 'compiler-bindir'
      says: 'twice'

- id: flag-extended-lambda
  match: '\berror( #\S+)?: .*requires --(expt-)?extended-lambda'
  cause: it has a lambda marked __device__, which needs --extended-lambda
  remedy: [{add-flags: --expt-extended-lambda}]
  grade: safe
  cure: add --extended-lambda to nvcc's flags
  in-logs: true
  examples:
    - args: [-c, k.cu]
      output: 'k.cu(4): error: __host__ or __device__ annotation on lambda requires --extended-lambda nvcc flag'
      becomes: [-c, k.cu, --expt-extended-lambda]
    - log: |
        k.cu(4): error: __host__ or __device__ annotation on lambda requires --expt-extended-lambda nvcc flag
      says: '--extended-lambda'

- id: flag-relaxed-constexpr
  match: '\berror( #\S+)?: .*(calling a constexpr __(host|device)__ function|--expt-relaxed-constexpr)'
  cause: it calls a constexpr function across host and device, which needs --expt-relaxed-constexpr
  remedy: [{add-flags: --expt-relaxed-constexpr}]
  verify: no-host-calls
  grade: safe
  cure: add --expt-relaxed-constexpr to nvcc's flags
  in-logs: {when: {not-message: 'command.line option|unknown argument|unsupported option| -[cI]'}}
  examples:
    - args: [-c, k.cu]
      output: 'k.cu(3): error: calling a constexpr __host__ function("max") from a __global__ function("k") is not allowed.'
      becomes: [-c, k.cu, --expt-relaxed-constexpr]
    - log: |
        k.cu(3): error: calling a constexpr __host__ function("max") from a __device__ function("f") is not allowed.
      says: 'relaxed-constexpr'

- id: flag-language-cuda
  match: "error: (.(threadIdx|blockIdx|blockDim). was not declared|.__(global|device)__. does not name a type|unknown type name .__global__.)"
  when: {flag: '^[^-].*\.(cpp|cc|cxx)$', compiles-cuda: false, links: false}
  tentative: true
  cause: it holds CUDA code, but by its name nvcc takes it for plain C++
  remedy: [{add-flags: -x=cu}]
  grade: safe
  cure: add -x cu for this file, or name it .cu
  examples:
    - args: [-c, k.cpp]
      output: "k.cpp:1:1: error: '__global__' does not name a type"
      becomes: [-c, k.cpp, -x=cu]
    - args: [-c, k.cpp]
      output: "k.cpp:1:1: error: 'Widget' does not name a type"
      silent: true
