- area: The C++ standard
  background: >-
    Builds hard-code the standard of their day, while PyTorch, Thrust and CUB raise the one they need. nvcc has C++14
    from CUDA 9, C++17 from CUDA 11 and C++20 from CUDA 12, and takes only the spelling c++NN. Macros that silence a
    library's check only move the error. A standard that is too new falls to the newest that nvcc takes, and one that is
    too old rises no further than needed.

- id: std-misspelt
  match: &rejected "Value '.*' is not defined for option 'std'"
  when: {standard-fault: misspelt}
  in-probes: inherited
  cause: nvcc does not know the spelling {flag}
  remedy: [respell-standard]
  grade: safe
  cure: ['write {added}', 'spell it as in -std=c++17']
  in-logs:
    match: "Value '(?P<value>gnu\\+\\+\\w+|c\\+\\+\\d[a-z]|c\\d\\d|gnu\\d\\d)' is not defined for option 'std'"
    when: {}
    cause: nvcc does not know GCC's spelling -std={value}
    cure: spell it as in -std=c++17; in CMake, set CMAKE_CUDA_EXTENSIONS to OFF
  examples:
    - args: [-std=c++1z, -c, k.cu]
      output: "nvcc fatal   : Value 'c++1z' is not defined for option 'std'"
      becomes: [-std=c++17, -c, k.cu]
    - args: [-std=gnu++14, -c, k.cu]
      output: "nvcc fatal   : Value 'gnu++14' is not defined for option 'std'"
      becomes: [-std=c++14, -Xcompiler=-std=gnu++14, -c, k.cu]
    - log: |
        nvcc fatal   : Value 'gnu++17' is not defined for option 'std'
      says: '-std=c++17'

- id: std-too-new
  match: *rejected
  when: {standard-fault: too-new}
  in-probes: inherited
  cause: CUDA {toolkit} predates {flag}
  remedy: [respell-standard]
  grade: likely
  assumes: the source means the same in the older standard
  cure:
    - write {added} if the source needs no more, or else use a newer toolkit (CUDA 12 has C++20, and 13.3 C++23)
    - ask for an older standard, or use a newer toolkit (CUDA 12 has C++20, and 13.3 C++23)
  in-logs:
    match: "Value 'c\\+\\+(?P<standard>\\d\\d)' is not defined for option 'std'"
    when: {details: {standard-releases: '{standard}'}}
    cause:
      - nvcc has C++{standard} only from CUDA {since} on, so the nvcc that ran is too old
      - this nvcc does not have C++{standard}
    cure:
      - put CUDA {since} or newer first on PATH and in CUDA_HOME, and delete the build's cache
      - ask for an older standard for the CUDA files, or use a newer CUDA toolkit
  examples:
    - args: [-std=c++20, -c, k.cu]
      toolkit: '11.8'
      output: "nvcc fatal   : Value 'c++20' is not defined for option 'std'"
      becomes: [-std=c++17, -c, k.cu]
    - log: |
        nvcc fatal   : Value 'c++17' is not defined for option 'std'
      says: 'CUDA 11'

- id: std-library-needs-newer
  old-source: true
  match: &needs-newer
    - '(?i)(/include/(cccl/)?(?P<library>\w+)/.*)?(#error|static.assert).*(at least|requires?|needs?|minimum|only (supported|available) (with|in|for))\D{0,60}C\+\+ ?(20)?(?P<standard>11|14|17|20)'
    - '(?i)(/include/(cccl/)?(?P<library>\w+)/.*)?#error.*C\+\+ ?(?P<standard>11|14|17|20)\D{0,60}(required|needed|must be)'
    - '(?i)#error.*(-std=c\+\+|enable C\+\+)(?P<standard>11|14|17|20)'
  when: {standard-below: '{standard}'}
  cause: &header-needs
    - a header of {library} needs C++{standard}, and the build is {current_standard}
    - a header needs C++{standard}, and the build is {current_standard}
  remedy: [{set-standard: '{standard}'}]
  grade: likely
  assumes: &same-meaning the source means the same in the newer standard
  cure: &raise
    - &in-cmake write {cmake_standard} before the first target, in place of any other standard in the CMake files
    - use {added} for this file, and the same standard for the files that share its types
    - use -std=c++{standard}, with a toolkit that has it (CUDA 11 has C++17, CUDA 12 has C++20)
  in-logs:
    match:
      - '(?i)(#error|static.assert|C1189).*(at least|requires?|needs?|minimum)\D{0,60}C\+\+ ?(20)?(?P<standard>11|14|17|20)'
      - '(?i)(#error|C1189).*C\+\+ ?(?P<standard>11|14|17|20)\D{0,60}(required|needed|must be)'
      - '(?i)error: "?(You need C\+\+|C\+\+)(?P<standard>14|17|20) (to compile|or later compatible compiler)'
      - 'error: (Thrust|CUB|libcu\+\+) requires at least C\+\+ ?(?P<standard>\d\d)'
      - '#error This file requires compiler and library support for the ISO C\+\+ 20(?P<standard>\d\d)'
      - '#error.*C\+\+ versions less than C\+\+(?P<standard>\d\d) are not supported'
    cause: a header needs C++{standard}, and the build names an older standard; the compiler itself is usually fine
    cure: change the build's -std to -std=c++{standard}, for nvcc and for the .cpp files (in CMake, CMAKE_CUDA_STANDARD too)
  examples:
    - args: [-std=c++14, -c, k.cu]
      output: &thrust '/cuda/include/thrust/cpp_dialect.h:74:6: error: #error Thrust requires at least C++17. Define X to suppress this.'
      becomes: [-std=c++17, -c, k.cu]
    - {args: [-std=c++17, -Xcompiler, '-O2,-std=c++11', -c, k.cu], output: *thrust, becomes: [-std=c++17, -Xcompiler, '-O2,-std=c++17', -c, k.cu]}
    - {args: [-std=c++17, -c, k.cu], output: *thrust, silent: true}
    - log: |
        lib/config.h:7:2: error: #error You need C++17 for this library
      says: '-std=c++17'

- id: std-library-needs-newer-in-gcc
  tool: gcc
  match: *needs-newer
  when: {standard-below: '{standard}', flag: '^-std=(?P<dialect>c|gnu)\+\+'}
  cause: *header-needs
  remedy: [{set-standard: '{standard}'}]
  grade: likely
  assumes: *same-meaning
  cure:
    - *in-cmake
    - use -std={dialect}++{standard} for this file, and the same standard for the files that share its types
  examples:
    - {args: [-std=gnu++14, -c, a.cpp], output: *thrust, becomes: [-std=gnu++17, -c, a.cpp]}
    - {args: [-std=c++17, -c, a.cpp], output: *thrust, silent: true}

- id: std-name-needs-newer
  match: &any-error '\d\)?: error'
  when:
    source-line: '\bstd::(?P<name>\w+)'
    lookup: {std-names: '{name}'}
    standard-below: '{standard}'
  cause: it uses std::{name}, from C++{standard}, and the build is {current_standard}
  remedy: [{set-standard: '{standard}'}]
  grade: likely
  assumes: *same-meaning
  cure: *raise
  in-logs:
    match:
      - 'error: namespace "std(::__\w+)?" has no member (class )?"(?P<name>\w+)"'
      - "error( C2039)?: '(?P<name>\\w+)':? (in namespace 'std' does not name|is not a member of 'std')"
      - "error: 'std::(?P<name>\\w+)' has not been declared"
      - "error: no (member|type|template) named '(?P<name>\\w+)' in namespace 'std'"
    when: {lookup: {std-names: '{name}'}, at-least: '{standard} 14', also-says: '(?i:nvcc|cuda|torch)|\.cuh?\b|\): error:'}
    cause: it uses std::{name}, of C++{standard}; either the build names an older standard, or the file does not include <{header}>, or the host compiler is too old
    cure: pass -std=c++{standard} to nvcc and to the C++ compiler; if it is there already, include <{header}>
  examples:
    - args: [-std=c++17, -std=c++14, -c, k.cu]
      files: {k.cu: 'const std::optional<int> n;'}
      output: 'k.cu(1): error: qualified name is not allowed'
      becomes: [-std=c++17, -c, k.cu]
    - {log: 'k.cu(1): error: namespace "std" has no member "optional"', says: -std=c++17}

- id: std-overridden
  match: *any-error
  when: {standard-overridden: true}
  tentative: true
  cause: it needs the -std=c++{standard} that the build gives, but a later flag sets {current_standard}
  remedy: [{set-standard: '{standard}'}]
  grade: likely
  assumes: the later flag was not meant for this file
  cure: remove the flag that sets {current_standard}
  examples:
    - {args: [-std=c++20, -std=c++17, -c, k.cu], output: &syntax 'k.cu(1): error: expected a ";"', becomes: [-std=c++20, -c, k.cu]}
    - args: [-std=c++17, -c, k.cu]
      output: *syntax
      silent: true

# Newer syntax fails in many wordings, which mistakes share. Only a compile tells them apart.
- id: std-source-needs-newer
  match: *any-error
  when: {standard-below: '17', not-message: 'identifier "\w+" is undefined|was not declared'}
  tentative: true
  cause: it needs a newer C++ than {current_standard}
  remedy: [{set-standard: ['11', '14', '17']}]
  grade: likely
  assumes: *same-meaning
  cure: &raise-to
    - *in-cmake
    - use {added} for this file, and the same standard for the files that share its types
    - raise -std for this file
  examples:
    - {args: [-std=c++11, -c, k.cu], output: *syntax, becomes: [-std=c++14, -c, k.cu]}
    - {args: [-std=c++17, -c, k.cu], output: *syntax, silent: true}

- id: std-unqualified-needs-newer
  match: 'error: (identifier "(?P<name>\w+)" is undefined)'
  when: {lookup: {std-names: '{name}'}, standard-below: '{standard}'}
  tentative: true
  cause: it uses std::{name}, from C++{standard}, and the build is {current_standard}
  remedy: [{set-standard: '{standard}'}]
  grade: likely
  assumes: *same-meaning
  cure: *raise
  examples:
    - {args: [-c, k.cu], output: 'k.cu(1): error: identifier "span" is undefined', becomes: [-c, k.cu, -std=c++20]}
    - args: [-std=c++20, -c, k.cu]
      output: 'k.cu(1): error: identifier "span" is undefined'
      silent: true

- id: std-keyword-needs-newer
  match: 'identifier "(nullptr|constexpr|static_assert|decltype|noexcept|alignas|alignof|thread_local)" is undefined'
  when: {standard-below: '11'}
  cause: it uses a keyword of C++11, and the build is {current_standard}
  remedy: [{set-standard: '11'}]
  grade: likely
  assumes: *same-meaning
  cure: [*in-cmake, use -std=c++11 or newer]
  examples:
    - {args: [-std=c++03, -c, k.cu], output: 'k.cu(1): error: identifier "nullptr" is undefined', becomes: [-std=c++11, -c, k.cu]}

- id: std-source-needs-cxx20
  match: *any-error
  when:
    standard-below: '20'
    message-or-source: >-
      may not have class type|floating-point template parameter|only available with .-std=c\+\+2|\b(concept|requires([^ ]| \D|$)|consteval|constinit|char8_t|co_await|co_return|co_yield|using enum|explicit ?\()|<=>|\] *<(class|typename|int|auto)|[(,] *(const +)?auto\b|\.(contains|starts_with|ends_with)\(|operator *==.*= *default|__cplusplus|\bfor *\([^;]*;[^;]*:
  tentative: true
  cause: it needs C++20, and the build is {current_standard}
  remedy: [{set-standard: '20'}]
  grade: likely
  assumes: *same-meaning
  cure: *raise-to
  examples:
    - {args: [-c, k.cu], files: {k.cu: 'consteval int one();'}, output: *syntax, becomes: [-c, k.cu, -std=c++20]}
    - args: [-c, k.cu]
      files: {k.cu: 'int one()'}
      output: *syntax
      silent: true
    - {args: [-c, k.cu], output: 'k.cu:3:11: error: macro "min" requires 2 arguments, but only 1 given', silent: true}

- id: std-source-needs-older
  match:
    - "(does not allow|not allowed).*(dynamic exception specification|'register' storage)|dynamic exception specifications are not (allowed|permitted)"
    - '"(byte|data|size|clamp|gcd|lcm|any|optional|variant|sample|reduce)" is ambiguous'
    - 'the "register" storage class is not allowed'
    - &older-for-gcc "error: (ISO C\\+\\+17 does not allow|reference to '(byte|data|size|clamp|gcd|lcm|any|optional|variant|sample|reduce)' is ambiguous|.* is forbidden in C\\+\\+17|.*comparison object must be invocable as const)"
    - 'namespace "std" has no member "(auto_ptr|random_shuffle|bind1st|bind2nd|ptr_fun|mem_fun|unary_function|binary_function)"'
  when: {not-standard-below: '17'}
  tentative: true
  cause: it clashes with what C++17 removed or added, and the build names no standard
  remedy: [{set-standard: {down-to: '14'}}]
  grade: likely
  assumes: it was written for C++14 or older
  cure: add -std=c++14 for this file
  examples:
    - args: [-c, k.cu]
      output: 'k.cu:1:10: error: ISO C++17 does not allow dynamic exception specifications'
      becomes: [-c, k.cu, -std=c++14]
    - args: [-std=c++14, -c, k.cu]
      output: 'k.cu:1:10: error: ISO C++17 does not allow dynamic exception specifications'
      silent: true

- id: std-source-needs-older-in-gcc
  tool: gcc
  match: *older-for-gcc
  when: {not-flag: '^(--?std\b|-ansi$)'}
  tentative: true
  cause: it clashes with what C++17 removed or added, and the build names no standard
  remedy: [{set-standard: {down-to: 14}}]
  grade: likely
  assumes: it was written for C++14 or older
  cure: add -std=gnu++14 for this file
  examples:
    - {args: [-c, a.cpp], output: &byte "a.cpp:4:1: error: reference to 'byte' is ambiguous", becomes: [-c, a.cpp, -std=gnu++14]}
    - {args: [-std=c++17, -c, a.cpp], output: *byte, silent: true}
