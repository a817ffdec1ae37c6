- area: What the C library has dropped
  background: >-
    glibc removes obsolete headers and names from time to time, and has turned some constants into calls. Old sources
    often include such a header without using it.

- id: libc-header-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: "fatal error: '?(?P<header>sys/sysctl\\.h|xlocale\\.h|stropts\\.h)(: No such file|' file not found)"
  when: {lookup: {libc-removed-headers: '{header}'}}
  cause: it includes {header}, which glibc {gone_in} removed
  remedy: [{supply-headers: libc/removed}]
  grade: safe
  changed: supplied a stand-in for {header}, without the functions that are gone
  cure: '{advice}'
  examples:
    - {args: [-c, k.cu], output: &no-sysctl 'k.cu:3:10: fatal error: sys/sysctl.h: No such file or directory', becomes: [-c, k.cu, -I/shims/removed]}
    - {tool: gcc, args: [-c, a.c], output: 'a.c:3:10: fatal error: xlocale.h: No such file or directory', becomes: [-c, a.c, -I/shims/removed]}
    - {log: *no-sysctl, says: glibc 2.32}

- table: libc-removed-headers
  rows:
    - {names: sys/sysctl.h, gone-in: '2.32', advice: include it only on macOS and BSD}
    - {names: xlocale.h, gone-in: '2.26', advice: include locale.h instead}
    - {names: stropts.h, gone-in: '2.30', advice: 'take the include out; ioctl is in sys/ioctl.h'}

- id: libc-name-removed
  tool: [nvcc, gcc]
  match:
    - 'error: identifier "(?P<name>gets|HUGE|pow10[fl]?)" is undefined'
    - "error: (use of undeclared identifier )?'(?P<name>gets|HUGE|pow10[fl]?)'( was not declared| undeclared|$)"
  when: {lookup: {libc-removed-names: '{name}'}, source-line: '\bHUGE\b|\b(gets|pow10[fl]?) *\('}
  tentative: true
  cause: it uses {name}, which the C library no longer declares
  remedy: [{force-code: '{code}'}]
  grade: safe
  changed: declared {name} as it was
  cure: use {successor} instead
  examples:
    - args: [-c, k.cu]
      files: &huge {k.cu: 'float least = HUGE;'}
      output: 'k.cu(1): error: identifier "HUGE" is undefined'
      becomes: [-c, k.cu, -include=/shims/forced.h]
    - {tool: gcc, args: [-c, k.cu], files: *huge, output: "k.cu:1:15: error: 'HUGE' was not declared in this scope", becomes: [-c, k.cu, -include, /shims/forced.h]}
    - {args: [-c, k.cu], files: {k.cu: 'int n = gets;'}, output: 'k.cu(1): error: identifier "gets" is undefined', silent: true}

- table: libc-removed-names
  rows:
    - {names: gets, successor: fgets, code: 'extern "C" char* gets(char*);'}
    - {names: HUGE, successor: FLT_MAX, code: '#define HUGE 3.40282347e+38F'}
    - {names: pow10, successor: exp10, code: '#define pow10(x) exp10((double)(x))'}
    - {names: pow10f, successor: exp10f, code: '#define pow10f(x) exp10f(x)'}
    - {names: pow10l, successor: exp10l, code: '#define pow10l(x) exp10l(x)'}

- id: libc-message-table-undeclared
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: identifier "(?P<name>_?sys_(errlist|nerr|siglist))" is undefined'
    - "error: (use of undeclared identifier )?'(?P<name>_?sys_(errlist|nerr|siglist))'( was not declared| undeclared|$)"
  cause: &no-table it uses {name}, which glibc 2.32 removed
  remedy: [{force-shim: libc/message_tables.h}]
  grade: safe
  changed: declared {name} as it was
  cure: &use-strerror call strerror for an error's text, and strsignal for a signal's
  examples:
    - {args: [-c, k.cu], output: &no-errlist 'k.cu(1): error: identifier "sys_errlist" is undefined', becomes: [-c, k.cu, -include=/shims/message_tables.h]}
    - {tool: gcc, args: [-c, a.c], output: "a.c:1:9: error: 'sys_nerr' undeclared (first use in this function)", becomes: [-c, a.c, -include, /shims/message_tables.h]}
    - {log: *no-errlist, says: strerror}

- id: libc-message-table-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: "undefined (reference to .|symbol: )(?P<name>_?sys_(errlist|nerr|siglist))('|$)"
  cause: *no-table
  remedy: [{link-shim: libc/message_tables.c}]
  grade: safe
  changed: added a small source to the link, which fills {name} when the program starts
  cure: *use-strerror
  examples:
    - {args: [a.o], output: &no-nerr "a.c:(.text+0x5): undefined reference to `sys_nerr'", becomes: [/shims/message_tables.c, a.o]}
    - {tool: gcc, args: [a.o], output: *no-nerr, becomes: [/shims/message_tables.c, a.o]}
    - {log: *no-nerr, says: strerror}

# C calls it with no declaration, so only the link notices.
- id: libc-yield-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: "undefined (reference to .|symbol: )pthread_yield('|$)"
  # Then it is an older glibc, and the link lacks -pthread.
  when: {not-also-says: 'undefined (reference to .|symbol: )pthread_(create|join)\b'}
  cause: it calls pthread_yield, which glibc 2.34 removed
  remedy: [{link-shim: libc/yield.c}]
  grade: safe
  changed: added a small source to the link, in which pthread_yield calls sched_yield
  cure: call sched_yield
  examples:
    - {args: [a.o], output: &no-yield "a.c:(.text+0x5): undefined reference to `pthread_yield'", becomes: [/shims/yield.c, a.o]}
    - {tool: gcc, args: [a.o], output: *no-yield, becomes: [/shims/yield.c, a.o]}
    - {log: *no-yield, says: sched_yield}
    - {args: [a.o], output: "a.c:(.text+0x1): undefined reference to `pthread_join'\na.c:(.text+0x5): undefined reference to `pthread_yield'", silent: true}

# Catch2 before 2.13.5 and doctest before 2.4.6 have such an array.
- id: libc-stack-size-not-constant
  tool: [nvcc, gcc]
  match:
    - "error: (call to non-.constexpr. function .long int sysconf|size of array .* is not an integral constant|array bound is not an integer constant|storage size of .* isn.t constant|variably modified .* at file scope)"
    - 'error: (expression must have a constant value|function call must have a constant value|a variable length array cannot have static storage|variable length array declaration)'
  when: {project-text: '\b(MIN)?SIGSTKSZ\b'}
  tentative: true
  cause: it needs SIGSTKSZ or MINSIGSTKSZ as a constant, and glibc 2.34 made each a call
  remedy: [{shadow-headers: libc/constant_stack}]
  grade: safe
  changed: kept the constants of older glibc
  cure: give the signal stack a size of your own; if the code is Catch2's or doctest's, use a newer release of it
  examples:
    - args: [-c, k.cu]
      files: &stack {k.cu: 'static char stack[SIGSTKSZ];'}
      output: &no-constant 'k.cu(1): error: expression must have a constant value'
      becomes: [-I/shims/constant_stack, -c, k.cu]
    - tool: gcc
      args: [-c, k.cu]
      files: *stack
      output: "k.cu:1:13: error: size of array 'stack' is not an integral constant-expression"
      becomes: [-I/shims/constant_stack, -c, k.cu]
    - {args: [-c, k.cu], files: {k.cu: 'static char stack[n];'}, output: *no-constant, silent: true}

- id: libc-function-not-in-std
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: namespace "std" has no member "(?P<name>\w+f)"'
    - "error: '(?P<name>\\w+f)' is not a member of 'std'"
    - "error: no member named '(?P<name>\\w+f)' in namespace 'std'"
  when: {lookup: {float-functions: '{name}'}}
  cause: it calls std::{name}, which GCC's library has only since release 14
  remedy: [{force-code: "#include <cmath>\nnamespace std { using ::{name}; }"}]
  grade: safe
  changed: brought the C library's {name} into std
  cure: write {name} without std::, and include math.h
  examples:
    - {args: [-c, k.cu], output: &no-powf 'k.cu(5): error: namespace "std" has no member "powf"', becomes: [-c, k.cu, -include=/shims/forced.h]}
    - {tool: gcc, args: [-c, a.cpp], output: "a.cpp:5:8: error: 'sqrtf' is not a member of 'std'; did you mean 'sqrt'?", becomes: [-c, a.cpp, -include, /shims/forced.h]}
    - {log: *no-powf, says: 'without std::'}

- table: float-functions
  rows:
    - names: >-
        acosf asinf atanf atan2f ceilf cosf coshf expf fabsf floorf fmodf frexpf ldexpf logf log10f modff powf sinf sinhf
        sqrtf tanf tanhf
