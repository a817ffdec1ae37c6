- area: cuDNN and NCCL
  background: >-
    Their interfaces change with each major version.

- id: nccl-interface
  match: &mismatch 'error: (argument of type .* is incompatible with parameter|too (few|many) arguments)'
  when: {source-line: '\b(?P<name>nccl[A-Z]\w+) *\(', library-in-use: NCCL, below: '{found} 2'}
  cause: the call of {name} is written for a newer NCCL than the {found} that the compile used ({found_in})
  cure: install NCCL 2 and put its folder first with -I, or remove the old nccl.h
  in-logs:
    match: '\bnccl\w*\.(cu|cuh|h)\(\d+\): error: (argument of type .* is incompatible with parameter|too (few|many) arguments)'
    when: {}
    cause: the call is probably written for another NCCL than the one installed, such as for NCCL 2 with an old NCCL 1
    cure: look at NCCL_MAJOR in the nccl.h that the build finds, and install the NCCL that the project asks for
  examples:
    - args: [-Iold, -c, k.cu]
      files: {k.cu: 'ncclCommInitAll(a, b, c);', old/nccl.h: "#define NCCL_MAJOR 1\n#define NCCL_MINOR 2\n#define NCCL_PATCH 3\n"}
      output: &const-pointer 'k.cu(1): error: argument of type "const int *" is incompatible with parameter of type "int *"'
      says: 1.2.3
    - {log: 'gloo/nccl/nccl.cu(36): error: argument of type "const int *" is incompatible with parameter of type "int *"', says: probably}
    - {output: *const-pointer, silent: true}

- id: cudnn-interface
  in-logs: true
  match:
    - 'error: argument of type .* is incompatible with parameter of type "cudnn(NanPropagation|DataType|TensorFormat|ActivationDescriptor|ConvolutionMode|RNNAlgo|Handle)_t"'
    - "error: (too (few|many) arguments to function|cannot convert) '[^']*cudnn[A-Z]"
    - 'cudnn\w*\.(hpp|h|cuh)\(\d+\): error: too (few|many) arguments'
  when: {library-in-use: cuDNN}
  cause:
    - the call is probably written for another major version of cuDNN than the {found} that the compile used ({found_in})
    - the call is probably written for another major version of cuDNN than the one installed
  cure: install the cuDNN version that the project names, use a newer release of the project, or build it without cuDNN
  examples:
    - {output: 'k.cu(9): error: argument of type "int" is incompatible with parameter of type "cudnnNanPropagation_t"', says: major version}
