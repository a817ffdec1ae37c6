- area: Old copies of headers, and faulty ones
  background: >-
    A project may keep its own copy of CUB or of a toolkit's header, which clashes with the rest of a newer toolkit. And
    some releases of the toolkit or of glibc have a header that nvcc cannot compile. nvmend has the compiler read another
    text in that file's place, made from the files on this machine.

- id: header-arm-vector-math
  match: 'bits/math-vector\.h\(\d+\): error'
  in-probes: always
  cause: CUDA {toolkit} does not know the ARM vector types in glibc's bits/math-vector.h
  remedy:
    - edit-source:
        find: ['[[ __GNUC_PREREQ|__glibc_clang_prereq (...) ]]', '[[ typedef /__(Float\d+x\d+|SV\w+)_t/ NAME ; ]]']
        put: ['0', '']
        where: file
  grade: safe
  changed: compiled with a copy of bits/math-vector.h that leaves out the vector functions, as it does for an older GCC
  cure: use a newer CUDA toolkit, or build in a container with glibc 2.37 or older
  examples:
    - args: [-c, k.cu]
      files: {/usr/include/bits/math-vector.h: "#if __GNUC_PREREQ(9, 0)\ntypedef __Float32x4_t __f32x4_t;\n#endif\n"}
      output: '/usr/include/bits/math-vector.h(2): error: identifier "__Float32x4_t" is undefined'
      edited: "#if 0\n\n#endif\n"

- id: header-global-specialization
  tool: [nvcc, gcc]
  match: '(?P<header>[\w.]+):\d+:\d+: error: global qualification of class name is invalid'
  cause: '{header} specializes a template as struct ::NAME::..., which GCC refuses; the CUB of CUDA 13.2 does that'
  remedy:
    - edit-source:
        find: '[[ template <...> struct|class :: NAME :: ... ; ]]'
        put: 'namespace $5 { $1 $2 $3 $7; }'
        where: line
  grade: safe
  changed: compiled with a copy of {header} that opens the namespace round the specialization
  cure: put the specialization inside its namespace; if the header is the toolkit's, use another release
  examples:
    - args: [-c, k.cu]
      files: &global {/cuda/include/cub/a.cuh: "template <>\nstruct ::cuda::flag<A> : yes {};"}
      output: &invalid "/cuda/include/cub/a.cuh:2:24: error: global qualification of class name is invalid before ':' token"
      edited: &opened "namespace cuda { template <> struct flag<A> : yes {}; }\n"
    - {tool: gcc, args: [-c, k.cu], files: *global, output: *invalid, edited: *opened}

- id: header-own-cub
  old-source: true
  match: '/(cub|thrust)/\S+[(:]\d+\S*: (fatal |catastrophic )?error'
  when: {project-text: '\bCUB_NS_PREFIX\b'}
  tentative: true
  cause: the project has its own old CUB, which clashes with the CUB that the Thrust of CUDA {toolkit} includes
  remedy:
    - edit-source:
        find: ['[[ # include <thrust/version.h> ]]', '[[ THRUST_VERSION ]] >=']
        put: ['', '0']
        where: project
        files: (^|/)cub/
  grade: safe
  changed: compiled the project's CUB as it is built where there is no Thrust
  otherwise:
    - remedy: [{prefer-toolkit-headers: cub}]
      # The two CUBs differ in the names of their symbols, so a shared function fails to link. A shared variable would not.
      only-when: {not-project-text: '(?m)^\s*extern\s+(const\s+)?(::)?(cub::\w+|CachingDeviceAllocator\b)[^;()]*;'}
      grade: likely
      assumes: the project has not changed its copy of CUB
  cure: delete the project's copy, and include <cub/cub.cuh> of the toolkit
  examples:
    - args: [-c, cub/cub.cuh.cu]
      files: {cub/cub.cuh.cu: "#include <thrust/version.h>\n#if THRUST_VERSION >= 100700\n#endif\nCUB_NS_PREFIX"}
      output: &qualifier '/cuda/include/cub/util_namespace.cuh:52:4: error: #error CUB requires a definition of CUB_NS_QUALIFIER'
      edited: "\n#if 0 >= 100700\n#endif\nCUB_NS_PREFIX"
    - {args: [-c, k.cu], files: {k.cu: '#include <cub/cub.cuh>'}, output: *qualifier, silent: true}

- id: header-own-toolkit-copy
  tool: [nvcc, gcc]
  match: '\.(h|hpp)[(:]\d+\S*: (fatal |catastrophic )?error'
  when: {project-text: '(?i)#\s*define\s+_*(CU|NV|NPP|COOPERATIVE|DRIVER|DEVICE|HOST|VECTOR|TEXTURE|SURFACE|MATH|LIBRARY|CHANNEL|BUILTIN|SM)\w*_H(PP)?_*\s'}
  tentative: true
  cause: the project has its own old copy of a toolkit header, which does not fit the other headers of CUDA {toolkit}
  remedy: [prefer-toolkit-headers]
  grade: likely
  assumes: the copy is an older toolkit's, and the project has not changed it
  cure: delete the project's copy
  examples:
    - args: [-c, cuda_fp16.h.cu]
      files: &copied
        cuda_fp16.h.cu: "#ifndef __CUDA_FP16_H__\n#define __CUDA_FP16_H__\n#endif\n"
        /cuda/include/cuda_fp16.h.cu: "#if !defined(__CUDA_FP16_H__)\n#define __CUDA_FP16_H__\n#endif\n"
      output: &misses '/cuda/include/cuda_bf16.hpp(9): error: identifier "__half_raw" is undefined'
      edited: &forwarded "#include \"/cuda/include/cuda_fp16.h.cu\"\n"
    - {tool: gcc, args: [-c, cuda_fp16.h.cu], files: *copied, output: *misses, edited: *forwarded}
    - {args: [-c, k.cu], files: {k.cu: 'int n;'}, output: *misses, silent: true}

# CUB was a download of its own until CUDA 11, and projects kept it as a submodule or beside their own folder.
- id: header-of-absent-cub
  tool: [nvcc, gcc]
  match: "fatal error: '?(?P<path>\\S+/(?P<header>cub/[\\w/]+\\.cuh))(: No such file|' file not found)"
  when: {toolkit-has: '{header}', not-message: '[ \x27]cccl/', not-may-be-test: true}
  cause: it includes {path}, in a copy of CUB that is not found
  remedy: [{edit-source: {find: '# include [[ /[<\x22]\S+\x2f(?P<kept>cub\x2f[\w\x2f]+\.cuh)[>\x22]/ ]]', put: <$1>}}]
  grade: likely
  assumes: the project has not changed its copy of CUB
  cure: 'write #include <{header}>, since the toolkit has CUB; or, if that folder is a submodule, run `git submodule update --init`'
  in-logs:
    when: {}
  examples:
    - args: [-c, k.cu]
      files: &beside {k.cu: "#include \"../cub/cub/cub.cuh\"\n#include <cub-1.6/cub/block/block_scan.cuh>\n", /cuda/include/cub/cub.cuh: ''}
      output: &no-copy 'k.cu:1:10: fatal error: ../cub/cub/cub.cuh: No such file or directory'
      edited: &toolkits "#include <cub/cub.cuh>\n#include <cub-1.6/cub/block/block_scan.cuh>\n"
    - {tool: gcc, args: [-c, k.cu], files: *beside, output: *no-copy, edited: *toolkits}
    - {args: [-c, k.cu], files: *beside, output: 'k.cu:1:10: fatal error: games/cub/rules.cuh: No such file or directory', silent: true}
    - {log: *no-copy, says: <cub/cub.cuh>}
