- area: CUB and Thrust
  background: >-
    CCCL 3, which came with CUDA 13, removed many small names from CUB and Thrust, and its last releases for CUDA 12
    removed a few. nvmend wraps one header of the library, and declares there the groups of old names that the file
    misses. So they follow the source's own settings, such as a wrapped namespace, and a project's own older CUB gets none.

- id: cub-name-removed
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: namespace "(\w+::)*cub(::[A-Z_]\w+)?" has no (tag )?member (class |named )?"(?P<name>\w+)"'
    - "error( C2039)?: '(?P<name>\\w+)':? (is not a member of|in namespace) '(\\w+::)*cub'"
    - "error: '(\\w+::)*cub::(?P<name>\\w+)' has not been declared"
    - "error: no (member|template|type) named '(?P<name>\\w+)' in namespace '(\\w+::)*cub'"
  when: {lookup: {shimmed-cccl: 'cub::{name}'}, not-below: '{toolkit} {gone_in}'}
  cause: &cub-removed it uses cub::{name}, removed from CCCL by CUDA {gone_in}
  remedy: &declare [{shadow-headers: cccl/wrappers}, {add-flags: '-DNVMEND_{part}'}]
  grade: safe
  changed: &declared declared what is missing, with its old meaning
  cure: &port
    - use {successor} instead, or build with an older CUDA
    - no successor is documented; write it out in the source, or build with an older CUDA
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: |
        k.cu(8): error: namespace "cub" has no member "Max"
        k.cu(9): error: namespace "at_cuda_detail::cub" has no member "LaneId"
      becomes: [-I/shims/wrappers, -c, k.cu, -DNVMEND_CUB_FUNCTORS, -DNVMEND_CUB_INTRINSICS]
    - {args: [-c, k.cu], toolkit: '13.0', output: 'k.cu(8): error: namespace "cub" has no member "Maxx"', silent: true}
    - {log: 'k.cu(98): error: namespace "cub" has no member "Max"', says: CUDA 13}

- id: thrust-name-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: &not-in-thrust
    - 'error: namespace "(\w+::)*thrust(::[A-Z_]\w+)?" has no (tag )?member (class |named )?"(?P<name>\w+)"'
    - "error( C2039)?: '(?P<name>\\w+)':? (is not a member of|in namespace) '(\\w+::)*thrust'"
    - "error: '(\\w+::)*thrust::(?P<name>\\w+)' has not been declared"
    - "error: no (member|template|type) named '(?P<name>\\w+)' in namespace '(\\w+::)*thrust'"
  when: {lookup: {shimmed-cccl: 'thrust::{name}'}, not-known: '{assumes}', not-below: '{toolkit} {gone_in}'}
  cause: &thrust-removed it uses thrust::{name}, removed from CCCL by CUDA {gone_in}
  remedy: *declare
  grade: safe
  changed: *declared
  cure: *port
  examples:
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:4:19: error: 'identity' is not a member of 'thrust'"
      becomes: [-I/shims/wrappers, -c, a.cpp, -DNVMEND_THRUST_FUNCTORS]
    - {log: "a.cpp:4:9: error: no member named 'not1' in namespace 'thrust'", says: not_fn}

# Thrust itself once knew these types, and now does not.
- id: thrust-type-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: *not-in-thrust
  when: {lookup: {shimmed-cccl: 'thrust::{name}'}, known: '{assumes}', not-below: '{toolkit} {gone_in}'}
  cause: *thrust-removed
  remedy: *declare
  grade: likely
  assumes: '{assumes}'
  changed: declared what is missing
  cure: *port
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: 'k.cu(3): error: namespace "thrust" has no member class "unary_function"'
      becomes: [-I/shims/wrappers, -c, k.cu, -DNVMEND_THRUST_FUNCTION_BASES]
    - {log: 'k.cu(3): error: namespace "thrust" has no member class "binary_function"', says: no base class}

- id: cccl-macro-removed
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: identifier "(?P<name>(CUB|THRUST)_\w+)" is undefined'
    - "error: '(?P<name>(CUB|THRUST)_\\w+)' (was not declared|does not name a type)"
    - "error: (use of undeclared identifier|unknown type name|there are no arguments to) '(?P<name>(CUB|THRUST)_\\w+)'"
  when: {lookup: {shimmed-cccl: '{name}'}, not-below: '{toolkit} {gone_in}'}
  cause: &macro-removed it uses {name}, removed from CCCL by CUDA {gone_in}
  remedy: *declare
  grade: safe
  changed: *declared
  cure: *port
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: 'k.cu(3): error: identifier "CUB_MAX" is undefined'
      becomes: [-I/shims/wrappers, -c, k.cu, -DNVMEND_CUB_MACROS]
    - {log: 'k.cu(3): error: identifier "CUB_MIN" is undefined', says: CUDA 13}

- id: cccl-header-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: "error( C1083)?: (Cannot open include file: )?'?(?P<header>(cub|thrust)/[\\w/.]+)'?(: No such file| file not found)"
  when:
    lookup: {shimmed-cccl-headers: '{header}'}
    not-toolkit-has: '{header}'
    toolkit-has: thrust/version.h
  cause: it includes <{header}>, removed from CCCL by CUDA {gone_in}
  remedy: [{shadow-headers: cccl/stand_ins}]
  grade: safe
  changed: supplied a header that declares the same
  cure:
    - port the code to <{successor}>, or build with an older CUDA
    - take out the include, or build with an older CUDA
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {/cuda/include/thrust/version.h: ''}
      output: 'k.cu:1:10: fatal error: cub/iterator/counting_input_iterator.cuh: No such file or directory'
      becomes: [-I/shims/stand_ins, -c, k.cu]
    - {log: 'k.cu:1:10: fatal error: thrust/optional.h: No such file or directory', says: cuda/std/optional}

# These messages do not name what is missing, or not its namespace; or the project has a newer CCCL than its toolkit.
- id: cub-name-implied
  tool: [nvcc, gcc]
  match: &nameless >-
    error: .*(is undefined|not declared|not been declared|undeclared identifier|no arguments to|has no (tag )?member|not a member of|no (member|template|type) named|does not name a|not a template|not a class|must be a class or namespace|qualified name is not allowed|type name is not allowed|expected (template-name|class.name|a type|an identifier)|unknown (type|template) name)
  when:
    source-line: '\b(?P<name>[A-Z]\w+)'
    lookup: {shimmed-cccl: 'cub::{name}'}
    source: '\bcub\b|#include +"\S+\.cuh'
  tentative: true
  cause: *cub-removed
  remedy: *declare
  grade: safe
  changed: *declared
  cure: *port
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'using namespace cub; Sum add;'}
      output: 'k.cu(1): error: identifier "Sum" is undefined'
      becomes: [-I/shims/wrappers, -c, k.cu, -DNVMEND_CUB_FUNCTORS]

- id: thrust-name-implied
  tool: [nvcc, gcc]
  match: *nameless
  when:
    source-line: '\b(std::\w+|(?P<name>[a-z]\w+))'
    lookup: {shimmed-cccl: 'thrust::{name}'}
    source: '\bthrust\b|#include +"\S+\.cuh'
  tentative: true
  cause: *thrust-removed
  remedy: *declare
  grade: likely
  assumes: ['{assumes}', "the name is meant to be Thrust's"]
  changed: declared what is missing
  cure: *port
  examples:
    - args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: 'struct Twice : thrust::unary_function<int, int> {};'}
      output: "a.cpp:1:38: error: expected template-name before '<' token"
      becomes: [-I/shims/wrappers, -c, a.cpp, -DNVMEND_THRUST_FUNCTION_BASES]

# A macro that stood for an attribute or a keyword leaves any kind of syntax error.
- id: cccl-macro-implied
  tool: [nvcc, gcc]
  match: 'error: '
  when: {source-line: '\b(?P<name>(CUB_|THRUST_|__thrust_)\w+)', lookup: {shimmed-cccl: '{name}'}, not-toolkit-below: '12.5'}
  tentative: true
  cause: *macro-removed
  remedy: *declare
  grade: safe
  changed: *declared
  cure: *port
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'struct CUB_ALIGN(16) Cell {};'}
      output: 'k.cu(1): error: expected an identifier'
      becomes: [-I/shims/wrappers, -c, k.cu, -DNVMEND_CUB_MACROS]

# Only a folder named for CUB is left out, since another may hold more of the project's headers.
- id: cub-bundled
  tool: [nvcc, gcc]
  match: &other-cub 'error.*The version of CUB in your include path is not compatible'
  when:
    flag: '^(-I|-isystem|--include-path|--system-include)[= ]?(?P<copy>([^,]*/)?cub[-_.\d]*/?)$'
    not-missing: '{copy}/cub/cub.cuh'
  cause: the project has its own CUB in {copy}, and the toolkit's Thrust works only with the toolkit's
  remedy: [{replace-flag: []}]
  grade: likely
  assumes: the project has not changed its copy, and shares no type of CUB with a file that still uses it
  cure: take {copy} off the include path
  examples:
    - args: [-Iext/cub, -Iext, -c, k.cu]
      files: {ext/cub/cub/cub.cuh: ''}
      output: &cub-version '/cuda/include/thrust/system/cuda/config.h:91:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust.'
      becomes: [-Iext, -c, k.cu]

- id: cub-bundled-elsewhere
  tool: [nvcc, gcc]
  match: *other-cub
  cause: another CUB than the toolkit's is on the include path, and the toolkit's Thrust works only with its own
  cure: take the project's copy of CUB off the include path, or rename its folder; THRUST_IGNORE_CUB_VERSION_CHECK mostly just moves the error
  examples:
    - {args: [-Iext, -c, k.cu], output: *cub-version, says: rename its folder}

- id: cub-allocator-debug-removed
  match: 'error: no instance of constructor "[\w:]*\bCachingDeviceAllocator" matches'
  followed-by: 'argument types are: \(.*bool, (const )?bool\)'
  when: {not-toolkit-below: '13.0'}
  cause: it passes a debug argument to cub::CachingDeviceAllocator, whose constructors no longer take one
  cure: leave the last argument out, or build with CUDA 12
  examples:
    - toolkit: '13.0'
      args: [-c, k.cu]
      output: |
        k.cu(2): error: no instance of constructor "cub::CachingDeviceAllocator::CachingDeviceAllocator" matches the argument list
                    argument types are: (bool, bool)
      says: debug argument

- id: cccl-inner-header-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: "error( C1083)?: (Cannot open include file: )?'?(?P<header>(cub|thrust)/([\\w/]+/)?(detail|agent|dispatch|specializations)/[\\w/.]+)'?(: No such file| file not found)"
  when: {not-lookup: {removed-names: '{header}'}, toolkit-has: thrust/version.h, not-toolkit-has: '{header}'}
  cause: it includes <{header}>, an inner header of Thrust or CUB that this toolkit's release does not have; those change without notice
  cure: use a release of the project that knows this toolkit, or the CUDA release that the project names
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/thrust/version.h: ''}
      output: &no-detail 'a.inl:24:10: fatal error: thrust/detail/numeric_traits.h: No such file or directory'
      says: inner header
    - {log: *no-detail, says: inner header}
