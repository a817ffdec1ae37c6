- area: Builds for x86 on Arm
  background: >-
    A project that was only ever built on x86 names x86's flags, headers and folders, which a compiler for Arm (Jetson,
    Grace, DGX Spark) does not have. It also counts on a signed char, and on Arm char is unsigned. So each of these mends
    makes char signed, and under `nvmend run` the other files of the build are compiled so too. Intrinsics, assembly and
    libraries for x86 need a port.

- id: x86-flag
  tool: [nvcc, gcc]
  match:
    - "error: (unrecognized (command.line option|argument in option)|unsupported option) '(?P<said>-m[^']+)'"
    - "error: (unknown value|unsupported argument) '[^']+' (for|to option) '?(?P<said>-m(arch|tune|cpu))"
    - "error: ('(?P<said>-fcf-protection)[^']*' is not supported for this target|unknown FP unit 'sse')"
  when: {for-arm: true, host-flag: &x86-flags '^-(m64|m(no-)?(mmx|s?sse[\d.a]*|avx[\w.-]*|amx-\w+|fma4?|f16c|popcnt|lzcnt|abm|bmi2?|adx|v?aes|v?pclmul(qdq)?|sha|gfni|cx16|sahf|movbe|crc32|rdrnd|rdseed|rtm|fxsr|xsave\w*|fsgsbase|prfchw|clflushopt|clwb|xop|3dnowa?|vzeroupper|ieee-fp|inline-all-stringops|stackrealign)|mfpmath=sse|mprefer-(avx128|vector-width=\w+)|masm=(att|intel)|mcmodel=medium|fcf-protection(=(full|branch|return))?|m(arch|tune|cpu)=(x86-64(-v\d)?|intel|nocona|core[\w-]+|nehalem|westmere|\w+bridge|\w+well|\w+lake(-\w+)?|\w+rapids(-d)?|\w+mont(-plus)?|atom|kn[lm]|k8[\w-]*|opteron[\w-]*|athlon(64|-fx)[\w-]*|amdfam10|barcelona|(bd|bt|zn)ver\d))$'}
  in-probes: inherited
  cause: the build gives the host compiler {flag} of x86, and this one compiles for Arm
  remedy: [{remove-host-flags: *x86-flags}, keep-char-signed]
  grade: likely
  assumes: &portable the project's code for other processors computes what that for x86 does
  verify: same-on-arm
  cure: &flags-on-x86 use those flags only on x86; on Arm, give g++ -fsigned-char, and nvcc -Xcompiler=-fsigned-char -Xcudafe=--signed_chars
  in-logs:
    # Only what every compiler for x86 knows, and what only one for Arm says.
    match:
      - "(cc|\\+\\+|cc1\\w*|clang)\\S*: error: (unrecognized command.line option|unsupported option) '((?P<flag>-m(64|mmx|s?sse[\\d.]*|avx|popcnt|aes|pclmul|cx16|fpmath=sse))|(?P<later_flag>-m(avx2|fma|f16c|bmi2?)))'"
      - "cc1\\w*: error: unknown value '(?P<name>x86-64[\\w-]*|intel|nocona|core[\\w-]+|nehalem|westmere|\\w+(bridge|well|lake|rapids)[\\w-]*|k8|znver\\d)' for '?(?P<option>-m(arch|tune|cpu))"
    when: {}
    cause:
      - '{flag} is a flag for x86, and the host compiler is for another processor, such as the Arm of a Jetson or Grace'
      - '{later_flag} is a flag for x86; either the host compiler is for another processor, such as the Arm of a Jetson or Grace, or it is older than GCC 4.7'
      - '{option}={name} names an x86 processor, and the host compiler is for Arm'
  examples:
    - args: [-m64, -Xcompiler, '-O2,-msse4.2', -c, k.cu]
      processor: aarch64
      output: &no-sse "gcc: error: unrecognized command-line option '-msse4.2'"
      becomes: [-m64, -Xcompiler=-O2, -c, k.cu, -Xcompiler=-fsigned-char, -Xcudafe=--signed_chars]
    - args: [-Xcompiler, '"-mavx -mavx2 -fPIC"', -c, k.cu]
      processor: aarch64
      output: "gcc: error: unrecognized command-line option '-mavx'"
      becomes: ['-Xcompiler="  -fPIC"', -c, k.cu, -Xcompiler=-fsigned-char, -Xcudafe=--signed_chars]
    - tool: gcc
      args: [-m64, -march=haswell, -mtune=generic, -mfpmath=sse, -c, a.cpp]
      processor: aarch64
      output: "g++: error: unrecognized command-line option '-m64'"
      becomes: [-mtune=generic, -c, a.cpp, -fsigned-char]
    - tool: gcc
      args: [-march=znver2, -funsigned-char, -c, a.cpp]
      processor: aarch64
      output: "cc1plus: error: unknown value 'znver2' for '-march'"
      becomes: [-funsigned-char, -c, a.cpp]
    - {tool: gcc, args: [-mavx512fp16, -c, a.cpp], processor: x86_64, output: "g++: error: unrecognized command-line option '-mavx512fp16'", silent: true}
    - {tool: gcc, args: [-march=armv9-a, -c, a.cpp], processor: aarch64, output: "cc1plus: error: unknown value 'armv9-a' for '-march'", silent: true}
    - {log: *no-sse, says: signed_chars}
    - {log: "cc1plus: error: unknown value 'haswell' for '-march'", says: -march=haswell}
    - {log: "cc1plus: error: unrecognized command line option '-mavx2'", says: older than GCC 4.7}

- id: x86-flag-changes-types
  tool: [nvcc, gcc]
  match: "error: (unrecognized command.line option|unsupported option) '(?P<flag>-m(32|x32|16|fpmath=(387|both|sse.387)|long-double-\\d+|\\d+bit-long-double|pc\\d+|align-double|ms-bitfields))'"
  when: {for-arm: true}
  cause: '{flag} sets the size or the precision of types on x86, and the compiler for Arm has nothing like it'
  cure: take {flag} out, once you have checked that the program does not count on it
  examples:
    - {args: [-Xcompiler, -m32, -c, k.cu], processor: aarch64, output: "gcc: error: unrecognized command-line option '-m32'", says: size}
    - {tool: gcc, args: [-mfpmath=387, -c, a.cpp], processor: aarch64, output: "g++: error: unrecognized command-line option '-mfpmath=387'", says: precision}

- id: x86-header
  tool: [nvcc, gcc]
  match:
    - &no-x86-header 'fatal error: (?P<header>(imm|x86|[xeptsnwa]?mm)intrin\.h|mm_malloc\.h|cpuid\.h): No such file'
    - &clang-x86-header '/(?P<header>\w+intrin\.h|cpuid\.h):\d+:\d+: error: (#error )?"?[Tt]his header is (only meant to be used on|for) x86'
  when: {for-arm: true}
  cause: it includes <{header}> of x86, and the host compiler is for Arm
  remedy: [{supply-headers: x86}, keep-char-signed]
  grade: likely
  assumes: *portable
  verify: same-on-arm
  changed: supplied a <{header}> with no intrinsics, and made char signed as on x86
  lasting-cure: 'include <{header}> only under #ifdef __x86_64__; on Arm, give g++ -fsigned-char, and nvcc -Xcompiler=-fsigned-char -Xcudafe=--signed_chars'
  cure: &port-intrinsics >-
    keep x86's intrinsics under #ifdef __x86_64__, with plain code for Arm; or include SIMDe (the package libsimde-dev,
    with -DSIMDE_ENABLE_NATIVE_ALIASES) or sse2neon in their place
  in-logs:
    when: {}
    cause: it includes <{header}> of x86, and the host compiler is for another processor, such as the Arm of a Jetson or Grace
  examples:
    - args: [-c, k.cu]
      processor: aarch64
      output: &no-immintrin 'k.cu:1:10: fatal error: immintrin.h: No such file or directory'
      changes: with no intrinsics
    - {tool: gcc, args: [-c, a.cpp], processor: aarch64, output: 'a.cpp:1:10: fatal error: xmmintrin.h: No such file or directory', changes: made char signed}
    - {log: *no-immintrin, says: SIMDe}

- id: x86-intrinsic
  tool: [nvcc, gcc]
  match:
    - "error: (identifier |use of undeclared identifier |unknown type name |implicit declaration of function )?['\"](?P<name>_mm(256|512)?_\\w+|_MM_\\w+|__m(64|128|256|512)\\w*|__mmask\\d+|__?rdtscp?|__(get_)?cpuid\\w*|_(pdep|pext|tzcnt|lzcnt|bextr|bzhi)_u\\d+|_cvt(ss_sh|sh_ss)|_popcnt\\d+|__builtin_(ia32_\\w+|cpu_(supports|init|is)))['\"]"
    - "error: (pragma or attribute|attribute) '(?P<name>target\\(\"(arch=)?(s?sse|avx|fma|f16c|bmi|popcnt|lzcnt)[^']*)' is not valid"
  when: {for-arm: true}
  cause: it uses {name} of x86, which Arm does not have
  cure: *port-intrinsics
  examples:
    - {args: [-c, k.cu], processor: aarch64, output: 'k.cu(4): error: identifier "__m256" is undefined', says: SIMDe}
    - {tool: gcc, args: [-c, a.cpp], processor: aarch64, output: "a.cpp:3:9: error: '_mm_add_ps' was not declared in this scope", says: sse2neon}
    - {tool: gcc, args: [-c, a.cpp], processor: aarch64, output: "a.cpp:4:28: error: pragma or attribute 'target(\"avx2\")' is not valid", says: avx2}

- id: x86-assembly
  tool: [nvcc, gcc]
  match:
    - &x86-mnemonic "Error: unknown mnemonic .(?P<name>rdtscp?|cpuid|pause|rep|lock|[mls]fence|xgetbv|int3?|clflush|prefetch(t\\d|nta)|(ld|st)mxcsr|f(ld|n?st)cw|bs[fr][lq]?|bswap[lq]?|popcnt[lq]?|(cmp)?xchg\\w*|xadd[lq]?|(mov|add|sub|inc|dec|xor|mul|div|lea|push|pop|ro[lr])[lq]|v?(mov[au]|add|mul|sqrt)[ps][sd])'"
    - &x86-register "error: unknown register name ['\"]%?(?P<name>[er][abcd]x|[er][sd]i|[xyz]mm\\d+)['\"]"
    - "error: (impossible constraint in 'asm'|invalid (in|out)put constraint '[=+&]*[abcdADSq]' in asm)"
  when:
    for-arm: true
    message-or-source: 'mnemonic|register name|constraint \x27|"[=+&]*[abcdADSq]" *\(|\b(rdtsc|cpuid|lock)'
  cause: ['its inline assembly is for x86 ({name}), and the host compiler is for Arm', 'its inline assembly is for x86, and the host compiler is for Arm']
  cure: >-
    keep it under #ifdef __x86_64__, and write it portably for Arm: std::chrono::steady_clock for rdtsc, std::atomic for
    lock and the fences, GCC's __builtin functions for bit operations
  in-logs:
    match: [*x86-mnemonic, *x86-register]
    when: {}
    cause: its inline assembly is for x86 ({name}), and the host compiler is for another processor, such as the Arm of a Jetson or Grace
  examples:
    - {args: [-c, k.cu], processor: aarch64, output: &pause "/tmp/cc1.s:12: Error: unknown mnemonic `pause' -- `pause'", says: (pause)}
    - tool: gcc
      args: [-c, a.cpp]
      processor: aarch64
      files: {a.cpp: 'asm volatile("rdtsc" : "=a"(low), "=d"(high));'}
      output: &impossible "a.cpp:1:1: error: impossible constraint in 'asm'"
      says: steady_clock
    - {tool: gcc, args: [-c, a.cpp], processor: aarch64, files: {a.cpp: 'asm("add %0, %0, %1" : "+r"(a) : "I"(b));'}, output: *impossible, silent: true}
    - {log: *pause, says: std::atomic}

- id: x86-signed-char
  tool: [nvcc, gcc]
  match:
    - &negative-char "error: (narrowing conversion of '\\(?-(\\d\\d?|1[01]\\d|12[0-8])\\)?' from '[^']+' to '(const )?char'|constant expression evaluates to -(\\d\\d?|1[01]\\d|12[0-8]),? which cannot be narrowed to type '(const )?char')"
    - 'error: static.assert'
  when:
    for-arm: true
    message-or-source: 'narrow|is_signed(_v)? *< *char *>|< *char *>::is_signed|CHAR_MIN *(<|== *(-|SCHAR))|char\)? *[>(]* *-1\)? *< *0'
  cause: it needs a signed char, as on x86, and on Arm char is unsigned
  remedy: [keep-char-signed]
  grade: likely
  assumes: *portable
  verify: same-on-arm
  cure: &sign-all write signed char or int8_t; or in the whole build give g++ -fsigned-char, and nvcc -Xcompiler=-fsigned-char -Xcudafe=--signed_chars
  in-logs: {match: *negative-char, when: {}}
  examples:
    - args: [-c, k.cu]
      processor: aarch64
      output: &minus-one "k.cu:1:14: error: narrowing conversion of '-1' from 'int' to 'char' [-Wnarrowing]"
      becomes: [-c, k.cu, -Xcompiler=-fsigned-char, -Xcudafe=--signed_chars]
    - {args: [-Xcompiler, -fsigned-char, -c, k.cu], processor: aarch64, files: {k.cu: 'static_assert(std::is_signed<char>::value, "");'}, output: 'k.cu(1): error: static assertion failed with ""', becomes: [-Xcompiler, -fsigned-char, -c, k.cu, -Xcudafe=--signed_chars]}
    - {tool: gcc, args: [-c, a.cpp], processor: aarch64, output: *minus-one, becomes: [-c, a.cpp, -fsigned-char]}
    - {log: *minus-one, says: int8_t}

- id: x86-path
  tool: [nvcc, gcc]
  match: ['No such file or directory|file not found|cannot find -l|unable to find library|Could not open input file']
  when: {for-arm: true, x86-path: true}
  cause: the build names a path for x86-64 in {flag}, and the host compiler is for Arm
  remedy: [use-arm-paths, keep-char-signed]
  grade: likely
  assumes: *portable
  verify: same-on-arm
  cure: &portable-paths name the toolkit's folders as include and lib64, and take the system's from `gcc -print-multiarch`
  in-logs:
    match: &x86-path-said
      - '(cannot find|error:|No rule to make target) .?(?P<path>/\S*(x86_64-linux|Linux_x86_64)[^\s:\x27]*)(: No such file|.?, needed by)'
    when: {also-says: 'aarch64|sbsa-linux'}
    cause: the build names {path}, which is for x86-64, and this machine seems to be Arm
  examples:
    - tool: gcc
      args: [-I, /opt/cuda/targets/x86_64-linux/include, -I/usr/lib/x86_64-linux-gnu/none, -c, a.cpp]
      processor: aarch64
      files: {/opt/cuda/targets/aarch64-linux/include/nvml.h: ''}
      output: 'a.cpp:1:10: fatal error: own.h: No such file or directory'
      becomes: [-I, /opt/cuda/targets/aarch64-linux/include, -I/usr/lib/x86_64-linux-gnu/none, -c, a.cpp, -fsigned-char]
    - args: [a.o, /usr/lib/x86_64-linux-gnu/libz.so, '-Xlinker=-rpath,/opt/cuda/targets/x86_64-linux/lib']
      processor: aarch64
      files: {/usr/lib/aarch64-linux-gnu/libz.so: '', /opt/cuda/targets/sbsa-linux/lib/libcufft.so: ''}
      output: '/usr/bin/ld: cannot find /usr/lib/x86_64-linux-gnu/libz.so: No such file or directory'
      becomes: [a.o, /usr/lib/aarch64-linux-gnu/libz.so, '-Xlinker=-rpath,/opt/cuda/targets/sbsa-linux/lib', -Xcompiler=-fsigned-char, -Xcudafe=--signed_chars]
    - log: "/usr/bin/aarch64-linux-gnu-g++ a.o\n/usr/bin/ld: cannot find /usr/lib/x86_64-linux-gnu/libz.so: No such file or directory"
      says: -print-multiarch

- id: x86-path-in-build-file
  tool: [build, cmake]
  match: '(No rule to make target|ninja: error:) .(?P<path>/\S*(x86_64-linux|Linux_x86_64)[^\s\x27]*)., needed by'
  when: {for-arm: true}
  cause: the build files name {path}, which is for x86-64, and this machine is Arm
  cure: *portable-paths
  examples:
    - {tool: build, args: [], processor: aarch64, output: "make: *** No rule to make target '/usr/lib/x86_64-linux-gnu/libz.so', needed by 'app'.  Stop.", says: is Arm}
    - {tool: cmake, args: [.], processor: aarch64, output: "ninja: error: '/usr/lib/x86_64-linux-gnu/libz.so', needed by 'app', missing and no known rule to make it", says: is Arm}

- id: x86-library
  tool: [nvcc, gcc]
  match:
    - &x86-object 'ld\S*: (?P<file>\S+): [Rr]elocations in generic ELF \(EM: 62\)'
    - 'ld\S*: (?P<file>\S+): error adding symbols: [Ff]ile in wrong format'
    - 'ld\S*: skipping incompatible (?P<file>\S+) when searching'
    - 'ld\S*: error: (?P<file>\S+) is incompatible with'
  # The linker may skip one copy of a library and find another.
  when: {for-arm: true, also-says: 'cannot find |generic ELF|wrong format|is incompatible with'}
  cause: '{file} was built for another processor, most likely x86, and the link is for Arm'
  cure: get its build for aarch64, or build it here from its source; if an earlier build left it, build from clean
  in-logs: {match: *x86-object, when: {}, cause: '{file} was built for x86-64, and the link is for another processor, such as Arm'}
  examples:
    - {args: [a.o, -lsdk], processor: aarch64, output: "/usr/bin/ld: skipping incompatible ./libsdk.a when searching for -lsdk\n/usr/bin/ld: cannot find -lsdk", says: ./libsdk.a was built}
    - {tool: gcc, args: [a.o, libsdk.so], processor: aarch64, output: '/usr/bin/ld: libsdk.so: error adding symbols: file in wrong format', says: aarch64}
    - {args: [a.o, -lsdk], processor: aarch64, output: "/usr/bin/ld: skipping incompatible ./libsdk.a when searching for -lsdk\na.cpp:(.text+0x8): undefined reference to `draw()'", silent: true}
    - {log: '/usr/bin/ld: old.o: Relocations in generic ELF (EM: 62)', says: x86-64}

- id: object-of-unsigned-char
  tool: [nvcc, gcc]
  match: "^nvmend: error: (?P<object>.+) was compiled with Arm's unsigned char$"
  cause: the build was written for x86, where char is signed, and {object} was compiled with Arm's unsigned char
  remedy: [{compile-again: {named-by-error: true, signed-char: true}}]
  grade: safe
  cure: *sign-all
  examples:
    - args: [a.o]
      files: {a.o: code}
      compiled: {a.o: nvcc -c a.cu}
      output: &unsigned "nvmend: error: a.o was compiled with Arm's unsigned char"
      changes: compiled a.o again, with -Xcompiler=-fsigned-char -Xcudafe=--signed_chars
    - {tool: gcc, args: [a.o], output: *unsigned, says: whole build}

- id: source-of-unsigned-char
  tool: [nvcc, gcc]
  match: "^nvmend: error: (?P<source>.+) would be compiled with Arm's unsigned char$"
  cause: the build was written for x86, where char is signed, and {source} would get Arm's unsigned char
  remedy: [keep-char-signed]
  grade: likely
  assumes: *portable
  verify: same-on-arm
  cure: *sign-all
  examples:
    - {args: [a.o, k.cu], output: "nvmend: error: k.cu would be compiled with Arm's unsigned char", changes: -Xcudafe=--signed_chars}
    - {tool: gcc, args: [k.o, a.cpp], output: "nvmend: error: a.cpp would be compiled with Arm's unsigned char", becomes: [k.o, a.cpp, -fsigned-char]}

- id: program-of-unsigned-char
  tool: [nvcc, gcc, build]
  match: '^nvmend: error: (?P<program>.+) was linked before char was made signed'
  cause: the build was written for x86, where char is signed, and it linked {program} with Arm's unsigned char before that showed
  remedy: [outdate-stale-objects]
  grade: safe
  cure: build with `nvmend run --rerun`; or in the whole build give g++ -fsigned-char, and nvcc -Xcompiler=-fsigned-char -Xcudafe=--signed_chars
  examples:
    - {args: [a.o], output: &too-early 'nvmend: error: /src/tool was linked before char was made signed', says: --rerun}
    - {tool: gcc, args: [a.o], output: *too-early, says: --rerun}
    - {tool: build, args: [], stale: [tool], output: *too-early, becomes: ['--nvmend-do=outdate:tool']}

- id: object-lacks-x86-code
  tool: [nvcc, gcc]
  match: '^nvmend: error: (?P<object>.+) lacks the code for x86 at (?P<place>.+)$'
  cause: 'the build was written for x86, and the #if at {place} has code for x86 and nothing like it for Arm'
  remedy: [{compile-again: {named-by-error: true, signed-char: true}}]
  grade: all
  assumes: the program does not need that code
  cure: 'give that #if an #else that is right for Arm'
  examples:
    - {args: [a.o], output: &lacks 'nvmend: error: a.o lacks the code for x86 at a.cpp:4', says: a.cpp:4}
    - {tool: gcc, args: [a.o], output: *lacks, says: '#else'}

- id: jetpack-driver-library
  tool: log
  match: '\b(?P<file>libnv(dla_compiler|dla_runtime|cudla|rm\w*|os|media\w*|buf\w+|sci\w+)\.so)[.\d]*(, needed by .* not found|: (cannot open shared object|file too short))'
  cause: '{file} is a part of the Jetson''s driver, which is not on the library path, or not in this container'
  cure: >-
    in Docker, add --runtime nvidia, or for `docker build` make nvidia the default-runtime in /etc/docker/daemon.json;
    else add /usr/lib/aarch64-linux-gnu/nvidia (before JetPack 6, tegra) to LD_LIBRARY_PATH
  examples:
    - {log: '/usr/bin/ld: warning: libnvdla_compiler.so, needed by /usr/lib/aarch64-linux-gnu/libnvinfer.so, not found (try using -rpath or -rpath-link)', says: --runtime nvidia}
