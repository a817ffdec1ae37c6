# This comes before the rules for names that a release has removed or added, which would else be blamed.
- area: A library's header that is left out
  background: >-
    nvcc includes the CUDA runtime's header by itself, and a C or C++ compiler does not. No compiler includes those of the
    other libraries. If even the names that every release has are undeclared, the release is not at fault.

- id: library-header-left-out
  tool: log
  match:
    - 'error: identifier "(cu(da|blas|dnn|sparse)[A-Z]|CU(BLAS|DNN|SPARSE)_)\w+" is undefined'
    - "error: (unknown type name |use of undeclared identifier )?'(cu(da|blas|dnn|sparse)[A-Z]|CU(BLAS|DNN|SPARSE)_)\\w+'( (was not declared|has not been declared|does not name a type|undeclared)|$)"
  when:
    also-says: >-
      error: (identifier |unknown type name |use of undeclared identifier )?["'](?P<name>cuda(Malloc|Free|Memcpy|Error_t|Success)|cu(blas|dnn|sparse)Handle_t)["']( is undefined| was not declared| has not been declared| does not name a type| undeclared|$)
    declared-in: '{name}'
    not-also-says: 'No such file|file not found'
  cause: every release has {name}, so the file does not get <{header}>; either the include is missing, or the build has that library turned off and this code is not guarded
  cure: if the build should have that library, see that it was found and turned on, and include its header there (for the runtime, <cuda_runtime.h>); else leave that code out
  examples:
    - log: |
        a.cpp:8:3: error: 'cudaMalloc' was not declared in this scope
        a.cpp:9:3: error: 'cudaThreadSynchronize' was not declared in this scope
      says: every release has cudaMalloc
    - log: |
        k.cu(3): error: identifier "cusparseHybMat_t" is undefined
        k.cu(4): error: identifier "cusparseHandle_t" is undefined
      says: cusparse.h
