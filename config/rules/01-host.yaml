- area: The host compiler
  background: >-
    nvcc has the host compiler preprocess a source, and then reads the result, standard library and all, with a front
    end of its own. That front end knows only the compilers that were out when the toolkit was released, so each toolkit
    checks the compiler's version. Editing that check, or the system's headers, trades one clear error for many obscure
    ones. An older compiler beside the default one is the dependable fix.

# These rules come first: after a swap of compilers, the other findings of that attempt no longer hold.

- id: host-too-new
  match:
    - 'host_config\.h.*unsupported GNU version! gcc versions later than (?P<limit>[\d.]*\d)'
    - 'host_config\.h.*unsupported clang version! clang version must be less than (?P<clang_limit>\d+)'
    - 'host_config\.h.*unsupported (GNU|clang) version'
  in-probes: always
  cause:
    - CUDA {toolkit} takes GCC {limit} at most, and the host compiler is {host}
    - CUDA {toolkit} takes only a Clang older than {clang_limit}, and the host compiler is {host}
    - CUDA {toolkit} does not take the host compiler, {host_name}
  remedy: [use-spare-compiler]
  grade: safe
  lasting-cure: pass {added} to nvcc; with CMake, name that compiler in CUDAHOSTCXX
  otherwise:
    - remedy: [{add-flags: -allow-unsupported-compiler}]
      grade: likely
      assumes: nvcc reads the headers of {host} rightly, though NVIDIA has not tested that
  cure:
    - >-
      install GCC {limit} or older beside it (the package g++-{limit}, or gxx={limit} from conda-forge), which
      nvmend then finds; or use a newer CUDA toolkit
    - install a host compiler that CUDA {toolkit} takes, or use a newer toolkit
  in-logs:
    match:
      - '#?error.* unsupported GNU version! gcc versions later than (?P<limit>\d+(\.\d)?)'
      - '#?error.* unsupported GNU version! gcc \d'
      - '#?error.* unsupported (?P<clang>clang) version! .*less than (?P<clang_limit>\d+)'
      - '#?error.* unsupported clang version'
      - 'No supported gcc/g\+\+ host compiler found|The version .* of the host compiler \(.[^Ac].* is not supported'
    cause:
      - the host compiler is too new for this CUDA toolkit, which takes GCC {limit} at most
      - the host compiler is too new for this CUDA toolkit, which takes only a Clang older than {clang_limit}
      - the host compiler is probably too new for this CUDA toolkit
    cure:
      - >-
        install g++-{limit} (`nvmend doctor --fix` needs no root; apt has only a few versions), and pass -ccbin g++-{limit}
        (in CMake, CUDAHOSTCXX); or use a newer toolkit
      - &older-compiler install an older g++ and pass it with -ccbin (in CMake, CUDAHOSTCXX), or use a newer CUDA toolkit
  fetch: {what: compiler}
  examples:
    - args: [-c, k.cu]
      host: gcc-14
      spares: [gcc-9, gcc-11, gcc-15]
      output: &too-new |
        /cuda/include/crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!
      becomes: [-c, k.cu, -ccbin=/gcc-11/g++]
    - {args: [-c, k.cu], host: gcc-14, spares: [gcc-9], output: *too-new, becomes: [-c, k.cu, -ccbin=/gcc-9/g++, -std=c++17]}
    - {args: [-c, k.cu], host: gcc-14, output: *too-new, becomes: [-c, k.cu, -allow-unsupported-compiler]}
    - args: [-c, k.cu]
      output: 'k.cu:2:2: error: #error -- unsupported GNU version of our library!'
      silent: true
    - log: |
        host_config.h:119:2: error: #error -- unsupported GNU version! gcc versions later than 5 are not supported!
      says: 'g++-5'

- id: host-missing
  match:
    - 'Failed to preprocess host compiler properties'
    - "(cannot execute|error trying to exec) 'cc1plus'"
    - '(cc|\+\+|clang)[-\d.]*: (No such file or directory|(command )?not found|Permission denied)'
  when: {host-missing: true}
  in-probes: always
  cause: the host compiler {host_name} is not installed, or cannot compile C++
  remedy: [use-spare-compiler]
  grade: safe
  lasting-cure: pass {added} to nvcc in its place, or install it
  cure: install g++ (the package g++ or gcc-c++), of the same version as gcc, or name one with -ccbin
  in-logs:
    match:
      - "(cannot execute|error trying to exec) 'cc1plus'"
      - '^(\S*[/-])?(g?cc|[gc]\+\+|clang(\+\+)?)[-\d.]*: No such file or directory'
    cause: the host compiler that nvcc runs is not installed, or is a gcc without the g++ of the same version
    cure: install g++ in the same version as gcc (apt install g++, dnf install gcc-c++), or name a complete one with -ccbin; remove a -ccbin that leads nowhere
  examples:
    - args: [-ccbin, g++-8, -c, k.cu]
      output: &missing |
        g++-8: No such file or directory
        nvcc fatal   : Failed to preprocess host compiler properties.
      becomes: [-ccbin=/gcc-12/g++, -c, k.cu]
    - {args: [-ccbin, aarch64-linux-gnu-g++, -c, k.cu], processor: x86_64, output: *missing, says: aarch64-linux-gnu-g++ is not installed}
    - log: |
        gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory
      says: 'g++'

- id: host-lacks-header
  match: "fatal error: '?(?P<header>\\w+)(: No such file|' file not found)"
  when: {lookup: {std-headers: '{header}'}, host-below: '{gcc}'}
  cause: it includes <{header}>, which came with GCC {gcc}, and the host compiler is {host}
  remedy: [{use-spare-compiler: newer}]
  grade: safe
  lasting-cure: &use-newer pass {added} to nvcc, and build the rest of the program with that compiler too
  cure: install GCC {gcc} or newer, in a version that CUDA {toolkit} takes
  in-logs:
    cause: the source includes <{header}>, which came with GCC {gcc}, so the host compiler is probably older
    cure: install GCC {gcc} or newer, in a version that the CUDA toolkit takes, and pass it with -ccbin and in CXX
  fetch: {what: compiler, newer: 'true'}
  examples:
    - args: [-std=c++17, -c, k.cu]
      host: gcc-7
      spares: [gcc-11]
      output: 'k.cu:1:10: fatal error: filesystem: No such file or directory'
      becomes: [-std=c++17, -c, k.cu, -ccbin=/gcc-11/g++, '-Xcompiler=-Wa\,--defsym\,nvmend_newer_compiler=1']
    - log: |
        a.cu:1:10: fatal error: filesystem: No such file or directory
      says: 'GCC 8'

- id: host-below-project
  tool: log
  match: "(?i)error.*(need|requires?) GCC (?P<gcc>\\d+)[\\d.]* or (later|newer|higher)|#error -- unsupported GNU version! gcc versions (earlier|older)"
  cause: ['the host compiler is too old for the project, which needs GCC {gcc}', the host compiler is too old]
  cure: install a newer g++ that the CUDA toolkit takes, and export CC and CXX, or pass it with -ccbin
  examples:
    - {log: 'config.h:6:2: error: #error "You need GCC 9 or later."', says: GCC 9}

- id: host-too-old
  match: ': (fatal |catastrophic )?error'
  when:
    also-says: 'The -std=(?P<standard>c\+\+\d+) flag is not supported with the configured host compiler'
    source-line: '\b(concept|requires|consteval|constinit|char8_t|co_await|co_return|__cplusplus)\b|<=>|std::(span|ranges|bit_cast|numbers)'
  cause: &ignores-std nvcc ignores -std={standard}, since the host compiler, {host}, predates it
  remedy: [{use-spare-compiler: newer}]
  grade: safe
  lasting-cure: *use-newer
  cure: &install-newer install a newer g++ that CUDA {toolkit} takes
  fetch: {what: compiler, newer: 'true'}
  examples:
    - args: [-std=c++20, -c, k.cu]
      host: gcc-9
      spares: [gcc-7, gcc-11]
      files: {k.cu: 'template <class T> concept Any = true;'}
      output: &dropped-std |
        nvcc warning : The -std=c++20 flag is not supported with the configured host compiler. Flag will be ignored.
        k.cu(1): error: identifier "concept" is undefined
      becomes: [-std=c++20, -c, k.cu, -ccbin=/gcc-11/g++, '-Xcompiler=-Wa\,--defsym\,nvmend_newer_compiler=1']

- id: host-may-be-too-old
  match: 'The -std=(?P<standard>c\+\+\d+) flag is not supported with the configured host compiler'
  tentative: true
  cause: *ignores-std
  remedy: [{use-spare-compiler: newer}]
  grade: safe
  lasting-cure: *use-newer
  cure: *install-newer
  in-logs:
    when: {also-says: '\berror( #\S+)?: (#error|identifier|expected|namespace|.* (is not a member|does not name|was not declared))|#error|\): error'}
    cause: nvcc ignores -std={standard}, since the host compiler is too old for it
    cure: install a newer g++ that the CUDA toolkit takes, and pass it with -ccbin
  examples:
    - args: [-std=c++20, -c, k.cu]
      host: gcc-9
      spares: [gcc-11]
      output: *dropped-std
      becomes: [-std=c++20, -c, k.cu, -ccbin=/gcc-11/g++, '-Xcompiler=-Wa\,--defsym\,nvmend_newer_compiler=1']
    - log: |
        nvcc warning : The -std=c++20 flag is not supported with the configured host compiler. Flag will be ignored.
        k.cu(1): error: expected a ";"
      says: 'newer g++'
    - args: [-std=c++20, -c, k.cu]
      host: gcc-9
      output: 'k.cu(1): error: expected a ";"'
      silent: true
    - {log: "nvcc warning : The -std=c++17 flag is not supported with the configured host compiler. Flag will be ignored.\nk.cu:1:10: fatal error: mine.h: No such file or directory", silent: true}

- id: host-pairing-broken
  match: '(/c\+\+/|/bits/|/crt/|/cuda_\w+\.h|/usr/include/\w+\.h|/sysroot/)\S*[(:]\d+\S*: (catastrophic )?error'
  when: {not-also-says: 'exception specification is incompatible|#error', host-fails-test: here}
  in-probes: always
  cause: CUDA {toolkit} cannot read the standard headers that come with {host}
  remedy: [use-spare-compiler]
  grade: safe
  lasting-cure: pass {added} to nvcc; with CMake, name that compiler in CUDAHOSTCXX
  otherwise:
    - remedy: [use-spare-library]
      grade: safe
      lasting-cure: pass {added} to nvcc
  cure: &other-pairing install an older g++, which nvmend then finds, or use a newer CUDA toolkit
  in-logs:
    match:
      - '/c\+\+/\d\S*\(\d+\): error: (identifier "(__\w+|char8_t)" is undefined|expected (a "|an )|type name is not allowed|user-defined literal operator)'
      - '/c\+\+/\d\S*\(\d+\): error: (argument list for class template|pack ".*" does not have the same number|inline specifier allowed)'
      - '/c\+\+/\d\S*tuple:\d+:\d+: error: (mismatched argument pack lengths|wrong number of template arguments|body of constexpr)'
      - '/c\+\+/\d\S*basic_string\.tcc:\d+:\d+: error: cannot call member function'
      - '/c\+\+/\d\S*(chrono|shared_ptr_base\.h)\S*: (internal compiler error|error: .__to_address. was not)'
      - 'error: attribute "__malloc__" does not take arguments'
      - '(cuda_(fp|bf)\d+\.h(pp)?|math_functions\.h(pp)?)\(\d+\): error: more than one instance of overloaded function "(isinf|isnan)"'
      - '/usr/(include|lib)/\S+\(\d+\): error: identifier "__builtin_(dynamic_object_size|is_constant_evaluated|addressof|assoc_barrier|c23_va_start)"'
      - 'math_functions\.h(pp)?\(\d+\): error: cannot overload functions distinguished by return type'
    cause:
      - nvcc cannot read the standard headers of the host compiler, {host}, which is probably too new for it
      - nvcc cannot read the standard headers of the host compiler, which is probably too new for it
    when: {details: {host-limits: '{toolkit}'}}
    cure:
      - CUDA {toolkit} takes GCC {limit} at most; install that or an older g++ and pass it with -ccbin, or use a newer toolkit
      - *older-compiler
  fetch: {what: compiler}
  examples:
    - args: [-c, k.cu]
      host: gcc-11
      broken: [gcc-11]
      spares: [gcc-9]
      output: &in-header '/usr/include/c++/11/tuple(90): error: expected a ";"'
      becomes: [-c, k.cu, -ccbin=/gcc-9/g++, -std=c++17]
    - {args: [-c, k.cu], host: gcc-11, spares: [gcc-9], output: *in-header, silent: true}
    - log: |
        /usr/include/c++/8/type_traits(1061): error: identifier "__is_assignable" is undefined
      says: 'GCC 8'

# With no spare compiler, the rules below make a newer libstdc++ readable, one fault at a time.

- id: host-default-standard
  match: '/c\+\+/\S+\(\d+\): error'
  when: {not-standard-below: '20', host-fails-test: here}
  in-probes: always
  cause: CUDA {toolkit} cannot read the standard headers of {host} as {current_standard}
  remedy: [{set-standard: {down-to: '17'}}]
  grade: likely
  assumes: the source means the same in C++17
  cure: *other-pairing
  examples:
    - args: [-c, k.cu]
      host: gcc-16
      broken: [gcc-16]
      output: '/usr/include/c++/16/type_traits(50): error: identifier "char8_t" is undefined'
      becomes: [-c, k.cu, -std=c++17]

- id: host-standard-unstated
  match: '/c\+\+/\S+\(\d+\): error'
  when: {toolkit-below: '11.8', not-flag: '-std\b', not-standard-below: '17', host-fails-test: here}
  in-probes: always
  cause: &read-as-14 with no -std, {host} preprocesses as C++17, but CUDA {toolkit} reads the result as C++14
  remedy: [{add-flags: -std=c++17}]
  grade: safe
  cure: add -std=c++17 to nvcc's flags
  examples:
    - args: [-c, k.cu]
      toolkit: '11.2'
      host: gcc-11
      broken: [gcc-11]
      output: '/usr/include/c++/11/tuple(460): error: argument list for class template "std::tuple" is missing'
      becomes: [-c, k.cu, -std=c++17]

- id: host-clang-standard-unstated
  match: '/c\+\+/\S+\(\d+\): error'
  when: {toolkit-below: '12.2', flag: '^(-ccbin|--compiler-bindir).*clang', not-flag: '-std\b', not-standard-below: '17', host-fails-test: here}
  in-probes: always
  cause: *read-as-14
  remedy: [{add-flags: -std=c++17}]
  grade: safe
  cure: add -std=c++17 to nvcc's flags
  examples:
    - args: [-ccbin, /clang-21/g++, -c, k.cu]
      host: clang-21
      broken: [gcc-21]
      output: '/usr/include/c++/12/tuple(460): error: argument list for class template "std::tuple" is missing'
      becomes: [-ccbin, /clang-21/g++, -c, k.cu, -std=c++17]

- id: host-builtins
  match:
    - '/c\+\+/\S+\(\d+\): error: identifier "__(is_|has_|remove_|add_|decay|reference_|array_|type_pack|builtin_(operator|is_|toupper))\w*" is undefined'
    - '/c\+\+/\S+\(\d+\): error: (type name is not allowed|no instance of overloaded function "operator (new|delete)")'
  when: {host-fails-test: anywhere}
  in-probes: always
  cause: the standard headers of {host} use built-ins that CUDA {toolkit} lacks
  remedy: [{force-shim-first: host/older_builtins.h}]
  grade: safe
  changed: hid the newer built-ins, so that the headers use their portable code
  cure: *other-pairing
  examples:
    - args: [-c, k.cu]
      host: gcc-13
      broken: [gcc-13]
      output: '/usr/include/c++/13/type_traits(1417): error: identifier "__is_convertible" is undefined'
      becomes: [-c, k.cu, '-Xcompiler=-include,/shims/older_builtins.h']

- id: host-explicit-this
  match: '/c\+\+/\S+\(\d+\): error: identifier "__self" is undefined'
  when: {host-fails-test: anywhere}
  in-probes: always
  cause: the standard headers of {host} use `this` parameters, which CUDA {toolkit} lacks
  remedy: [{shadow-headers: host/no_explicit_this}]
  grade: safe
  changed: had the headers use their portable code for that
  cure: *other-pairing
  examples:
    - args: [-std=c++17, -c, k.cu]
      host: gcc-16
      broken: [gcc-16]
      output: '/usr/include/c++/16/functional(639): error: identifier "__self" is undefined'
      becomes: [-I/shims/no_explicit_this, -std=c++17, -c, k.cu]

- id: host-is-same
  match: '/c\+\+/\S+\(\d+\): error: identifier "__is_same" is undefined'
  in-probes: always
  cause: the standard headers of {host} use __is_same, which CUDA {toolkit} knows only as __is_same_as
  remedy: [{add-flags: -D__is_same=__is_same_as}]
  grade: safe
  cure: *other-pairing
  examples:
    - args: [-c, k.cu]
      output: '/usr/include/c++/11/type_traits(1406): error: identifier "__is_same" is undefined'
      becomes: [-c, k.cu, -D__is_same=__is_same_as]

- id: host-float-types
  match:
    - '"(_Float\d+x?|__bf16|__bfloat16_t|__builtin_\w+f(16|32|64|128)x?)" is undefined'
    - "'_Float\\d+x?' (does not name a type|was not declared)"
    - '(/c\+\+/|/bits/)\S+\(\d+\): error: (user-defined literal operator not found|invalid combination of type specifiers|extra text after expected end of number)'
  when: {in-system-header: true, host-fails-test: anywhere}
  in-probes: always
  cause: the headers of {host} use floating types, such as _Float32, that CUDA {toolkit} lacks
  remedy: [{force-shim-first: host/older_float_types.h}]
  grade: safe
  changed: hid those types from the standard library
  cure: *other-pairing
  in-logs:
    match:
      - 'identifier "(?P<type>_Float\d+x?|__float128|__bf16|__ieee128)" is undefined'
      - "error: '(?P<type>_Float\\d+x?)' (does not name a type|was not declared)"
      - 'floatn\S*\.h[(:]\d+\S*: error|error: (?P<type>__float128) is not supported'
    when: {not-message: 'intrin\.h'}
    cause:
      - the system's headers use {type}, which the host compiler has and this nvcc lacks
      - the system's headers use a floating type that the host compiler has and this nvcc lacks
    cure: use GCC 12 or older as the host compiler (-ccbin g++-12), or a newer CUDA toolkit (12.4 knows _Float32)
  examples:
    - args: [-c, k.cu]
      host: gcc-14
      broken: [gcc-14]
      output: '/usr/include/c++/14/cmath(900): error: identifier "_Float32" is undefined'
      becomes: [-c, k.cu, '-Xcompiler=-include,/shims/older_float_types.h']
    - log: |
        /usr/include/bits/mathcalls.h(101): error: identifier "_Float32" is undefined
      says: '_Float32'

- id: host-malloc-attribute
  match: 'error: attribute "__malloc__" does not take arguments'
  when: {in-system-header: true}
  in-probes: always
  cause: with {host}, the C library names deallocators in an attribute that CUDA {toolkit} cannot read
  remedy: [{force-shim-first: host/older_attributes.h}]
  grade: safe
  changed: left out that attribute, which serves only warnings
  cure: *other-pairing
  examples:
    - args: [-c, k.cu]
      output: '/usr/include/stdio.h(189): error: attribute "__malloc__" does not take arguments'
      becomes: [-c, k.cu, '-Xcompiler=-include,/shims/older_attributes.h']

- id: glibc-vector-types
  tool: log
  match: 'bits/math-vector\.h\(\d+\): error'
  cause: on ARM, glibc 2.38 and newer declare NEON and SVE vector types in <math.h>, which this nvcc lacks; the source is not at fault
  cure: use a newer CUDA toolkit (12.5 or later), or build in a container with an older glibc; another g++ does not help
  mended-by-run: true
  examples:
    - {log: '/usr/include/bits/math-vector.h(30): error: identifier "__Float32x4_t" is undefined', says: glibc}

- id: host-function-packs
  match: 'bits/std_function\.h\S*: error: parameter packs not expanded'
  in-probes: always
  cause: CUDA {toolkit} garbles std_function.h of {host}
  remedy: [use-spare-compiler]
  grade: safe
  lasting-cure: pass {added} to nvcc; with CMake, name that compiler in CUDAHOSTCXX
  otherwise:
    - remedy:
        - patch-header: {header: bits/std_function.h, find: 'noexcept\(_Handler<_Functor>::template _S_nothrow_init<_Functor>\(\)\)', put: ''}
      grade: safe
      changed: compiled with a copy of std_function.h that lacks the two noexcept clauses at fault
  cure: use GCC 10 or older, or CUDA 11.7 or newer
  in-logs:
    cause: nvcc before CUDA 11.7 garbles std_function.h of GCC 11, although its version check passes
    cure: install g++-10 and pass -ccbin g++-10 (in CMake, CUDAHOSTCXX), or use CUDA 11.7 or newer
  fetch: {what: compiler}
  examples:
    - args: [-c, k.cu]
      files: {/gcc-12/include/bits/std_function.h: 'noexcept(_Handler<_Functor>::template _S_nothrow_init<_Functor>())'}
      output: "/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':"
      becomes: [-I/shims, -c, k.cu]
    - log: |
        /usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':
      says: 'g++-10'
    - log: |
        lib/apply.hpp:18:47: error: parameter packs not expanded with '...':
      silent: true

- id: host-iterator-difference
  match: "bits/stl_iterator\\.h\\S*: error: ('__T\\d+' does not name a type|unknown type name '__T\\d+')"
  in-probes: always
  cause: CUDA {toolkit} garbles stl_iterator.h of {host}
  remedy:
    - patch-header: {header: bits/stl_iterator.h, find: '-> decltype\(__lhs\.base\(\) - __rhs\.base\(\)\)', put: '-> difference_type'}
  grade: safe
  changed: compiled with a copy of stl_iterator.h that names the type of a difference, as it does for C++98
  cure: *other-pairing
  in-logs:
    cause: this nvcc garbles stl_iterator.h of the host compiler, which is too new for it
    cure: *older-compiler
  examples:
    - args: [-c, k.cu]
      files: {/gcc-12/include/bits/stl_iterator.h: '-> decltype(__lhs.base() - __rhs.base())'}
      output: "/usr/include/c++/16/bits/stl_iterator.h:1336:32: error: '__T0' does not name a type [-Wtemplate-body]"
      becomes: [-I/shims, -c, k.cu]
    - {log: '/usr/include/c++/16/bits/stl_iterator.h:1336:32: error: ''__T0'' does not name a type', says: '-ccbin'}

- id: host-container-packs
  match: '/c\+\+/\S*/(stl_map|hashtable|hashtable_policy|stl_tree)\.h\S*: error: parameter packs not expanded'
  when: {host-fails-test: anywhere}
  in-probes: always
  cause: CUDA {toolkit} garbles the C++17 code in the containers of {host}
  remedy: [{set-standard: {down-to: '14'}}]
  grade: likely
  assumes: the source means the same in C++14
  cure: *other-pairing
  in-logs:
    cause: nvcc garbles the C++17 code in the host compiler's standard containers
    cure: *older-compiler
  examples:
    - args: [-c, k.cu]
      broken: [gcc-12]
      output: "/usr/include/c++/12/bits/stl_map.h:593:29: error: parameter packs not expanded with '...':"
      becomes: [-c, k.cu, -std=c++14]
    - log: |
        /usr/include/c++/12/bits/stl_map.h:593:29: error: parameter packs not expanded with '...':
      says: '-ccbin'

- id: host-link-mismatch
  match:
    - "undefined reference to .(std::|__cxa_|__gxx_|__isoc23_|__libc_single_threaded|operator (new|delete))"
    - 'can not be used when making a PIE object'
    - 'generated with LTO version'
  tentative: true
  cause: its objects were compiled by another GCC than {host}, which cannot link them
  remedy: [link-with-compiler-of-objects]
  grade: safe
  cure: ['pass {added} to nvcc when it links', link with the compiler that made the objects]
  examples:
    - args: [k.o, -o, k]
      host: gcc-7
      spares: [gcc-11]
      files: {k.o: 'GCC: (GNU) 11.1.0'}
      output: "k.cu:(.text+0x1): undefined reference to `std::__throw_bad_array_new_length()'"
      becomes: [k.o, -o, k, -ccbin=/gcc-11/g++, -Xcompiler=-static-libstdc++]
    - {args: [k.o], output: "k.cu:(.text+0x1): undefined reference to `mine()'", silent: true}

- id: library-needs-newer-runtime
  tool: [nvcc, gcc]
  match: '^(?P<library>.+): error: cannot be loaded without a newer libstdc\+\+'
  cause: '{library} holds code of a newer GCC than the one that links it, whose libstdc++ lacks what that code calls'
  remedy: [link-newer-cxx-library]
  grade: safe
  cure: compile and link with the same GCC
  in-logs:
    match: '(?P<library>[^\s:]+\.so[.\d]*): undefined symbol: (_ZN?K?St\d|_ZNK?St7__cxx11|__cxa_)'
    cause: '{library} calls a function that the loaded libstdc++ lacks; either a newer GCC compiled it, or it was linked without the C++ library'
    cure: compile and link with the same g++; in conda, install a libstdcxx-ng as new as that compiler
  examples:
    - args: [-shared, k.o]
      spares: [gcc-13]
      files: &newer {k.o: 'GCC: (GNU) 13.1.0', /gcc-13/libstdc++.a: ''}
      output: &unloadable 'a.out: error: cannot be loaded without a newer libstdc++: undefined symbol: _ZSt8to_charsPcS_DF128_'
      becomes: [-shared, k.o, /gcc-13/libstdc++.a]
    - {args: [-shared, k.o], tool: gcc, spares: [gcc-13], files: *newer, output: *unloadable, becomes: [-shared, k.o, /gcc-13/libstdc++.a]}
    - {log: 'ImportError: /env/ops.so: undefined symbol: _ZSt28__throw_bad_array_new_lengthv', says: newer GCC}
