- area: What other host compilers took
  background: >-
    Old builds pass flags that GCC has dropped, or that only Apple's g++ had. And their macros suited a C++ library
    whose headers included fewer of each other.

- id: host-flag-needless
  tool: [nvcc, gcc]
  match: "(cc|\\+\\+|cc1\\w*)[-\\d.]*: error: unrecognized command.line option '(?P<said>-stdlib=lib(std)?c\\+\\+|-fforce-mem|-fnested-functions|-no-cpp-precomp)'"
  when: {host-flag: &needless '^(-stdlib=lib(std)?c\+\+|-fforce-mem|-fnested-functions|-no-cpp-precomp)$', not-may-be-test: true}
  in-probes: inherited
  cause: GCC does not know {said}, and needs nothing in its place
  remedy: [{remove-host-flags: *needless}]
  grade: safe
  cure: pass {said} only to the compiler that it is meant for
  in-logs:
    when: {}
  examples:
    - args: [-Xcompiler, '-O2,-stdlib=libstdc++', -c, k.cu]
      output: &no-stdlib "gcc: error: unrecognized command-line option '-stdlib=libstdc++'"
      changes: stdlib
    - {tool: gcc, args: [-stdlib=libstdc++, -c, a.cpp], output: *no-stdlib, becomes: [-c, a.cpp]}
    - {tool: gcc, args: [-stdlib=libstdc++, t.cpp], files: {t.cpp: 'int main(int, char**) { return 0; }'}, output: *no-stdlib, silent: true}
    - {log: *no-stdlib, says: nothing in its place}

# No mend: the first C++ header undefines both, so including headers sooner would keep a macro that used to go.
- id: own-min-max-macros
  tool: [nvcc, gcc]
  match: 'error: '
  when:
    message-or-source: 'macro "(min|max)" (passed|requires)|\b(min|max) *\('
    in-system-header: true
    project-text: '(?m)^\s*#\s*define\s+(?P<name>min|max)\('
  cause: '{file} makes {name} a macro, and that breaks the standard headers that are included after it'
  cure: include the standard headers before the macro is defined, or use std::min and std::max
  examples:
    - args: [-c, k.cu]
      files: &macro {k.cu: "#define max(a, b) ((a) > (b) ? (a) : (b))\n#include <vector>"}
      output: &three '/usr/include/c++/12/bits/stl_algobase.h:300:56: error: macro "max" passed 3 arguments, but takes just 2'
      says: before the macro
    - {tool: gcc, args: [-c, a.cpp], files: {a.cpp: '#define max(a, b) b'}, output: *three, says: before the macro}
    - {args: [-c, k.cu], files: *macro, output: 'k.cu:3:9: error: macro "max" passed 3 arguments, but takes just 2', silent: true}

# std::abs of <cmath> took any integer, and gave it as a double. So a difference that had wrapped stayed huge.
- id: abs-of-unsigned
  tool: [nvcc, gcc]
  match: "error: call of overloaded 'abs\\((const )?((long )*unsigned int|size_t|uint(32|64)_t|uint)&?\\)' is ambiguous"
  when: {not-in-system-header: true}
  cause: it calls abs with an unsigned value, which GCC 7 made ambiguous
  remedy: [{force-shim: libc/abs_of_unsigned.h}]
  only-when: {not-project-text: &of-cmath '\busing\s+namespace\s+std\b|\bstd::abs\b', not-message: 'abs\((const )?(long|size_t|uint64)'}
  grade: safe
  changed: &converted had the call convert it to int, as the C library's abs did
  otherwise:
    # In a project that has needed no mend, to cut 64 bits to 32 may never have been the meaning.
    - remedy: &as-int [{force-shim: libc/abs_of_unsigned.h}, {add-flags: -DNVMEND_ABS_OF_64_BITS}]
      only-when: {not-project-text: *of-cmath, build-was-mended: true}
      grade: likely
      assumes: the source is older than GCC 6, or the value fits an int
      changed: *converted
    - remedy: *as-int
      grade: all
      assumes: the call reached the C library's abs, which cut the value to an int, and not that of <cmath>, which left it as it was
      changed: *converted
  cure: cast the value to a signed type
  in-logs:
    when: {}
  examples:
    - {tool: gcc, args: [-c, a.cpp], output: &unsigned "a.cpp:2:9: error: call of overloaded 'abs(unsigned int)' is ambiguous", becomes: [-c, a.cpp, -include, /shims/abs_of_unsigned.h]}
    - {args: [-c, a.cpp], files: {a.cpp: 'using namespace std;'}, output: *unsigned, says: NVMEND_MEND=all}
    - {args: [-c, a.cpp], output: &wide "a.cpp:2:9: error: call of overloaded 'abs(uint64_t)' is ambiguous", says: NVMEND_MEND=all}
    - {args: [-c, a.cpp], compiled: {k.o: 'nvcc -arch=sm_35 -c k.cu => -arch=sm_75 -c k.cu'}, output: *wide, changes: convert it to int}
    - {log: *unsigned, says: signed type}

# A variable that the clause does not list is shared, as a const one was. Any other that is left out may be a race.
- id: openmp-constant-not-listed
  tool: [nvcc, gcc]
  match: "error: '(?P<name>\\w+)' not specified in enclosing '(parallel|teams)'"
  when: {all-are-const: "'(?P<variable>\\w+)' not specified in enclosing"}
  tentative: true
  cause: an OpenMP region with default(none) uses {name}; before GCC 9, a const variable did not have to be listed
  remedy: [{edit-source: {find: 'default ( [[ none ]] )', put: shared, where: file}}]
  grade: safe
  cure: list {name} in shared( ), or take default(none) out
  examples:
    - args: [-c, k.cu]
      files: &region {k.cu: "const int n = f();\n#pragma omp parallel for default(none)\nfor (int i = 0; i < n; ++i) {}"}
      output: &unlisted "k.cu:3:1: error: 'n' not specified in enclosing 'parallel'"
      edited: &all-shared "const int n = f();\n#pragma omp parallel for default(shared)\nfor (int i = 0; i < n; ++i) {}"
    - {tool: gcc, args: [-c, k.cu], files: *region, output: *unlisted, edited: *all-shared}
    - {args: [-c, k.cu], files: {k.cu: 'int n;'}, output: *unlisted, silent: true}
    - args: [-c, k.cu]
      files: *region
      output: "k.cu:3:1: error: 'n' not specified in enclosing 'parallel'\nk.cu:3:9: error: 'sum' not specified in enclosing 'parallel'"
      silent: true
