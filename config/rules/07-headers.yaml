# A missing header is included ahead of the source. If the project defines a macro that it reads, such as NDEBUG, the
# compiler gets a copy of the source with the #include after that definition; the same holds for a shim that includes
# such a header. If a function such as `link`, `index` or `time` is used without being called, no standard header is
# added to that file, since any might declare it. Inner headers of Thrust and CUB are only explained.
#
# CUDA 13 moved Thrust, CUB and libcu++ to include/cccl. nvmend adds that folder to a host compile that lacks it,
# corrects -I flags in both directions, and on CUDA 12 leads <cccl/cub/cub.cuh> to <cub/cub.cuh>.
#
# nvmend's own headers lie in folders named by their content. They are taken out of dependency files, so that make goes
# on if they are deleted.

- area: Headers
  background: >-
    Sources lean on headers that other headers happened to include, and newer libraries include less. Other headers have
    moved within the toolkit, or disagree with a newer C library. nvmend forces a header, or a corrected copy of one,
    into the file that needs it, and never edits an installed one.

- id: header-glibc-math
  match:
    - 'mathcalls\S*: error: exception specification is incompatible with that of previous function "(?P<name>(sin|cos)pif?|rsqrtf?)"'
    - "mathcalls\\S*: error: (declaration of '\\w+ |exception specification in declaration does not match).*(?P<name>(sin|cos)pif?|rsqrtf?)\\(.*"
  in-probes: always
  cause: glibc 2.41 and newer declare {name} noexcept, and CUDA {toolkit} does not
  remedy:
    - patch-header:
        header: crt/math_functions.h
        find: '(?m)^(extern .* {name}\((?:double|float) x\));'
        put: '\1 __THROW;'
        along-with: [cuda_runtime.h, crt/*]
  grade: safe
  changed: compiled with a copy of the toolkit's crt/math_functions.h that declares them as glibc does
  cure: use a toolkit that knows this glibc (CUDA 13.0 knows 2.41, and 13.2 knows 2.42)
  in-logs:
    match:
      - 'exception specification is incompatible with that of previous function "(?P<name>(sin|cos)pif?|rsqrtf?)"'
      - "error: .*(?P<name>(sin|cos)pif?|rsqrtf?)\\(.*different exception specifier"
    cause: glibc 2.41 and newer declare {name} noexcept, and this CUDA toolkit does not; another gcc does not help
    cure: use a toolkit that knows this glibc (CUDA 13.0 knows 2.41, and 13.2 knows 2.42), or build in a container with an older one
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/crt/math_functions.h: 'extern __device__ double cospi(double x);'}
      output: '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'
      becomes: [-I/shims, -c, k.cu]
    - log: |
        mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"
      says: 'glibc'

- id: header-intrinsics
  match: '/(?P<header>\w+intrin)\.h[(:]\d+\S*: error'
  when: {in-system-header: true, not-message: '#error|inlining failed|target specific option'}
  cause: CUDA {toolkit} cannot read the CPU intrinsics of {host} in {header}
  remedy: [{skip-header: '(?m)^# *ifndef +(?P<guard>_\w*INTRIN_H\w*)\s+# *define'}]
  grade: safe
  changed: left out those headers, of which the source uses nothing
  otherwise:
    - {remedy: [use-spare-compiler], grade: safe, lasting-cure: 'pass {added} to nvcc'}
  cure: keep <immintrin.h> out of .cu files, or use an older g++ or a newer toolkit
  in-logs:
    match: '[/\\](?P<header>\w+intrin\.h|arm_neon\.h|arm_sve\.h)\(\d+\): error|identifier "(__builtin_ia32_\w+|__(Int|Float|Uint)\d+x\d+_t)" is undefined'
    when: {not-also-says: 'bits/math-vector\.h'}
    cause: ["nvcc cannot read the host compiler's CPU intrinsics in {header}", nvcc cannot read the host compiler's CPU intrinsics]
    cure: keep SIMD headers such as <immintrin.h> out of .cu files, or use an older g++ (-ccbin) or a newer CUDA toolkit
  examples:
    - args: [-c, k.cu]
      files: {/usr/lib/gcc/include/amxtileintrin.h: "#ifndef _AMXTILEINTRIN_H_INCLUDED\n#define _AMXTILEINTRIN_H_INCLUDED"}
      output: '/usr/lib/gcc/include/amxtileintrin.h(42): error: identifier "__builtin_ia32_ldtilecfg" is undefined'
      becomes: [-c, k.cu, -D_AMXTILEINTRIN_H_INCLUDED]
    - log: |
        /usr/lib/gcc/x86_64-linux-gnu/9/include/avx512fintrin.h(9146): error: identifier "__builtin_ia32_rndscaless_round" is undefined
      says: 'intrinsics'

- id: header-linux-flexible-array
  tool: [nvcc, gcc]
  match: "/linux/(?P<header>\\w+)\\.h:\\d+:\\d+: error: flexible array member '(?P<type>\\w+)::\\w+' not at end of"
  when: {in-system-header: true}
  cause: it puts fields after a struct {type}, which newer Linux headers end with an array of no size, and C++ forbids that
  remedy: [{patch-header: {header: 'linux/{header}.h', find: '(\w)\[\];', put: '\1[0];'}}]
  grade: safe
  changed: compiled with a copy of linux/{header}.h in which such arrays have size 0, as they used to; the layout is the same
  cure: put the {type} and what follows it in one buffer, or in a union with an array of bytes
  in-logs: true
  examples:
    - args: [-c, a.cpp]
      files: {/cuda/include/linux/fiemap.h: 'struct fiemap_extent fm_extents[];'}
      output: "/cuda/include/linux/fiemap.h:37:23: error: flexible array member 'fiemap::fm_extents' not at end of 'struct Query'"
      becomes: [-I/shims, -c, a.cpp]
    - tool: gcc
      args: [-c, a.cpp]
      files: {/cuda/include/linux/fiemap.h: 'struct fiemap_extent fm_extents[];'}
      output: "/cuda/include/linux/fiemap.h:37:23: error: flexible array member 'fiemap::fm_extents' not at end of 'struct Query'"
      becomes: [-I/shims, -c, a.cpp]
    - {log: '/usr/include/linux/fiemap.h:37:23: error: flexible array member ''fiemap::fm_extents'' not at end of ''struct Query''', says: 'one buffer'}

- id: header-nvtx-moved
  old-source: true
  tool: [nvcc, gcc]
  match: "fatal error: '?(?P<header>nvToolsExt\\w*\\.h)(: No such file|' file not found)"
  when: {toolkit-has: 'nvtx3/{header}'}
  cause: CUDA {toolkit} has {header} only in nvtx3/
  remedy: [{add-flags: '-I{folder}/nvtx3'}]
  grade: safe
  cure: include <nvtx3/{header}>, which needs no library
  in-logs:
    match:
      - "(?P<header>nvToolsExt\\w*\\.h)'?(: No such file|' file not found| file not found)"
      - '^CUDA::nvToolsExt|links to.*CUDA::nvToolsExt|Failed to find nvToolsExt|cannot find -lnvToolsExt|nvToolsExt\w*-NOTFOUND'
    when: {not-message: 'error: .?nvtx3/'}
    cause: the build does not find NVTX 2; either the toolkit is CUDA 12.9 or newer, where that was removed, or it is not installed or not on the search path
    cure: from CUDA 12.9 on, include <nvtx3/nvToolsExt.h>, which needs no library (in CMake, link CUDA::nvtx3); before, install cuda-nvtx, and name the toolkit's folders with -I and -L
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/nvtx3/nvToolsExt.h: ''}
      output: 'k.cu:1:10: fatal error: nvToolsExt.h: No such file or directory'
      becomes: [-c, k.cu, -I/cuda/include/nvtx3]
    - log: |
        a.cpp:48:10: fatal error: nvToolsExt.h: No such file or directory
      says: 'nvtx3'
    - tool: gcc
      args: [-c, a.cpp]
      files: {/cuda/include/nvtx3/nvToolsExt.h: ''}
      output: 'a.cpp:1:10: fatal error: nvToolsExt.h: No such file or directory'
      becomes: [-c, a.cpp, -I/cuda/include/nvtx3]

- id: header-cccl-moved
  old-source: true
  tool: [nvcc, gcc]
  match: "fatal error: .*(No such file|file not found)"
  when: {moved-include: cccl}
  cause: '{flag} leads nowhere: since CUDA 13, Thrust, CUB and libcu++ are in include/cccl, and before that in include'
  remedy: [{replace-flag: '{meant}'}]
  grade: safe
  cure: write {meant}, or include such headers as <cub/...> and <thrust/...>, which needs no flag
  in-logs:
    match: 'fatal error: (?P<header>(cub|version|util_\w+|(block|warp|device|thread|iterator)/\w+)\.cuh): No such file'
    when: {also-says: '(-I|-isystem) ?\S*cuda\S*/include/cub\b', not-below: '{toolkit} 13'}
    cause: the build looks for {header} in the toolkit's include/cub, which CUDA 13 has moved to include/cccl/cub
    cure: correct that -I, or include such headers as <cub/...>, which needs no flag
  examples:
    - args: [-I/cuda/include/cub, -c, k.cu]
      files: {/cuda/include/cccl/cub/version.cuh: ''}
      output: 'k.cu:1:10: fatal error: version.cuh: No such file or directory'
      becomes: [-I/cuda/include/cccl/cub, -c, k.cu]
    - tool: gcc
      args: [-I/cuda/include/cccl/cub, -c, a.cpp]
      files: {/cuda/include/cub/version.cuh: ''}
      output: 'a.cpp:1:10: fatal error: version.cuh: No such file or directory'
      becomes: [-I/cuda/include/cub, -c, a.cpp]
    - {log: "nvcc -I/opt/cuda/include/cub -c k.cu\nk.cu:1:10: fatal error: cub.cuh: No such file or directory", says: cccl}

- id: header-cccl-folder-named
  tool: [nvcc, gcc]
  match:
    - "fatal error: '?cccl/[\\w/.]+(: No such file|' file not found)"
    # The compiler has found the folder of a CUDA 13 that is installed beside this toolkit.
    - '^\S*/include/cccl/\S+ (fatal )?error'
  when:
    project-text: '#\s*include\s*[<"]cccl/(?P<header>[\w/.]+)'
    toolkit-has: '{header}'
    not-toolkit-has: 'cccl/{header}'
  cause: it includes <cccl/{header}>, and CUDA {toolkit} has no folder cccl, which came with CUDA 13
  remedy: [{forward-headers: cccl}]
  grade: safe
  changed: led the includes from cccl/ to the toolkit's headers
  cure: include <{header}>, which every toolkit finds
  in-logs:
    match: "fatal error: '?cccl/(?P<header>[\\w/.]+)(: No such file|' file not found)"
    when: {}
    cause: it includes <cccl/{header}>, and only CUDA 13 and newer have a folder cccl
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/cub/cub.cuh: '', k.cu: &names-cccl '#include <cccl/cub/cub.cuh>'}
      output: &no-cccl 'k.cu:1:10: fatal error: cccl/cub/cub.cuh: No such file or directory'
      becomes: [-c, k.cu, -I/shims]
    - {tool: gcc, args: [-c, a.cpp], files: {/cuda/include/cub/cub.cuh: '', a.cpp: *names-cccl}, output: *no-cccl, becomes: [-c, a.cpp, -I/shims]}
    - {args: [-c, k.cu], output: *no-cccl, silent: true}
    - {log: 'k.cu:1:10: fatal error: cccl/thrust/sort.h: No such file or directory', says: '<thrust/sort.h>'}

- id: header-merged
  old-source: true
  tool: [nvcc, gcc]
  in-logs: true
  match: "fatal error: '?(?P<header>\\w+\\.h(pp)?)(: No such file|' file not found)"
  when: {lookup: {merged-headers: '{header}'}, toolkit-has: cuda_runtime.h}
  cause: it includes {header}, an inner header of old toolkits, whose contents now come with cuda_runtime.h
  remedy: [{shadow-headers: runtime/merged}]
  grade: safe
  changed: supplied a stand-in for that header
  cure: include cuda_runtime.h instead; if the include is Eigen's, use Eigen 3.3.5 or newer
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/cuda_runtime.h: ''}
      output: &no-math 'lib/core.h:4:10: fatal error: math_functions.hpp: No such file or directory'
      becomes: [-I/shims/merged, -c, k.cu]
    - {log: *no-math, says: cuda_runtime.h}
    - tool: gcc
      args: [-c, a.cpp]
      files: {/cuda/include/cuda_runtime.h: ''}
      output: *no-math
      becomes: [-I/shims/merged, -c, a.cpp]

- id: header-version-macro
  old-source: true
  in-logs: true
  match: 'error.*__CUDACC_VER__ is no longer supported'
  cause: it tests __CUDACC_VER__, as old releases of Eigen and Boost do, and since CUDA 9 that macro is not a number
  remedy:
    - force-code: |
        #undef __CUDACC_VER__
        #define __CUDACC_VER__ (__CUDACC_VER_MAJOR__ * 10000 + __CUDACC_VER_MINOR__ * 100 + __CUDACC_VER_BUILD__)
  grade: safe
  changed: made __CUDACC_VER__ this toolkit's version, in the old form
  cure: test __CUDACC_VER_MAJOR__ and __CUDACC_VER_MINOR__ instead, or update the library that uses it
  examples:
    - args: [-c, k.cu]
      output: &no-version 'common_functions.h:74:24: error: token ""__CUDACC_VER__ is no longer supported."" is not valid in preprocessor expressions'
      becomes: [-c, k.cu, -include=/shims/forced.h]
    - {log: *no-version, says: __CUDACC_VER_MAJOR__}

- id: header-both-cublas
  old-source: true
  tool: [nvcc, gcc]
  in-logs: true
  match: 'cublas_v2\.h\S*: (fatal )?error.*include both cublas\.h and cublas_v2\.h'
  cause: it includes cublas.h and then cublas_v2.h, which older toolkits allowed
  remedy: [{patch-header: {header: cublas_v2.h, find: '(?m)^#error .*include both.*$', put: ''}}]
  grade: safe
  changed: compiled with a copy of cublas_v2.h that allows it; as before, a name that both have means the function of cublas_v2.h
  cure: include only cublas_v2.h, or only cublas.h if the calls take no handle
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/cublas_v2.h: '#error "do not include both"'}
      output: &both-cublas '/cuda/include/cublas_v2.h:59:2: error: #error "It is an error to include both cublas.h and cublas_v2.h"'
      becomes: [-I/shims, -c, k.cu]
    - {log: *both-cublas, says: only cublas_v2.h}
    - tool: gcc
      args: [-c, a.cpp]
      files: {/cuda/include/cublas_v2.h: '#error "do not include both"'}
      output: *both-cublas
      becomes: [-I/shims, -c, a.cpp]

- id: header-std-missing
  tool: [nvcc, gcc]
  match:
    - 'error: namespace "std(::__\w+)?" has no member (class )?"(?P<name>\w+)"'
    - "error: '(?P<name>\\w+)' (in namespace 'std' does not name|is not a member of 'std')"
    - "error: 'std::(?P<name>\\w+)' has not been declared"
    - "error: no (member|type|template) named '(?P<name>\\w+)' in namespace 'std'"
  # An error inside the standard library follows from another: it includes what it needs.
  when:
    lookup: {std-names: '{name}'}
    not-standard-below: '{standard}'
    not-source: 'part of the GNU ISO C\+\+ Library'
    function-as-variable: false
  cause: &not-included it uses {name} without including the header {header}, which others used to bring along
  remedy: &include [{force-include: '{header}'}]
  grade: safe
  cure: &include-it include {header} in the source
  in-logs:
    when:
      lookup: {std-names: '{name}'}
      # In a build with no sign of CUDA, only the names that newer libraries took away are our business.
      also-says: &cuda-or-fallout '(?i:nvcc|cuda)|\.cuh?\b|\): error:|error.*(int\w*_t\b|FLT_|DBL_|numeric_limits)'
    cause: it uses std::{name}; either the file does not include <{header}>, which used to come by itself, or the build is for a C++ before C++{standard}
    cure: include <{header}> in the source, or pass -include {header}; and check that -std is at least c++{standard}
  examples:
    - args: [-c, k.cu]
      output: |
        k.cu(5): error: namespace "std" has no member "uint32_t"
        k.cu(7): error: namespace "std" has no member "numeric_limits"
      becomes: [-c, k.cu, -include=cstdint, -include=limits]
    - {args: [-c, k.cu], output: 'k.cu(5): error: namespace "std" has no member "vectro"', silent: true}
    - log: |
        k.cu(5): error: namespace "std" has no member "uintptr_t"
      says: '<cstdint>'
    - tool: gcc
      args: [-c, a.cpp]
      output: "a.cpp:5:8: error: 'uint32_t' in namespace 'std' does not name a type"
      becomes: [-c, a.cpp, -include, cstdint]

- id: header-c-missing
  tool: [nvcc, gcc]
  match: &undeclared
    - 'error: (identifier|the global scope has no) "(?P<name>\w+)"'
    - "error: '(?P<name>\\w+)' (does not name a type|was not declared|has not been declared)"
    - "error: (unknown type name|use of undeclared identifier) '(?P<name>\\w+)'"
    - 'error: (?P<name>\w+) is not a template'
  when:
    lookup: {c-names: '{name}'}
    not-message: 'in device code'
    not-also-says: 'string\.h:\d+:\d+: error'
    error-in-c: false
    function-as-variable: false
  cause: *not-included
  remedy: *include
  grade: safe
  cure: *include-it
  in-logs:
    match:
      - 'error: (identifier|the global scope has no) "(?P<name>\w+)"'
      - "error( C\\d+)?: '(?P<name>\\w+)'(:? undeclared| does not name a type| was not declared| has not been declared)"
      - "error: (unknown type name|use of undeclared identifier) '(?P<name>\\w+)'"
    when:
      lookup: {c-names: '{name}'}
      not-message: 'in device code|string\.h:|\.c:\d'
      also-says: *cuda-or-fallout
    cure: include <{header}> in the source, or pass -include {header}
  examples:
    - {args: [-c, k.cu], output: 'k.cu(5): error: identifier "FLT_MAX" is undefined', becomes: [-c, k.cu, -include=cfloat]}
    - log: |
        k.cu(5): error: identifier "FLT_MAX" is undefined
      says: 'cfloat'
    - tool: gcc
      args: [-c, a.cpp]
      output: "a.cpp:5:8: error: 'FLT_MAX' was not declared in this scope"
      becomes: [-c, a.cpp, -include, cfloat]

- id: header-assert-missing
  tool: [nvcc, gcc]
  match: "error: (identifier \"assert\" is undefined|'assert' was not declared)"
  cause: it uses assert without including cassert, which other headers used to bring along
  remedy: [{force-include: cassert}]
  grade: safe
  cure: include cassert in the source
  in-logs:
    when: {also-says: *cuda-or-fallout}
  examples:
    - {args: [-c, k.cu], output: 'k.cu(5): error: identifier "assert" is undefined', becomes: [-c, k.cu, -include=cassert]}
    - args: [-c, k.cpp]
      tool: gcc
      files: {k.cpp: "#define NDEBUG\nvoid f() { assert(0); }"}
      output: "k.cpp:2:12: error: 'assert' was not declared in this scope"
      edited: "#define NDEBUG\n#include <cassert>\n#line 2\nvoid f() { assert(0); }"
    - {log: 'k.cu(5): error: identifier "assert" is undefined', says: 'cassert'}

- id: header-thrust-missing
  tool: [nvcc, gcc]
  match:
    - 'error: namespace "thrust(::THRUST_\w+)?" has no member (class )?"(?P<name>\w+)"'
    - "error: '(?P<name>\\w+)' (in namespace 'thrust' does not name|is not a member of 'thrust')"
    - "error( C2039)?: (no (member|template) named )?'(?P<name>\\w+)'(: is not a member of| in namespace) 'thrust'"
  when: {lookup: {thrust-names: '{name}'}, toolkit-has: '{header}', function-as-variable: false}
  cause: *not-included
  remedy: *include
  grade: safe
  cure: *include-it
  in-logs:
    cure: include <{header}> in the source, or pass -include {header}
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/thrust/sort.h: ''}
      output: 'k.cu(6): error: namespace "thrust" has no member "sort"'
      becomes: [-c, k.cu, -include=thrust/sort.h]
    - log: |
        k.cu(6): error: namespace "thrust" has no member "sort"
      says: 'thrust/sort.h'
    - tool: gcc
      args: [-c, a.cpp]
      files: {/cuda/include/thrust/sort.h: ''}
      output: "a.cpp:6:11: error: 'sort' is not a member of 'thrust'"
      becomes: [-c, a.cpp, -include, thrust/sort.h]

# These messages do not name what is missing, or not its namespace.
- id: header-std-implied
  tool: [nvcc, gcc]
  match: &nameless 'error: .*(incomplete type|qualified name is not allowed|must be a class or namespace name|not a template|type name is not allowed|no instance of|expected a)'
  when:
    source-line: '\bstd::(?P<name>\w+)'
    lookup: {std-names: '{name}'}
    not-standard-below: '{standard}'
    not-message: 'expected a ";"'
    function-as-variable: false
  tentative: true
  cause: *not-included
  remedy: *include
  grade: safe
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'std::array<int, 2> pair;'}
      output: 'k.cu(1): error: incomplete type is not allowed'
      becomes: [-c, k.cu, -include=array]
    - tool: gcc
      args: [-c, a.cpp]
      files: {a.cpp: 'std::array<int, 2> pair;'}
      output: "a.cpp:1:20: error: aggregate 'std::array<int, 2> pair' has incomplete type and cannot be defined"
      becomes: [-c, a.cpp, -include, array]
    - args: [-c, k.cu]
      files: {k.cu: 'struct Later later;'}
      output: 'k.cu(1): error: incomplete type is not allowed'
      silent: true

- id: header-std-unqualified
  tool: [nvcc, gcc]
  match: *undeclared
  when:
    lookup: {std-names: '{name}'}
    not-standard-below: '{standard}'
    source: 'using +(namespace +)?std|#include +"'
    function-as-variable: false
  tentative: true
  cause: *not-included
  remedy: *include
  grade: safe
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'using namespace std;'}
      output: 'k.cu(5): error: identifier "accumulate" is undefined'
      becomes: [-c, k.cu, -include=numeric]
    - tool: gcc
      args: [-c, a.cpp]
      files: {a.cpp: 'using namespace std;'}
      output: "a.cpp:5:9: error: 'accumulate' was not declared in this scope"
      becomes: [-c, a.cpp, -include, numeric]
    - args: [-c, k.cu]
      files: {k.cu: 'int sum = accumulate();'}
      output: 'k.cu(5): error: identifier "accumulate" is undefined'
      silent: true

- id: header-thrust-implied
  tool: [nvcc, gcc]
  match: *nameless
  when:
    source-line: '\bthrust::(?P<name>\w+)'
    lookup: {thrust-names: '{name}'}
    toolkit-has: '{header}'
    not-message: 'expected a ";"'
    function-as-variable: false
  tentative: true
  cause: *not-included
  remedy: *include
  grade: safe
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'const thrust::pair<int, int> range;', /cuda/include/thrust/pair.h: ''}
      output: 'k.cu(1): error: qualified name is not allowed'
      becomes: [-c, k.cu, -include=thrust/pair.h]
    - tool: gcc
      args: [-c, a.cpp]
      files: {a.cpp: 'const thrust::pair<int, int> range{};', /cuda/include/thrust/pair.h: ''}
      output: "a.cpp:1:30: error: variable 'const thrust::pair<int, int> range' has initializer but incomplete type"
      becomes: [-c, a.cpp, -include, thrust/pair.h]
    - args: [-c, k.cu]
      files: {k.cu: 'const mine::pair<int, int> range;', /cuda/include/thrust/pair.h: ''}
      output: 'k.cu(1): error: qualified name is not allowed'
      silent: true

- id: header-thrust-unqualified
  tool: [nvcc, gcc]
  match: *undeclared
  when: {lookup: {thrust-names: '{name}'}, source: 'using +namespace +thrust', toolkit-has: '{header}', function-as-variable: false}
  tentative: true
  cause: *not-included
  remedy: *include
  grade: safe
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'using namespace thrust;', /cuda/include/thrust/sequence.h: ''}
      output: 'k.cu(4): error: identifier "sequence" is undefined'
      becomes: [-c, k.cu, -include=thrust/sequence.h]
    - tool: gcc
      args: [-c, a.cpp]
      files: {a.cpp: 'using namespace thrust;', /cuda/include/thrust/sequence.h: ''}
      output: "a.cpp:4:3: error: 'sequence' was not declared in this scope"
      becomes: [-c, a.cpp, -include, thrust/sequence.h]
    - args: [-c, k.cu]
      files: {k.cu: 'using namespace std;', /cuda/include/thrust/sequence.h: ''}
      output: 'k.cu(4): error: identifier "sequence" is undefined'
      silent: true

# The rules above know the commonest names for certain. These guess at all others, from config/declared-names.txt.
- id: header-name-missing
  tool: [nvcc, gcc]
  match:
    - 'error( #\d+)?: (identifier|the global scope has no) "(?P<name>\w+)"'
    - "error: '(::)?(?P<name>\\w+)' (does not name a type|was not declared|has not been declared|undeclared)"
    - "error: (unknown type name|use of undeclared identifier|implicit declaration of function|there are no arguments to|no template named) '(?P<name>\\w+)'"
    - "error: (call to undeclared|implicitly declaring)( library)? function '(?P<name>\\w+)'"
    - "error: no (member|type) named '(?P<name>\\w+)' in the global namespace"
    - 'error: (?P<name>\w+) is not a template'
  when: {not-message: 'in device code', in-system-header: false, header-declares: '{name}', function-as-variable: false}
  tentative: true
  cause: *not-included
  remedy: *include
  grade: likely
  assumes: the library's {name} is meant; the files that it includes have none of their own that fits
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/cuda_fp8.h: ''}
      output: 'k.cu(3): error: identifier "__nv_fp8_e4m3" is undefined'
      becomes: [-c, k.cu, -include=cuda_fp8.h]
    - tool: gcc
      args: [-c, a.cpp]
      files: {a.cpp: "struct File { void close(); };\nvoid done(int file) { close(file); }"}
      output: "a.cpp:2:23: error: 'close' was not declared in this scope"
      becomes: [-c, a.cpp, -include, unistd.h]
    - tool: gcc
      args: [-c, a.c]
      output: "a.c:1:9: error: 'DBL_MAX' undeclared (first use in this function)"
      becomes: [-c, a.c, -include, float.h]
    - args: [-c, k.cu]
      files: {k.cu: 'using namespace std; forward_list<int> all;'}
      output: 'k.cu(1): error: forward_list is not a template'
      becomes: [-c, k.cu, -include=forward_list]
    - args: [-c, k.cu]
      files: {k.cu: 'bool is_last() { return !link; }'}
      output: &no-link 'k.cu(1): error: identifier "link" is undefined'
      silent: true
    - args: [-c, k.cu]
      files: {k.cu: "void join() { link(from, to); }\nvoid link(const char* from, const char* to) {}"}
      output: *no-link
      silent: true
    - args: [-c, k.cu]
      files: {k.cu: "bool is_last() { return !link; }\nvoid rest() { usleep(1); lseek(0, 0, 0); }"}
      output: |
        k.cu(1): error: identifier "link" is undefined
        k.cu(2): error: identifier "usleep" is undefined
        k.cu(2): error: identifier "lseek" is undefined
      silent: true

- id: header-member-missing
  tool: [nvcc, gcc]
  match:
    - 'error: namespace "(?P<scope>[a-z_]+(::[a-z]\w*)?)(::[A-Z_]\w+)?" has no (tag )?member (class |named )?"(?P<name>\w+)"'
    - "error: '(?P<name>\\w+)' (is not a member of|in namespace) '(?P<scope>[a-z_]+(::[a-z]\\w*)?)'"
    - "error: '(?P<scope>[a-z_]+(::[a-z]\\w*)?)::(?P<name>\\w+)' has not been declared"
    - "error: no (member|template|type) named '(?P<name>\\w+)' in namespace '(?P<scope>[a-z_]+(::[a-z]\\w*)?)'"
  when: {in-system-header: false, header-declares: '{scope}::{name}', function-as-variable: false}
  tentative: true
  cause: &member-not-included it uses {scope}::{name} without including the header {header}, which others used to bring along
  remedy: *include
  grade: safe
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/cooperative_groups/reduce.h: ''}
      output: 'k.cu(3): error: namespace "cooperative_groups" has no member "reduce"'
      becomes: [-c, k.cu, -include=cooperative_groups/reduce.h]
    - {tool: gcc, args: [-c, a.cpp], output: "a.cpp:3:8: error: 'valarray' is not a member of 'std'", becomes: [-c, a.cpp, -include, valarray]}
    - {args: [-c, k.cu], output: 'k.cu(3): error: namespace "mine" has no member "valarray"', silent: true}

# libcu++ has the standard's names in headers of the standard's names.
- id: header-libcudacxx-missing
  tool: [nvcc, gcc]
  match: &unnamed-member >-
    error: .*(incomplete type|qualified name is not allowed|namespace name|namespace-name|not a template|type name is not allowed|has no (tag )?member|not a member of|no (member|type|template) named|has not been declared|does not name a|undeclared identifier|explicit type is missing|no storage class|expected a "[;)]"|expected an identifier|expected (template-name|class.name))
  when:
    source-line: '\bcuda::std::(?P<name>\w+)'
    header-declares: 'std::{name}'
    toolkit-has: 'cuda/std/{header}'
    function-as-variable: false
  tentative: true
  cause: it uses cuda::std::{name} without including the header cuda/std/{header}, which others used to bring along
  remedy: [{force-include: 'cuda/std/{header}'}]
  grade: safe
  cure: include cuda/std/{header} in the source
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'int most = cuda::std::numeric_limits<int>::max();', /cuda/include/cuda/std/limits: ''}
      output: &no-limits 'k.cu(1): error: name followed by "::" must be a class or namespace name'
      becomes: [-c, k.cu, -include=cuda/std/limits]
    - tool: gcc
      args: [-c, a.cpp]
      files: {a.cpp: 'cuda::std::bitset<4> bits;', /cuda/include/cuda/std/bitset: ''}
      output: "a.cpp:1:1: error: 'cuda' does not name a type"
      becomes: [-c, a.cpp, -include, cuda/std/bitset]
    - {args: [-c, k.cu], files: {k.cu: 'int most = cuda::std::numeric_limits<int>::max();'}, output: *no-limits, silent: true}

# Where the namespace itself is missing, or the name is only announced, the message does not say which name it is.
- id: header-member-implied
  tool: [nvcc, gcc]
  match: *unnamed-member
  when:
    not-message: 'has no (tag )?member|not a member of|no (member|type|template) named|in namespace'
    in-system-header: false
    source-line: '(^|[^:\w])(::)?(?P<scope>std(::(chrono|pmr|ranges))?|thrust|cub|cuda|nvcuda|cooperative_groups)::(?P<name>\w+)'
    header-declares: '{scope}::{name}'
    function-as-variable: false
  tentative: true
  cause: *member-not-included
  remedy: *include
  grade: safe
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'typedef cub::WarpScan<int> Scan;', /cuda/include/cub/warp/warp_scan.cuh: ''}
      output: *no-limits
      becomes: [-c, k.cu, -include=cub/warp/warp_scan.cuh]
    - tool: gcc
      args: [-c, a.cpp]
      files: {a.cpp: 'std::wofstream log;'}
      output: "a.cpp:1:16: error: aggregate 'std::wofstream log' has incomplete type and cannot be defined"
      becomes: [-c, a.cpp, -include, fstream]
    - {args: [-c, k.cu], files: {k.cu: 'typedef mine::WarpScan<int> Scan;'}, output: *no-limits, silent: true}

- id: header-namespace-missing
  match: 'error: (name must be a namespace name|name followed by "::" must be)'
  when:
    source-line: '\bnamespace +(\w+ *= *)?(?P<name>cooperative_groups|nvcuda)\b'
    header-declares: '{name}'
    function-as-variable: false
  tentative: true
  cause: *not-included
  remedy: *include
  grade: safe
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'namespace cg = cooperative_groups;', /cuda/include/cooperative_groups.h: ''}
      output: &no-namespace 'k.cu(1): error: name must be a namespace name'
      becomes: [-c, k.cu, -include=cooperative_groups.h]
    - {args: [-c, k.cu], files: {k.cu: 'namespace cg = groups;'}, output: *no-namespace, silent: true}

- id: header-struct-missing
  tool: [nvcc, gcc]
  match: &is-incomplete "error: .*(incomplete type|incomplete class|storage size of|undefined type|incomplete definition)"
  when:
    in-system-header: false
    source-line: '\b(struct +)?(?P<name>[a-z]\w*)([ *&]+\w+ *[;,={)\[]|\))'
    header-declares: 'struct::{name}'
    function-as-variable: false
  tentative: true
  cause: it uses struct {name} without including the header {header}, which others used to bring along
  remedy: *include
  grade: likely
  assumes: the library's struct {name} is meant; the files that it includes have none of their own
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'struct rusage usage;'}
      output: &incomplete 'k.cu(1): error: incomplete type is not allowed'
      becomes: [-c, k.cu, -include=sys/resource.h]
    - tool: gcc
      args: [-c, a.c]
      files: {a.c: 'struct stat status;'}
      output: "a.c:1:13: error: storage size of 'status' isn't known"
      becomes: [-c, a.c, -include, sys/stat.h]
    - {args: [-c, k.cu], files: {k.cu: "struct group all;\nstruct group { int size; };"}, output: *incomplete, silent: true}

# cuda_fp16.h and the libraries' headers announce these types, and leave them incomplete.
- id: header-number-type-incomplete
  tool: [nvcc, gcc]
  match: *is-incomplete
  when:
    message-or-source: '\b(?P<name>__nv_(bfloat|fp)\w+|__half2?)\b'
    header-declares: '{name}'
    function-as-variable: false
  tentative: true
  cause: *not-included
  remedy: *include
  grade: safe
  cure: *include-it
  examples:
    - args: [-c, k.cu]
      files: {k.cu: '__nv_bfloat16 one;', /cuda/include/cuda_bf16.h: ''}
      output: *incomplete
      becomes: [-c, k.cu, -include=cuda_bf16.h]
    - tool: gcc
      args: [-c, a.cpp]
      files: {/cuda/include/cuda_bf16.h: ''}
      output: "a.cpp:2:26: error: field 'one' has incomplete type '__nv_bfloat16'"
      becomes: [-c, a.cpp, -include, cuda_bf16.h]
    - {args: [-c, k.cu], files: {k.cu: 'Number one;', /cuda/include/cuda_bf16.h: ''}, output: *incomplete, silent: true}

- id: header-classify-half
  match: &classifies 'error: (more than one|no) instance of overloaded function "(std::)?(?P<name>isinf|isnan|isfinite|signbit)" matches'
  followed-by: 'argument types are: \((const |volatile )*(?P<type>\w+)\)'
  when: {lookup: {half-types: '{type}'}}
  cause: &no-overload it calls {name} on {type}, for which no overload fits best
  remedy: &overload
    - force-code: |
        #include <cmath>
        #include <{header}>
        // Every value of the type is a float too, so the answer is exact.
        namespace nvmend_{name} {
        __host__ __device__ inline bool {name}({scalar} value) { return ::{name}({to_float}(value)); }
        }
        using nvmend_{name}::{name};
        namespace std {
        using nvmend_{name}::{name};
        }
  grade: safe
  changed: added an overload of {name} for {type}
  cure: convert the argument with {to_float}
  in-logs: true
  examples:
    - args: [-c, k.cu]
      output: |
        k.cu(5): error: more than one instance of overloaded function "isinf" matches the argument list:
                    function "isinf(float)"
                    argument types are: (__half)
      becomes: [-c, k.cu, -include=/shims/forced.h]
    - log: |
        k.cu(5): error: more than one instance of overloaded function "isinf" matches the argument list:
          argument types are: (__half)
      says: '__half2float'

# Behind a typedef the message does not name the type, but the source may.
- id: header-classify-half-hidden
  match:
    - *classifies
    - "error: call of overloaded '(?P<name>isinf|isnan|isfinite|signbit)\\(.*is ambiguous"
  when:
    not-message: 'types are: \((const )?(__)?(nv_)?(half|bfloat16)\)'
    source: '\b(?P<type>(__)?(nv_)?(half|bfloat16))\b'
    lookup: {half-types: '{type}'}
  tentative: true
  cause: *no-overload
  remedy: *overload
  grade: safe
  changed: added an overload of {name} for {type}
  cure: convert the argument with {to_float}
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'typedef __half real;'}
      output: 'k.cu(5): error: more than one instance of overloaded function "isnan" matches the argument list:'
      becomes: [-c, k.cu, -include=/shims/forced.h]
    - args: [-c, k.cu]
      files: {k.cu: 'typedef int real;'}
      output: 'k.cu(5): error: more than one instance of overloaded function "isnan" matches the argument list:'
      silent: true

- id: header-classify-ambiguous
  tool: log
  match: 'error: more than one instance of overloaded function "(std::)?(?P<name>isinf|isnan)" matches'
  cause: the call of {name} is ambiguous, probably since this nvcc and the host compiler's <cmath> both declare it
  cure: cast the argument to float and write ::{name}; or use an older g++ (-ccbin) or a newer CUDA toolkit
  examples:
    - {log: 'k.cu(20): error: more than one instance of overloaded function "isnan" matches the argument list:', says: -ccbin}

- id: header-classify-integer
  match: 'error: (more than one instance of overloaded function |calling a (constexpr )?__host__ function\()"(std::)?(?P<name>isinf|isnan|isfinite|signbit)\b'
  when: {not-message: 'half|bfloat'}
  tentative: true
  cause: it calls {name} on a type that no overload fits best
  remedy:
    - force-code: |
        #include <cmath>
        namespace nvmend_{name} {
        #define NVMEND_OVERLOAD(Type) __host__ __device__ inline bool {name}(Type n) { return ::{name}(static_cast<double>(n)); }
        NVMEND_OVERLOAD(int) NVMEND_OVERLOAD(unsigned) NVMEND_OVERLOAD(long) NVMEND_OVERLOAD(unsigned long)
        NVMEND_OVERLOAD(long long) NVMEND_OVERLOAD(unsigned long long)
        #undef NVMEND_OVERLOAD
        }
        using nvmend_{name}::{name};
        namespace std {
        using nvmend_{name}::{name};
        }
  grade: safe
  changed: added overloads of {name} for the integer types
  cure: convert the argument to float or double
  examples:
    - args: [-c, k.cu]
      output: 'k.cu(5): error: more than one instance of overloaded function "isnan" matches the argument list:'
      becomes: [-c, k.cu, -include=/shims/forced.h]
    - args: [-c, k.cu]
      output: 'k.cu(5): error: more than one instance of overloaded function "fabs" matches the argument list:'
      silent: true
