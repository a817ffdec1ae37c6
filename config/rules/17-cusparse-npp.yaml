- area: cuSPARSE and NPP
  background: >-
    CUDA 11 and 12 removed most of cuSPARSE's typed functions in favour of a generic interface, from which nvmend makes
    the common ones again. CUDA 13 keeps only those functions of NPP that take a stream context.

- id: cusparse-typed-functions
  tool: [nvcc, gcc]
  match: &undeclared
    - 'error( #\d+)?: identifier "(?P<name>(cusparse|npp)\w+)" is undefined'
    - 'error: the global scope has no "(?P<name>(cusparse|npp)\w+)"'
    - "error: '(::)?(?P<name>(cusparse|npp)\\w+)' (undeclared|was not declared|has not been declared)"
    - "error: (use of undeclared identifier|implicit declaration of function|call to undeclared function|there are no arguments to) '(?P<name>(cusparse|npp)\\w+)'"
  when: {lookup: {shimmed-cusparse: '{name}'}, library-in-use: CUDA, not-below: '{found} {gone_in}', toolkit-has: cusparse.h}
  cause: it calls {name}, which this release of cuSPARSE no longer has
  remedy: [{add-flags: '-DNVMEND_CUSPARSE_{part}'}, {shadow-headers: cusparse/shadow}]
  grade: likely
  assumes: its matrices are of the general type (others get an error status), and each call may allocate memory and wait for its stream
  changed: supplied {name} by way of {successor}
  cure: use {successor} instead
  examples:
    - args: [-c, k.cu]
      files: {/cuda/include/cusparse.h: ''}
      output: 'k.cu(9): error: identifier "cusparseDcsrmm2" is undefined'
      becomes: [-I/shims/shadow, -c, k.cu, -DNVMEND_CUSPARSE_CSRMM]

- id: npp-needs-context
  tool: [nvcc, gcc]
  match: *undeclared
  when:
    message: '\bnpp([is][A-Z]\w*_\d+[usf]\w*|[GS]etStream\w*|GetGpu\w+|GetMaxThreads\w+)\b'
    not-message: '^[^\x27\x22]*[\x27\x22]\w+_Ctx\b'
    not-also-says: '\b(Npp\d+[usf]|NppiSize|NppStatus)[\x27\x22] (is undefined|was not declared|does not name)'
    not-toolkit-below: '13.0'
  cause: it calls {name}, and the NPP of CUDA 13 has only the functions that take a stream context
  cure: fill an NppStreamContext from the device's properties, and pass it to the forms that end in _Ctx; or build with CUDA 12.8 or older
  examples:
    - {args: [-c, k.cu], toolkit: '13.0', output: &no-npp 'k.cu(9): error: identifier "nppiResize_8u_C1R" is undefined', says: _Ctx}
    - {args: [-c, k.cu], toolkit: '12.4', output: *no-npp, silent: true}
