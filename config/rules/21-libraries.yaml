- area: Libraries and their versions
  background: >-
    Much CUDA code is written against one release of the toolkit, cuDNN or NCCL, and names come and go between
    releases. The toolkit is also split into packages, and cuDNN and NCCL are not part of it. nvmend looks a missing name
    up in its tables, and reads the version from the header that the compile really used.

- id: cudnn-incomplete
  in-logs: true
  match: 'cudnn(_v\d)?\.h\S*: fatal error.*\b(?P<header>cudnn_\w+\.h)'
  cause: cudnn.h is there, but not its {header}; only some of cuDNN's headers were copied
  cure: copy all of cudnn*.h from the same cuDNN release, or install its development package
  examples:
    - {output: '/cuda/include/cudnn.h:61:10: fatal error: cudnn_ops_infer.h: No such file or directory', says: copy all}

- id: header-of-other-toolkit
  in-logs: true
  match: '(?P<path>\S*/(?P<header>cu(blas_api|blasLt|sparse|fft|rand|solver\w+)\.h))\(\d+\): error: identifier "(cuda|CUDA_)\w+" is undefined'
  when: {package: '{header}'}
  cause: '{path} comes from a newer CUDA release than this nvcc, whose own toolkit probably lacks {what}'
  cure: '{install}; and take the other release off the include path'
  examples:
    - output: '/usr/local/include/cublas_api.h(285): error: identifier "cudaEmulationStrategy" is undefined'
      says: libcublas

- id: name-too-new
  match: &undeclared
    - 'error( #\d+)?: identifier "(?P<name>\w+)" is undefined'
    - "error( C\\d+)?: '(?P<name>\\w+)'(:? undeclared| was not declared| has not been declared| does not name a type|: identifier not found)"
    - "error: (use of undeclared identifier|unknown type name|implicit declaration of function|call to undeclared function) '(?P<name>\\w+)'"
    - "error( C1083)?: (Cannot open include file: )?'?(?P<name>[\\w/.]+)'?(: No such file| file not found)"
    - "error: there are no arguments to '(?P<name>\\w+)' that depend"
    - "undefined (reference to .|symbol:? '?)?\"?(?P<name>(cu|nccl)\\w+)([^\\w(]|$)"
  when: {lookup: {added-names: '{name}'}, not-also-says: 'undefined reference to .\w+(AllReduce|CommInit\w+|Create(_v2)?|Malloc)\b', library-in-use: '{library}', not-at-least: '{found} {since}', package: '{library}'}
  cause: &came-later
    - '{name} came with {library} {since}, and the compile used {library} {found} ({found_in})'
    - '{name} came with {library} {since}, and the build used {library} {found}'
    - '{name} came with {library} {since}, so the {library} that the build found is probably older'
  cure: &use-newer build against {library} {since} or newer ({install}), or use an older release of the project
  in-logs:
    cause:
      - '{name} came with {library} {since}, and the build used {library} {found}'
      - '{name} came with {library} {since}; either the {library} that the build found is older, or its header or library is left out'
    cure: if the version is lower, build against {library} {since} or newer ({install}), or use an older release of the project
    # With no version to go by, the header of a separate package is more likely missing than too new.
    when: {lookup: {added-names: '{name}'}, not-also-says: 'undefined reference to .\w+(AllReduce|CommInit\w+|Create(_v2)?|Malloc)\b', not-message: '\b(cublasLt|nvJitLink|cufile|nvjpeg|cusparseLt)\.h', library-in-use: '{library}', not-at-least: '{found} {since}', package: '{library}'}
  mended-by-run: true
  examples:
    - args: [-Iold, -c, k.cu]
      files: {old/cudnn.h: "#define CUDNN_MAJOR 7\n#define CUDNN_MINOR 6\n#define CUDNN_PATCHLEVEL 5\n"}
      output: 'k.cu(3): error: identifier "CUDNN_DATA_BFLOAT16" is undefined'
      says: 'cuDNN 7.6.5 (old/cudnn.h)'
    - {log: 'k.cu(58): error: identifier "__shfl_down_sync" is undefined', says: CUDA 9}
    - {args: [-c, k.cu], output: 'k.cu(58): error: identifier "__shfl_down_sync" is undefined', silent: true}

# cuDNN's and NCCL's versions are below any toolkit's.
- id: toolkit-lacks-name
  tool: build
  match: *undeclared
  when: {lookup: {added-names: '{name}'}, below: '{toolkit} {since}'}
  cause: '{name} came with CUDA {since}, and the build uses CUDA {toolkit}'
  remedy: [{use-other-toolkit: {at-least: '{since}'}}, forget-cuda-toolkit]
  grade: safe
  lasting-cure: put {other}/bin first on PATH, and set CUDA_HOME={other}
  cure: build with CUDA {since} or newer
  fetch: {what: toolkit, at-least: '{since}'}
  examples:
    - {args: [], toolkit: '11.2', toolkits: ['12.9'], output: &fp8 'k.cu(3): error: identifier "CUDA_R_8F_E4M3" is undefined', changes: uses CUDA 12.9}
    - {args: [], toolkit: '12.4', toolkits: ['12.9'], output: *fp8, silent: true}

- id: member-too-new
  in-logs: true
  match:
    - 'error: (namespace|class) "(?P<scope>cub|thrust(::cuda)?|cuda(::std)?|cooperative_groups)(::[A-Z_]\w+)?" has no member (class )?"(?P<name>\w+)"'
    - "error( C2039)?: '(?P<name>\\w+)':? (is not a member of|in namespace) '(?P<scope>cub|thrust|cuda)'"
    - "error: no (member|template|type) named '(?P<name>\\w+)' in namespace '(?P<scope>cub|thrust|cuda)'"
  when: {lookup: {added-names: '{scope}::{name}'}, library-in-use: '{library}', not-at-least: '{found} {since}', package: '{library}'}
  cause: *came-later
  cure: *use-newer
  examples:
    - {output: 'k.cu(3): error: namespace "cuda" has no member "maximum"', says: or newer}

- id: name-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: *undeclared
  when: {lookup: {removed-names: '{name}'}, library-in-use: '{library}', not-below: '{found} {gone_in}'}
  cause:
    - '{name} was removed after {library} {last_in}, by {gone_in} at the latest'
    - '{name} was removed in {library} {gone_in}, and the compile used {library} {found} ({found_in})'
    - '{name} was removed in {library} {gone_in}'
  cure: &port
    - use {successor} instead, or build with {library} {last_in}
    - use {successor} instead, or build with a {library} older than {gone_in}
    - no successor is documented; do without it, or build with {library} {last_in}
    - no successor is documented; do without it, or build with a {library} older than {gone_in}
  examples:
    - {output: 'k.cu(76): error: identifier "cusparseSdoti" is undefined', says: removed in CUDA 11}
    - {output: 'k.cu(7): error: identifier "cudaKeyValuePair" is undefined', says: no successor}
    - {output: 'k.cu:1:10: fatal error: thrust/async/sort.h: No such file or directory', toolkit: '13.0', says: par_nosync}
    - {tool: gcc, args: [-c, a.c], output: "a.c:7:3: error: unknown type name 'cudaOutputMode_t'", says: removed in CUDA 12}

- id: member-removed
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: (namespace|class) "(\w+::)*(?P<scope>cub|thrust)(::[A-Z_]\w+)?" has no (tag )?member (class |named )?"(?P<name>\w+)"'
    - "error( C2039)?: '(?P<name>\\w+)':? (is not a member of|in namespace) '(\\w+::)*(?P<scope>cub|thrust)'"
    - "error: no (member|template|type) named '(?P<name>\\w+)' in namespace '(\\w+::)*(?P<scope>cub|thrust)'"
  when: {lookup: {removed-names: '{scope}::{name}'}, library-in-use: '{library}', not-below: '{found} {gone_in}'}
  cause:
    - '{scope}::{name} was removed after {library} {last_in}, by {gone_in} at the latest'
    - '{scope}::{name} was removed in {library} {gone_in}'
  cure: *port
  examples:
    - {output: 'k.cu(98): error: namespace "cub" has no member "WarpScanShfl"', toolkit: '13.0', says: CUDA 13}
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:9:8: error: 'WarpScanShfl' is not a member of 'cub'"
      says: CUDA 13

# Before `::`, nvcc does not say which name it misses.
- id: scope-removed
  tool: [nvcc, gcc]
  match: "error: (name followed by \"::\" must be|'(cub|thrust)::\\w+' has not been declared)"
  when:
    source-line: '\b(?P<scope>cub|thrust)::(?P<name>\w+) *(::|<)'
    lookup: {removed-names: '{scope}::{name}'}
    at-least: '{toolkit} {gone_in}'
  cause: '{scope}::{name} was removed by {library} {gone_in}'
  cure: *port
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      files: {k.cu: 'cub::DeviceSpmv::CsrMV(storage, bytes);'}
      output: 'k.cu(1): error: name followed by "::" must be a class or namespace name'
      says: cusparseSpMV
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      files: {a.cpp: 'cub::DeviceSpmv::CsrMV(storage, bytes);'}
      output: "a.cpp:1:6: error: 'cub::DeviceSpmv' has not been declared"
      says: cusparseSpMV

- id: field-removed
  tool: [nvcc, gcc]
  in-logs: true
  mended-by-run: true
  match:
    - 'error: (class|struct|union) "(?P<type>\w+)" has no (member|field) "(?P<name>\w+)"'
    - "error: '(const )?((struct|union) )?(?P<type>\\w+)'.* has no member named '(?P<name>\\w+)'"
    - "error( C2039)?: (no member named )?'(?P<name>\\w+)':? (is not a member of|in) '((struct|union) )?(?P<type>\\w+)'"
  when: {lookup: {removed-names: '{type}.{name}'}}
  cause: '{library} {gone_in} removed {name} from {type}'
  cure: *port
  examples:
    - {log: 'k.cu(9): error: class "cudaPointerAttributes" has no member "memoryType"', says: the field type}
    - tool: nvcc
      args: [-c, k.cu]
      output: 'k.cu(9): error: class "cudaPointerAttributes" has no member "memoryType"'
      says: the field type
    - tool: gcc
      args: [-c, a.cpp]
      output: "a.cpp:9:5: error: 'struct cudaPointerAttributes' has no member named 'memoryType'"
      says: the field type

- id: old-signature-gone
  tool: [nvcc, gcc]
  in-logs: true
  match: &bad-call >-
    error: .*(too (few|many) arguments|no (instance of overloaded|matching) function|incompatible (with parameter|type for argument|pointer)|cannot convert|could not convert|invalid conversion|no suitable constructor)
  when:
    message-or-source: '\b(?P<name>cu[a-z]*[A-Z][A-Za-z0-9]+)(_v\d+)? *[(\x27\x22]'
    lookup: {changed-signatures: '{name}'}
    library-in-use: '{library}'
    not-below: '{found} {gone_in}'
  cause: the parameters of {name} changed in {library} {gone_in}, and the call is probably written for the old ones
  cure: pass {successor}, or build with a {library} older than {gone_in}
  examples:
    - output: |
        k.cu(9): error: too few arguments in function call
          CHECK(cudnnSetPooling2dDescriptor(pooling, mode, 2, 2, 0, 0, 2, 2));
      says: cuDNN 5
    - tool: gcc
      args: [-c, a.cpp]
      output: "a.cpp:9:3: error: too few arguments to function 'cudnnStatus_t cudnnSetPooling2dDescriptor(cudnnPoolingDescriptor_t)'"
      says: cuDNN 5

# A log cannot be mended, so there the functions that have a shim are explained too.
- id: old-signature-logged
  tool: log
  match: *bad-call
  when:
    message-or-source: '\b(?P<name>cu(da)?(Ctx|Get|Graph|Mem|Stream)[A-Za-z0-9]+)'
    lookup: {shimmed-signatures: '{name}'}
  cause: the parameters of {name} changed in CUDA {gone_in}, and the call is probably written for another release
  cure: for the newer CUDA, pass {successor}; or build with the release that the project names
  mended-by-run: true
  examples:
    - {log: "a.c:9:3: error: too few arguments to function 'cuGraphGetEdges_v2'", says: edge data}

- id: member-unknown
  tool: log
  match: 'error: namespace "(?P<scope>cub|thrust(::cuda)?|cuda(::std)?)" has no member (class )?"(?P<name>[a-zA-Z]\w+)"'
  envelope: true
  cause: this toolkit's {scope} has no {name}; the source is probably written for another CUDA release, or lacks an include
  cure: include the header that declares it; if there is none, use the CUDA release that the project names, mostly a newer one
  examples:
    - {log: 'k.cu(160): error: namespace "thrust::cuda" has no member "par_nosync"', says: newer}

- id: template-keyword-missing
  match: 'error: type name is not allowed'
  when:
    source-line: '[\w)\]](\.|->)(?P<name>\w+)<[\w:, *]+>\('
    source: '\btemplate *<'
    not-also-says: 'has no member|is undefined|not a template'
  cause: it probably calls the member template {name} of a dependent type without the keyword template, which nvcc once let pass
  cure: write "template {name}" after the dot or arrow
  examples:
    - args: [-c, k.cu]
      files: {k.cu: 'template <class T> bool fits(T tensor) { return tensor.fits<int>(); }'}
      output: 'k.cu(1): error: type name is not allowed'
      says: template fits

- id: samples-header
  tool: [nvcc, gcc]
  in-logs: true
  match: "\\b(?P<header>helper_(cuda|functions|math|timer|string|image|gl|cuda_gl|cuda_drvapi|cusolver|multiprocess)\\.h|cutil(_\\w+)?\\.h)['\"]?(: No such file| file not found)"
  cause: '{header} belongs to the CUDA samples, which are not on the include path, and left the toolkit in 11.6'
  cure: clone NVIDIA's cuda-samples repository, and add its Common folder with -I (cutil headers were in the SDK before CUDA 5)
  mended-by-run: true
  examples:
    - {output: &no-gl-helper 'k.cu:5:10: fatal error: helper_gl.h: No such file or directory', says: cuda-samples}
    - {tool: gcc, args: [-c, a.cpp], output: *no-gl-helper, says: cuda-samples}
    - {log: 'k.cu:5:10: fatal error: helper_cuda.h: No such file or directory', says: cuda-samples}
    - {log: "k.cu:1:10: fatal error: procutils.h: No such file or directory", silent: true}

- id: old-sdk-file
  tool: [nvcc, gcc]
  in-logs: true
  match: "error: '?(\\S*/)?(?P<header>cuPrintf\\.cuh?|shr(Utils|QATest)\\.h|sdkHelper\\.h)'?(: No such file| file not found)"
  cause: '{header} came with the old CUDA SDK or its samples, and no toolkit has it now'
  cure: copy it from the SDK of that time, or take its calls out; in a kernel, printf does what cuPrintf did
  examples:
    - {output: 'k.cu:5:10: fatal error: cuPrintf.cu: No such file or directory', says: old CUDA SDK}
    - {tool: gcc, args: [-c, a.cpp], output: 'a.cpp:1:10: fatal error: shrUtils.h: No such file or directory', says: old CUDA SDK}

- id: toolkit-header-missing
  match: &missing-header
    - "error( C1083)?: (Cannot open include file: )?'?(?P<header>[\\w/.+-]+)'?(: No such file| file not found)"
    - 'error: cannot open source file "(?P<header>[\w/.+-]+)"'
  when: {package: '{header}', known: '{in_toolkit}', not-toolkit-has: '{header}', not-header-elsewhere: '{header}'}
  cause: '{header} is part of {what}, which this CUDA {toolkit} was installed without'
  cure: '{install}'
  in-logs:
    cause: '{header} is part of {what} in the CUDA toolkit; that part is not installed, or its folder is not on the include path'
    cure: set CUDA_HOME and add -I$CUDA_HOME/include (with CUDA 13, also its cccl folder); if the header is not there, {install}
  mended-by-run: true
  fetch: {what: headers, of: '{what}', in-toolkit: 'true'}
  examples:
    - {output: 'k.cu:1:10: fatal error: cublas_v2.h: No such file or directory', says: libcublas}
    - {log: "k.cu:1:10: fatal error: nvtx3/nvToolsExt.h: No such file or directory", says: part of NVTX}

- id: library-header-missing
  in-logs: true
  match: *missing-header
  when: {package: '{header}', not-known: '{in_toolkit}', not-header-elsewhere: '{header}'}
  cause: '{header} is a header of {what}, which is not installed, or not on the include path'
  cure: '{install}; if it is installed, add its folder with -I'
  fetch: {what: headers, of: '{what}'}
  examples:
    - {output: 'a.h:19:10: fatal error: zlib.h: No such file or directory', says: zlib}
    - {output: 'k.cu:5:36: fatal error: mine/vec.hpp: No such file or directory', silent: true}

- id: bundled-library-clash
  tool: log
  match:
    - '[/\\](cub|thrust|cuda[/\\]std)[/\\]\S+\(\d+\): error: (expected an identifier|invalid combination of type specifiers|.* has already been (defined|declared)|"cub" is ambiguous)'
  when: {not-message: '^\S+\.cu\('}
  cause: probably two copies of CUB, Thrust or libcu++ are mixed, or a macro (such as Windows' small) collides with them
  cure: use one copy, by taking the project's own off the include path; on Windows, add -DWIN32_LEAN_AND_MEAN -DNOMINMAX
  examples:
    - {log: 'include/cub/device/dispatch/dispatch_segmented_sort.cuh(338): error: expected an identifier', says: one copy}
    - {log: '/src/thrust/demo/k.cu(3): error: expected an identifier', silent: true}
