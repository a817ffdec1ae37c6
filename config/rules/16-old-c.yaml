- area: Old C beside CUDA
  background: >-
    Until GCC 10, a C variable with no initialiser could be defined in several files, as happens when a header lacks
    extern, and the linker made them one.

# In a project that has needed no mend, two such variables may be unrelated, and one of them a mistake.
- id: c-common-variables
  tool: [nvcc, gcc]
  match: "multiple definition of [`'](?P<name>[A-Za-z]\\w*)'|duplicate symbol: (?P<name>[A-Za-z]\\w*)$"
  when: {not-flag: '-fno-common', build-was-mended: true}
  tentative: true
  cause: several C files define {name}, which GCC merged before release 10
  remedy: [{compile-again: &c-objects {add-for-host: -fcommon, with-flag: '\.c( |$)', without-flag: '-f(no-)?common'}}]
  only-when: {not-flag: &c-source '\.c$'}
  grade: likely
  assumes: &one-variable the files mean one variable by that name, as they got with an older GCC
  otherwise:
    - {remedy: [{add-host-flag: -fcommon}], only-when: {flag: *c-source}, grade: likely, assumes: *one-variable}
    - {remedy: [{compile-again: *c-objects}, {add-host-flag: -fcommon}], only-when: {flag: *c-source}, grade: likely, assumes: *one-variable}
  cure: declare it extern in all files but one, or compile the C files with -fcommon
  examples:
    - args: [a.o, b.o, k.o]
      files: &objects {a.o: code, b.o: code, k.o: code}
      compiled: &old {a.o: gcc -c a.c, b.o: gcc -c b.c, k.o: 'nvcc -arch=sm_35 -c k.cu => -arch=sm_75 -c k.cu'}
      output: &twice "/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `total'; a.o:(.bss+0x0): first defined here"
      changes: compiled a.o, b.o again, with -fcommon
    - {tool: gcc, args: [a.c, b.c, k.o], files: *objects, compiled: *old, output: *twice, becomes: [a.c, b.c, k.o, -fcommon]}
    - {args: [a.o, b.o], files: *objects, compiled: {a.o: gcc -c a.c, b.o: gcc -c b.c}, output: *twice, silent: true}

# Only the file that defines it is compiled again, since the others may count on C99's inline.
- id: c-inline-without-body
  tool: [nvcc, gcc]
  match: "(undefined reference to [`']|undefined symbol: )(?P<name>\\w+)('|$)"
  when: {build-was-mended: true, inline-in-c: '{name}'}
  tentative: true
  cause: a C file defines {name} as inline; before release 5, GCC made a function of that for other callers too
  remedy: [{compile-again: {add-for-host: -fgnu89-inline, with-flag: '{stem}\.c( |$)', without-flag: '-std[= ]|gnu89-inline'}}]
  only-when: {not-flag: *c-source}
  grade: safe
  changed: compiled the C file of {name} again, with -fgnu89-inline
  otherwise: [{remedy: [{add-host-flag: -fgnu89-inline}], only-when: {flag: *c-source, not-flag: '^--?std'}, grade: safe}]
  cure: take inline out of its definition, or compile the C files with -fgnu89-inline
  examples:
    - args: [a.o, k.o]
      files: &inlined {a.o: code, k.o: code, a.c: 'inline int twice(int n) { return 2 * n; }'}
      compiled: *old
      output: &no-body "a.c:(.text+0xa): undefined reference to `twice'"
      changes: compiled the C file of twice again, with -fgnu89-inline
    - {tool: gcc, args: [a.c, k.o], files: *inlined, compiled: *old, output: *no-body, becomes: [a.c, k.o, -fgnu89-inline]}
    - args: [a.o, b.o, k.o]
      files: {a.o: code, b.o: code, k.o: code, a.c: 'inline int twice(int n) { return 2 * n; }', b.c: '#include "c99.h"'}
      compiled: *old
      output: *no-body
      becomes: [a.o, b.o, k.o, '--nvmend-do=recompile:a.o=-fgnu89-inline']
    - args: [a.o, b.o, k.o]
      files: {a.o: code, b.o: code, k.o: code, a.c: 'inline int twice(int n) { return 2 * n; }', b.c: 'extern inline long random() { return 4; }'}
      compiled: *old
      output: *no-body
      silent: true
    - {args: [a.o, k.o], files: {a.o: code, k.o: code, a.c: 'int twice(int n);'}, compiled: *old, output: *no-body, silent: true}

# A call of a CUDA library draws such an error too, if the function's parameters have changed. The flag is for the whole
# file, so none of its errors may be of that kind.
- id: c-lax-types
  tool: [nvcc, gcc]
  match: 'error: .*\[-W(?P<warning>[a-z-]+)\]$'
  when:
    lookup: {c-warnings-now-errors: '{warning}'}
    build-was-mended: true
    error-in-c: true
    not-host-flag: '^-(Werror|pedantic-errors)'
    not-also-says: 'error: .*\x27(cu[a-z]*|npp[a-z]?|nccl|nv[a-z]+)[A-Z].*\[-W(incompatible-pointer-types|int-conversion)\]'
  tentative: true
  cause: it has C that GCC 14 refuses, and of which older compilers only warned with -W{warning}
  remedy: [{add-host-flag: '{allowing}'}]
  grade: safe
  cure: correct the places that the warnings name, or compile the C files with -Wno-error={warning}
  examples:
    - args: [-c, a.c]
      compiled: &mended {k.o: 'nvcc -arch=sm_35 -c k.cu => -arch=sm_75 -c k.cu'}
      output: &no-type "a.c:1:1: error: return type defaults to 'int' [-Wimplicit-int]"
      becomes: [-c, a.c, -Xcompiler=-Wno-error=implicit-int]
    - {tool: gcc, args: [-c, a.c], compiled: *mended, output: *no-type, becomes: [-c, a.c, -Wno-error=implicit-int]}
    - {args: [-c, a.c], output: *no-type, silent: true}
    - args: [-c, a.c]
      compiled: *mended
      output: |
        a.c:1:9: error: passing argument 1 of 'cuMemGetInfo_v2' from incompatible pointer type [-Wincompatible-pointer-types]
        a.c:2:9: error: passing argument 1 of 'show' from incompatible pointer type [-Wincompatible-pointer-types]
      silent: true

- table: c-warnings-now-errors
  rows:
    - {names: incompatible-pointer-types, allowing: -Wno-error=incompatible-pointer-types}
    - {names: int-conversion, allowing: -Wno-error=int-conversion}
    - {names: implicit-int, allowing: -Wno-error=implicit-int}
    - {names: return-mismatch, allowing: -Wno-error=return-mismatch}
    - {names: declaration-missing-parameter-type, allowing: -Wno-error=declaration-missing-parameter-type}

# In C23, bool is a keyword, and `int f();` takes no arguments.
- id: c-before-c23
  tool: gcc
  match: "error: (.bool. cannot be defined via .typedef.|cannot use keyword .(false|true). as enumeration constant|two or more data types in declaration specifiers|too many arguments to function .*; expected 0|conflicting types for )"
  when: {error-in-c: true, not-host-below: '15', not-flag: '^(--?std\b|-ansi$)'}
  tentative: true
  cause: it clashes with C23, which GCC 15 made the default
  remedy: [{add-flags: -std=gnu17}]
  grade: safe
  cure: compile the C files with -std=gnu17
  examples:
    - {host: gcc-15, args: [-c, a.c], output: &own-bool "a.c:1:13: error: 'bool' cannot be defined via 'typedef'", becomes: [-c, a.c, -std=gnu17]}
    - {host: gcc-15, args: [-std=c23, -c, a.c], output: *own-bool, silent: true}
