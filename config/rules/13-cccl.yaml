- area: CUB and Thrust
  background: >-
    CCCL 3, which came with CUDA 13, removed many small names from CUB and Thrust, and its last releases for CUDA 12
    removed a few. nvmend wraps one header of the library, and declares there the groups of old names that the file
    misses. So they follow the source's own settings, such as a wrapped namespace, and a project's own older CUB gets none.
  old-source: true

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
        k.cu(9): error: namespace "wrapped::cub" has no member "LaneId"
      becomes: [-I/shims/wrappers, -c, k.cu, -DNVMEND_CUB_FUNCTORS, -DNVMEND_CUB_INTRINSICS]
    - {args: [-c, k.cu], toolkit: '13.0', output: 'k.cu(8): error: namespace "cub" has no member "Maxx"', silent: true}
    - {log: 'k.cu(8): error: namespace "cub" has no member "Max"', says: CUDA 13}
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:4:8: error: 'Sum' is not a member of 'cub'"
      becomes: [-I/shims/wrappers, -c, a.cpp, -DNVMEND_CUB_FUNCTORS]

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
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: 'k.cu(4): error: namespace "thrust" has no member "not1"'
      becomes: [-I/shims/wrappers, -c, k.cu, -DNVMEND_THRUST_FUNCTORS]

# Thrust itself once knew these types, and now does not.
- id: thrust-type-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: *not-in-thrust
  when: {lookup: {shimmed-cccl: 'thrust::{name}'}, known: '{assumes}', not-known: '{checked}', not-below: '{toolkit} {gone_in}'}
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
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:4:8: error: 'binary_function' in namespace 'thrust' does not name a template type"
      becomes: [-I/shims/wrappers, -c, a.cpp, -DNVMEND_THRUST_FUNCTION_BASES]

# A tuple once had ten elements, of which it ignored the null_type ones. Today's counts them, and is another type.
- id: thrust-null-type-removed
  tool: [nvcc, gcc]
  in-logs:
    match: *not-in-thrust
    when: {message: '\bnull_type\b'}
  match: &null-type-missing
    - 'error: (identifier |namespace .* has no member (class )?)"null_type"'
    - "error: '(\\w+::)*null_type' (is not a member|in namespace|was not declared|has not been declared|does not name)"
    - "error: (no (member|type) named|use of undeclared identifier|unknown type name) 'null_type'"
  when:
    not-toolkit-below: '13.0'
    project-text: '\bthrust\b'
    # Its size is asked for, or a padded tuple is compared, specialised on or taken as a parameter.
    not-project-text: &counts-on-padding >-
      (thrust::|[^:\w])tuple_size\b|(\bis_same(_v)?\s*<|\b(struct|class)\s+[\w:]+\s*<|\w\s*\()[^;{})]*\btuple\s*<[^;{}]*\bnull_type\b
  cause: it uses thrust::null_type, removed from CCCL by CUDA 13.0
  remedy: &declare-null-type [{shadow-headers: cccl/wrappers}, {add-flags: -DNVMEND_THRUST_NULL_TYPE}]
  grade: likely
  assumes: no code counts on a tuple ignoring its null_type elements; nvmend found no tuple_size, and no match on a padded tuple
  changed: declared what is missing
  cure: &no-padding use a tuple without it instead, or build with an older CUDA
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'thrust::null_type nothing;'}
      output: &no-null-type 'k.cu(1): error: namespace "thrust" has no member "null_type"'
      becomes: [-I/shims/wrappers, -c, k.cu, -DNVMEND_THRUST_NULL_TYPE]
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: 'using namespace thrust; null_type nothing;'}
      output: &no-null-type-in-gcc "a.cpp:1:25: error: 'null_type' does not name a type"
      becomes: [-I/shims/wrappers, -c, a.cpp, -DNVMEND_THRUST_NULL_TYPE]
    - {log: *no-null-type, says: a tuple without it}

- id: thrust-tuple-padding-removed
  tool: [nvcc, gcc]
  match: *null-type-missing
  when: {not-toolkit-below: '13.0', source: '\bthrust\b', project-text: *counts-on-padding}
  cause: it uses thrust::null_type, removed from CCCL by CUDA 13.0, and {file} may count on a tuple ignoring such elements
  remedy: *declare-null-type
  grade: all
  assumes: no code counts on a tuple ignoring its null_type elements
  changed: declared what is missing
  cure: *no-padding
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'int count = thrust::tuple_size<thrust::tuple<int, thrust::null_type>>::value;'}
      output: *no-null-type
      says: with NVMEND_MEND=all
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: 'using namespace thrust; template <> struct Width<tuple<int, null_type>> {};'}
      output: *no-null-type-in-gcc
      says: with NVMEND_MEND=all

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
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:4:8: error: 'CUB_MIN' was not declared in this scope"
      becomes: [-I/shims/wrappers, -c, a.cpp, -DNVMEND_CUB_MACROS]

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
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {/cuda/include/thrust/version.h: ''}
      output: 'a.cpp:1:10: fatal error: thrust/optional.h: No such file or directory'
      becomes: [-I/shims/stand_ins, -c, a.cpp]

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
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: 'using namespace cub; Sum add;'}
      output: "a.cpp:1:22: error: 'Sum' does not name a type"
      becomes: [-I/shims/wrappers, -c, a.cpp, -DNVMEND_CUB_FUNCTORS]
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'Sum add;'}
      output: 'k.cu(1): error: identifier "Sum" is undefined'
      silent: true

- id: thrust-name-implied
  tool: [nvcc, gcc]
  match: *nameless
  when:
    source-line: '\b(std::\w+|(?P<name>[a-z]\w+))'
    lookup: {shimmed-cccl: 'thrust::{name}'}
    not-known: '{checked}'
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
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: 'using namespace thrust; identity<int> same;'}
      output: "a.cpp:1:25: error: 'identity' does not name a type"
      becomes: [-I/shims/wrappers, -c, a.cpp, -DNVMEND_THRUST_FUNCTORS]
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'identity<int> same;'}
      output: 'k.cu(1): error: identity is not a template'
      silent: true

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
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: 'struct CUB_ALIGN(16) Cell {};'}
      output: "a.cpp:1:18: error: expected unqualified-id before numeric constant"
      becomes: [-I/shims/wrappers, -c, a.cpp, -DNVMEND_CUB_MACROS]
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'struct CUB_PADDED(16) Cell {};'}
      output: 'k.cu(1): error: expected an identifier'
      silent: true

# Only a folder named for CUB is left out, since another may hold more of the project's headers.
- id: cub-bundled
  tool: [nvcc, gcc]
  match: &other-cub 'error.*The version of CUB in your include path is not compatible'
  when:
    flag: '^(-I|-isystem|--include-path|--system-include)[= ]?(?P<copy>([^,]*/)?cub[-_.\d]*/?)$'
    not-missing: '{copy}/cub/cub.cuh'
    # The two CUBs differ in the names of their symbols, so a shared function fails to link. A shared variable would not.
    not-project-text: &shares-variable '(?m)^\s*extern\s+(const\s+)?(::)?(cub::\w+|CachingDeviceAllocator\b)[^;()]*;'
  cause: the project has its own CUB in {copy}, and the toolkit's Thrust works only with the toolkit's
  remedy: [{replace-flag: []}]
  grade: likely
  assumes: the project has not changed its copy of CUB
  cure: take {copy} off the include path
  in-logs:
    when: {}
    cause: another CUB than the toolkit's is on the include path, and the toolkit's Thrust works only with its own
    cure: take the project's copy of CUB off the include path
  examples:
    - args: [-Iext/cub, -Iext, -c, k.cu]
      files: {ext/cub/cub/cub.cuh: ''}
      output: &cub-version '/cuda/include/thrust/system/cuda/config.h:91:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust.'
      becomes: [-Iext, -c, k.cu]
    - {tool: gcc, args: [-Iext/cub, -c, a.cpp], files: {ext/cub/cub/cub.cuh: ''}, output: *cub-version, becomes: [-c, a.cpp]}
    - {log: 'config.h:91:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust.', says: 'off the include path'}

- id: cub-bundled-elsewhere
  tool: [nvcc, gcc]
  match: *other-cub
  cause: another CUB than the toolkit's is on the include path, and the toolkit's Thrust works only with its own
  remedy: [{prefer-toolkit-headers: cub}]
  only-when: {not-project-text: *shares-variable}
  grade: likely
  assumes: the project has not changed its copy of CUB
  cure: take the project's copy of CUB off the include path, or rename its folder; THRUST_IGNORE_CUB_VERSION_CHECK mostly just moves the error
  examples:
    - args: [-I/ext, -c, k.cu]
      files: {/ext/cub/cub.cuh: '', /cuda/include/cub/cub.cuh: ''}
      output: *cub-version
      changes: the toolkit's cub/
    - {args: [-Iext, -c, k.cu], output: *cub-version, says: rename its folder}
    - {tool: gcc, args: [-Iext, -c, a.cpp], output: *cub-version, says: rename its folder}
    - args: [-Iext/cub, -c, k.cu]
      files: {ext/cub/cub/cub.cuh: '', k.cu: 'extern cub::CachingDeviceAllocator pool;'}
      output: *cub-version
      says: rename its folder

- id: cub-debug-argument-removed
  match: 'error: no instance of (overloaded function|function template) "[\w:]*\bcub::(\w+::)?(?P<family>Device\w+)::(?P<name>\w+)" matches'
  followed-by: 'argument types are: \(.*, (const )?(__nv_)?bool\)'
  when: {not-toolkit-below: '13.0'}
  tentative: true
  cause: it passes debug_synchronous to cub::{family}::{name}; CUDA 12 ignored that argument, and CUDA 13 does not take it
  remedy: [{edit-source: {find: '{family} :: template? {name} <...>? ( ... [[ , /(?i)false|((is|cub|enable|[bgkm])_?)?debug(_?(sync\w*|mode|flag))?_?/ ]] )', put: '', where: file}}]
  grade: likely
  assumes: the program does not count on the call to wait for the GPU; the argument is false, or named for debugging
  cure: leave the last argument out
  examples:
    - toolkit: '13.0'
      args: [-c, k.cu]
      files: {k.cu: 'cub::DeviceScan::ExclusiveSum(t, bytes, in, out, n, 0, false);'}
      output: &debug-given |
        k.cu(1): error: no instance of overloaded function "cub::CUB_300001_SM_750::DeviceScan::ExclusiveSum" matches the argument list
                    argument types are: (void *, size_t, int *, int *, int, int, bool)
      edited: 'cub::DeviceScan::ExclusiveSum(t, bytes, in, out, n, 0);'
    - toolkit: '13.0'
      args: [-c, k.cu]
      files: {k.cu: 'cub::DeviceScan::ExclusiveSum(t, b, in, out, n, 0, debug); cub::DeviceScan::ExclusiveSum(t, b, in, out, n, debug_stream);'}
      output: *debug-given
      edited: 'cub::DeviceScan::ExclusiveSum(t, b, in, out, n, 0); cub::DeviceScan::ExclusiveSum(t, b, in, out, n, debug_stream);'
    - {toolkit: '12.4', args: [-c, k.cu], output: *debug-given, silent: true}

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
      output: &no-detail 'k.cu:2:10: fatal error: thrust/detail/old_helpers.h: No such file or directory'
      says: inner header
    - {log: *no-detail, says: inner header}
    - {tool: gcc, args: [-c, a.cpp], files: {/cuda/include/thrust/version.h: ''}, output: *no-detail, says: inner header}
