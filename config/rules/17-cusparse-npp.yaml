# NPP's shim calls the _Ctx functions with the current device and the stream of nppSetStream, which it keeps for the
# whole program. nppGetStream, nppGetStreamContext and the nppGetGpu... queries are back too.
# - In C++, the size of a buffer may still go to an int, as before CUDA 12.4. In C that is an error.
# - The address of such a function can be taken only from C++14 on, and not of one that gives the size of a buffer.
#
# Measured by tests/gpu/run (npp-stream): all 13 checks against the CPU pass. config/tables/cusparse.yaml describes
# cuSPARSE's shims.

- area: cuSPARSE and NPP
  background: >-
    CUDA 11 and 12 removed most of cuSPARSE's typed functions in favour of a generic interface, from which nvmend makes
    the common ones again. CUDA 13 keeps only those functions of NPP that take a stream context, which nvmend passes.
  old-source: true

- id: cusparse-typed-conversions
  tool: [nvcc, gcc]
  match: &undeclared
    - 'error( #\d+)?: identifier "(?P<name>(cusparse|npp|csrs[vm]2|csrgemm2|CUSPARSE_HYB_)\w+)" is undefined'
    - 'error: the global scope has no "(?P<name>(cusparse|npp|csrs[vm]2|csrgemm2|CUSPARSE_HYB_)\w+)"'
    - "error: '(::)?(?P<name>(cusparse|npp|csrs[vm]2|csrgemm2|CUSPARSE_HYB_)\\w+)' (undeclared|was not declared|has not been declared|does not name a type)"
    - "error: (use of undeclared identifier|implicit declaration of function|call to undeclared function|there are no arguments to|unknown type name) '(?P<name>(cusparse|npp|csrs[vm]2|csrgemm2|CUSPARSE_HYB_)\\w+)'"
  when:
    lookup: {shimmed-cusparse: '{name}'}
    not-known: '{took}'
    library-in-use: CUDA
    not-below: '{found} {gone_in}'
    not-toolkit-below: '{needs}'
    toolkit-has: cusparse.h
  cause: &removed it uses {name}, which this release of cuSPARSE no longer has
  remedy: &supply [{add-flags: '-DNVMEND_CUSPARSE_{part}'}, {shadow-headers: cusparse/shadow}]
  grade: likely
  assumes:
    - '{assumes}; after a call that the successor refuses, the program stops with a message'
    - &general its matrices are of the general type; with another, or a call that the successor refuses, the program stops with a message
  changed: &supplied supplied {name} by way of {successor}
  cure: use {successor} instead
  in-logs:
    cause: '{name} was removed from cuSPARSE in CUDA {gone_in}'
    cure: use {successor} instead, or build with a CUDA older than {gone_in}
  examples:
    - args: [-c, k.cu]
      files: &toolkit {/cuda/include/cusparse.h: ''}
      output: 'k.cu(9): error: identifier "cusparseDcsr2csc" is undefined'
      becomes: [-I/shims/shadow, -c, k.cu, -DNVMEND_CUSPARSE_CSR2CSC]
    - tool: gcc
      args: [-c, a.c]
      files: *toolkit
      output: "a.c:9:3: error: implicit declaration of function 'cusparseSgthr'"
      becomes: [-I/shims/shadow, -c, a.c, -DNVMEND_CUSPARSE_GTHR]
    - args: [-c, k.cu]
      files: *toolkit
      output: |
        k.cu(8): error: identifier "cusparseHybMat_t" is undefined
        k.cu(9): error: identifier "csrsv2Info_t" is undefined
      becomes: [-I/shims/shadow, -c, k.cu, -DNVMEND_CUSPARSE_HYB, -DNVMEND_CUSPARSE_CSRSV2]
    - {log: 'k.cu(9): error: identifier "cusparseDcsr2csc" is undefined', says: 'cuSPARSE'}

- id: cusparse-typed-functions
  tool: [nvcc, gcc]
  match: *undeclared
  when:
    lookup: {shimmed-cusparse: '{name}'}
    known: '{took}'
    library-in-use: CUDA
    not-below: '{found} {gone_in}'
    toolkit-has: cusparse.h
    # The type is passed, assigned or returned. A comment, a case label or a comparison sets nothing.
    not-project-text: &other-matrix-type >-
      (?m)^(\s*[^/*\s][^/\n]*|\s*)([,(?]|\s:|[^=!\n]=|\breturn|#\s*define\s+\w+)\s*CUSPARSE_MATRIX_TYPE_(SYMMETRIC|HERMITIAN|TRIANGULAR)\s*([),;]|\s:|$)
  cause: *removed
  remedy: *supply
  grade: likely
  assumes: *general
  changed: *supplied
  cure: use {successor} instead
  in-logs:
    cause: '{name} was removed from cuSPARSE in CUDA {gone_in}'
    cure: use {successor} instead, or build with a CUDA older than {gone_in}
  examples:
    - args: [-c, k.cu]
      files:
        /cuda/include/cusparse.h: ''
        k.cu: |
          // cusparseSetMatType(form, CUSPARSE_MATRIX_TYPE_SYMMETRIC);
          if (type == CUSPARSE_MATRIX_TYPE_HERMITIAN) return;
          switch (type) { case CUSPARSE_MATRIX_TYPE_TRIANGULAR: return; }
      output: &no-product 'k.cu(9): error: identifier "cusparseDcsrmm2" is undefined'
      becomes: [-I/shims/shadow, -c, k.cu, -DNVMEND_CUSPARSE_CSRMM]
    - tool: gcc
      args: [-c, a.cpp]
      files: *toolkit
      output: &no-product-in-gcc "a.cpp:9:3: error: 'cusparseScsrmv' was not declared in this scope"
      becomes: [-I/shims/shadow, -c, a.cpp, -DNVMEND_CUSPARSE_CSRMV]
    - {log: 'k.cu(9): error: identifier "cusparseScsrmv" is undefined', says: 'cuSPARSE'}

- id: cusparse-symmetric-product
  tool: [nvcc, gcc]
  match: *undeclared
  when:
    lookup: {shimmed-cusparse: '{name}'}
    known: '{took}'
    library-in-use: CUDA
    not-below: '{found} {gone_in}'
    toolkit-has: cusparse.h
    project-text: *other-matrix-type
  cause: >-
    it calls {name}, which this release of cuSPARSE no longer has, and {file} sets a matrix type other than general;
    {successor} cannot take {took}
  remedy: *supply
  grade: all
  assumes: *general
  changed: *supplied
  cure: store both triangles as a general matrix, and use {successor}
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/cusparse.h: '', k.cu: "cusparseSetMatType(form,\n    CUSPARSE_MATRIX_TYPE_HERMITIAN);"}
      output: *no-product
      says: both triangles
    - tool: gcc
      args: [-c, a.cpp]
      files: {/cuda/include/cusparse.h: '', a.cpp: 'type = packed ? CUSPARSE_MATRIX_TYPE_SYMMETRIC : CUSPARSE_MATRIX_TYPE_GENERAL;'}
      output: *no-product-in-gcc
      says: both triangles

- id: npp-stream-removed
  tool: [nvcc, gcc]
  match: *undeclared
  when:
    - message: '^[^\x27\x22]*[\x27\x22](::)?npp([GS]etStream\w*|GetGpu(NumSMs|Name|DeviceProperties)|GetMaxThreads\w+)\b'
    - &has-npp-types {not-also-says: '\b(Npp\d+[usf]|NppiSize|NppStatus)[\x27\x22] (is undefined|was not declared|does not name)'}
    - not-toolkit-below: '13.0'
  cause: it calls {name}, and the NPP of CUDA 13 no longer keeps a stream of its own
  remedy: [{force-shim: npp/stream.h}]
  grade: likely
  assumes: &one-npp-stream all code that counts on NPP's stream is compiled through nvmend
  changed: kept that stream in the program
  cure: &pass-context fill an NppStreamContext from the device's properties, and pass it to the forms that end in _Ctx; or build with CUDA 12.8 or older
  examples:
    - {args: [-c, k.cu], toolkit: '13.0', output: 'k.cu(9): error: identifier "nppSetStream" is undefined', becomes: [-c, k.cu, -include=/shims/stream.h]}
    - tool: gcc
      args: [-c, a.cpp]
      toolkit: '13.0'
      output: "a.cpp:9:3: error: 'nppGetStreamContext' was not declared in this scope"
      becomes: [-c, a.cpp, -include, /shims/stream.h]

- id: npp-needs-context
  tool: [nvcc, gcc]
  match: *undeclared
  when:
    - message: '^[^\x27\x22]*[\x27\x22](::)?npp[is][A-Z]\w*_\d+[usf]'
    - not-message: '^[^\x27\x22]*[\x27\x22][\w:]+(_Ctx\b|Malloc_|Buffer\w*Size)'
    - *has-npp-types
    - not-toolkit-below: '13.0'
  cause: it calls {name}, and the NPP of CUDA 13 has only the functions that take a stream context
  remedy: [{force-shim: npp/stream.h}, {force-macro: '{name}(...) NVMEND_NPP_CALL({name}_Ctx, __VA_ARGS__)'}]
  grade: likely
  assumes: *one-npp-stream
  changed: &context-passed called the forms that end in _Ctx, with the current device and the stream of nppSetStream
  otherwise:
    # A macro has no address.
    - remedy:
        - force-shim: npp/plain_function.h
        - force-code: |
            static constexpr auto& {name} = nvmend_npp_plain<decltype({name}_Ctx), {name}_Ctx>::all_but_context::call;
      only-when: {error-in-c: false}
      grade: likely
      assumes: *one-npp-stream
      changed: *context-passed
  cure: *pass-context
  in-logs:
    when:
      message: '\bnpp([is][A-Z]\w*_\d+[usf]\w*|[GS]etStream\w*|GetGpu\w+|GetMaxThreads\w+)\b'
      not-message: '^[^\x27\x22]*[\x27\x22]\w+_Ctx\b'
      not-also-says: '\b(Npp\d+[usf]|NppiSize|NppStatus)[\x27\x22] (is undefined|was not declared|does not name)'
      not-lookup: {removed-names: '{name}'}
      not-below: '{toolkit} 12.9'
    cause: it calls {name}; either the toolkit is CUDA 13, whose NPP has only the functions that take a stream context, or the file lacks NPP's header
  examples:
    - args: [-c, k.cu]
      toolkit: '13.0'
      output: &no-npp 'k.cu(9): error: identifier "nppiResize_8u_C1R" is undefined'
      becomes: [-c, k.cu, -include=/shims/stream.h, -include=/shims/macro.h]
    - {args: [-c, k.cu], toolkit: '12.4', output: *no-npp, silent: true}
    - {tool: gcc, args: [-c, a.cpp], toolkit: '13.0', output: "a.cpp:9:3: error: 'nppsSum_32f' was not declared in this scope", changes: _Ctx}
    - {log: 'k.cu(9): error: identifier "nppiMirror_8u_C3R" is undefined', says: 'CUDA 13'}

- id: npp-size-needs-context
  tool: [nvcc, gcc]
  match: *undeclared
  when:
    - message: '^[^\x27\x22]*[\x27\x22](::)?npp[is][A-Z]\w*Buffer\w*Size\w*_\d+[usf]'
    - not-message: '^[^\x27\x22]*[\x27\x22][\w:]+_Ctx\b'
    - *has-npp-types
    - not-toolkit-below: '13.0'
  cause: it calls {name}, and the NPP of CUDA 13 has only the functions that take a stream context
  remedy: [{force-shim: npp/stream.h}, {force-macro: '{name}(...) NVMEND_NPP_ASK_SIZE({name}_Ctx, __VA_ARGS__)'}]
  grade: likely
  assumes: *one-npp-stream
  changed: *context-passed
  cure: *pass-context
  examples:
    - {args: [-c, k.cu], toolkit: '13.0', output: &no-size 'k.cu(9): error: identifier "nppsSumGetBufferSize_32f" is undefined', changes: _Ctx}
    - {tool: gcc, args: [-c, a.cpp], toolkit: '13.0', output: *no-size, changes: _Ctx}
