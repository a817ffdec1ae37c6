- area: PyTorch's first C++ interface
  background: >-
    Extensions of 2018 and 2019 made tensors from a tensor's type, got streams from the global context, and used macros
    that have since changed. Each old form is given in terms of its successor.

- id: torch-assert-without-semicolon
  tool: [nvcc, gcc]
  match: "error: expected (a \";\"|';')"
  when: {flag: &uses-torch 'torch[\w.-]*/+include|^-D ?TORCH_', project-text: '\bAT_ASSERTM?\b'}
  tentative: true
  cause: it uses AT_ASSERT or AT_ASSERTM with no semicolon, which PyTorch 1.0 did not need
  remedy: [{edit-source: {find: '!define [[ AT_ASSERT|AT_ASSERTM (...) ]] !;|else', put: '$0;', where: project}}]
  grade: safe
  cure: end each use with a semicolon
  examples:
    - args: [-I/torch/include, -c, k.cu]
      files: &asserts {k.cu: 'AT_ASSERT(a) AT_ASSERTM(b, "b"); run();'}
      output: &no-semicolon 'k.cu(1): error: expected a ";"'
      edited: &asserted 'AT_ASSERT(a); AT_ASSERTM(b, "b"); run();'
    - {tool: gcc, args: [-I/torch/include, -c, k.cu], files: *asserts, output: "k.cu:1:14: error: expected ';' before 'do'", edited: *asserted}
    - {args: [-I/torch/include, -c, k.cu], files: {k.cu: 'TORCH_CHECK(a); run()'}, output: *no-semicolon, silent: true}

- id: torch-dispatch-case-removed
  tool: [nvcc, gcc]
  in-logs: true
  match: "error.*[\"']AT_PRIVATE_CASE_TYPE[\"']"
  cause: its own dispatch macro is made of AT_PRIVATE_CASE_TYPE, which PyTorch has removed
  remedy: [{force-macro: 'AT_PRIVATE_CASE_TYPE(tag, type, ...) case tag: { using scalar_t = type; return __VA_ARGS__(); }'}]
  only-when: {project-text: &tag-first 'AT_PRIVATE_CASE_TYPE\([\s\\]*(\w*::\w|k[A-Z])'}
  grade: safe
  changed: &case-back defined AT_PRIVATE_CASE_TYPE as it was
  otherwise:
    - remedy: [{force-macro: 'AT_PRIVATE_CASE_TYPE(name, tag, type, ...) case tag: { using scalar_t = type; return __VA_ARGS__(); }'}]
      only-when: {not-project-text: *tag-first}
      grade: safe
      changed: *case-back
  cure: build the macro from AT_DISPATCH_SWITCH and AT_DISPATCH_CASE
  examples:
    - {args: [-c, k.cu], output: &no-case 'k.cu(9): error: identifier "AT_PRIVATE_CASE_TYPE" is undefined', becomes: [-c, k.cu, -include=/shims/macro.h]}
    - {tool: gcc, args: [-c, a.cpp], output: "a.cpp:9:3: error: 'AT_PRIVATE_CASE_TYPE' was not declared in this scope", becomes: [-c, a.cpp, -include, /shims/macro.h]}
    - {log: *no-case, says: AT_DISPATCH_CASE}

- id: torch-type-class-renamed
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - "error.*\\b(at|c10)::Type ?&.*DeprecatedTypeProperties|error.*DeprecatedTypeProperties.*\\b(at|c10)::Type\\b"
    - "error: .*incomplete type [\"'](const )?(struct |class )?at::Type[\"']"
  cause: it takes a tensor's type() for an at::Type, which is now the name of another class
  remedy: [{edit-source: {find: 'at|torch :: [[ Type ]] &', put: DeprecatedTypeProperties, where: project}}]
  grade: safe
  cure: write auto in its place, or use the tensor's scalar_type() and options()
  examples:
    - args: [-c, k.cu]
      files: &typed {k.cu: 'const at::Type& kind = t.type();'}
      output: &other-type 'k.cu(1): error: no suitable user-defined conversion from "at::DeprecatedTypeProperties" to "const c10::Type" exists'
      edited: &retyped 'const at::DeprecatedTypeProperties& kind = t.type();'
    - tool: gcc
      args: [-c, k.cu]
      files: *typed
      output: "k.cu:1:30: error: invalid initialization of reference of type 'const at::Type&' from expression of type 'at::DeprecatedTypeProperties'"
      edited: *retyped
    - {args: [-c, k.cu], files: *typed, output: 'k.cu(1): error: incomplete type "at::Type" is not allowed', edited: *retyped}
    - {log: *other-type, says: scalar_type}

- id: torch-type-makes-tensors
  tool: [nvcc, gcc]
  in-logs: true
  match: "error: .*at::DeprecatedTypeProperties['\"].* has no member( named)? ['\"](?P<name>tensor|zeros|ones)['\"]"
  cause: it makes a tensor by a type's {name}(), which PyTorch 1.0 removed
  remedy:
    - edit-source: {find: '!.|->|:: [[ OPERAND . tensor|zeros|ones ]] (', put: '::nvmend::TensorMaker($1).$3', where: line}
    - force-shim: torch/tensor_maker.h
  grade: safe
  changed: supplied that form, which makes the tensor on the current device, as it did
  cure: write at::empty, at::zeros or at::ones, with the sizes and tensor.options()
  examples:
    - args: [-c, k.cu]
      files: &makes {k.cu: 'auto out = in.type().tensor({n, 4});'}
      output: &no-maker 'k.cu(1): error: class "at::DeprecatedTypeProperties" has no member "tensor"'
      edited: &made 'auto out = ::nvmend::TensorMaker(in.type()).tensor({n, 4});'
    - {tool: gcc, args: [-c, k.cu], files: *makes, output: "k.cu:1:22: error: 'class at::DeprecatedTypeProperties' has no member named 'tensor'", edited: *made}
    - {log: *no-maker, says: 'at::empty'}

- id: torch-context-member-moved
  tool: [nvcc, gcc]
  in-logs: true
  match: "error: .*at::Context['\"].* has no member( named)? ['\"](?P<name>getCurrentCUDAStream|getCurrentDeviceProperties|getDeviceProperties)['\"]"
  cause: it asks the global context for {name}(), which has moved to at::cuda
  remedy:
    - edit-source:
        find: '[[ SCOPE? globalContext ( ) . ]] getCurrentCUDAStream|getCurrentDeviceProperties|getDeviceProperties ('
        put: 'at::cuda::'
        where: line
    - force-include: ATen/cuda/CUDAContext.h
  grade: safe
  changed: compiled a copy that calls at::cuda::{name}(), with the header for it
  cure: write at::cuda::{name}(), and include <ATen/cuda/CUDAContext.h>
  examples:
    - args: [-c, k.cu]
      files: &asks {k.cu: 'run(at::globalContext().getCurrentCUDAStream());'}
      output: &no-stream 'k.cu(1): error: class "at::Context" has no member "getCurrentCUDAStream"'
      edited: &asked 'run(at::cuda::getCurrentCUDAStream());'
    - {tool: gcc, args: [-c, k.cu], files: *asks, output: "k.cu:1:25: error: 'class at::Context' has no member named 'getCurrentCUDAStream'", edited: *asked}
    - args: [-c, k.cu]
      files: {k.cu: "DISPATCH(t, [&] {\n  run(at::globalContext().getCurrentCUDAStream());\n});"}
      output: *no-stream
      edited: "DISPATCH(t, [&] {\n  run(at::cuda::getCurrentCUDAStream());\n});"
    - {log: *no-stream, says: CUDAContext.h}

- id: torch-scalar-of-tensor
  tool: [nvcc, gcc]
  match:
    - "error: no matching function for call to 'c10::Scalar::Scalar\\((const )?at::Tensor"
    - 'error: (no instance of constructor "c10::Scalar::Scalar"|no suitable user-defined conversion from "(const )?at::Tensor" to "c10::Scalar")'
  when: {message: 'at::Tensor'}
  in-logs: true
  cause: it makes a Scalar from a tensor, which PyTorch 1.0 replaced by item()
  remedy: [{edit-source: {find: '[[ SCOPE? Scalar (...) ]] . /to[A-Z]\w*/', put: '$3.item()', where: line}}]
  grade: safe
  cure: write tensor.item<float>(), with the type that is meant
  examples:
    - tool: gcc
      args: [-c, k.cu]
      files: &reads {k.cu: 'float top = at::Scalar(t.max()).toFloat();'}
      output: &no-scalar "k.cu:1:31: error: no matching function for call to 'c10::Scalar::Scalar(at::Tensor)'"
      edited: &read 'float top = (t.max()).item().toFloat();'
    - {args: [-c, k.cu], files: *reads, output: 'k.cu(1): error: no suitable user-defined conversion from "at::Tensor" to "c10::Scalar" exists', edited: *read}
    - {log: *no-scalar, says: 'item<'}

- id: torch-guard-of-tensor
  tool: [nvcc, gcc]
  match:
    - "error: no matching function for call to 'c10::DeviceGuard::DeviceGuard\\((const )?at::Tensor"
    - 'error: no instance of constructor "c10::DeviceGuard::DeviceGuard"'
  when: {message: 'at::Tensor'}
  in-logs: true
  cause: it gives DeviceGuard a tensor, where PyTorch 1.0 and later want its device
  remedy: [{edit-source: {find: 'DeviceGuard NAME [[ (...) ]]', put: '($0.device())', where: line}}]
  grade: safe
  cure: give it tensor.device()
  examples:
    - tool: gcc
      args: [-c, k.cu]
      files: &guards {k.cu: 'at::DeviceGuard guard(input);'}
      output: &no-guard "k.cu:1:28: error: no matching function for call to 'c10::DeviceGuard::DeviceGuard(at::Tensor&)'"
      edited: &guarded 'at::DeviceGuard guard((input).device());'
    - args: [-c, k.cu]
      files: *guards
      output: |
        k.cu(1): error: no instance of constructor "c10::DeviceGuard::DeviceGuard" matches the argument list
                    argument types are: (at::Tensor)
      edited: *guarded
    - {log: *no-guard, says: 'device()'}

- id: torch-signature-changed
  tool: [nvcc, gcc]
  match: 'error: (cannot convert|too few arguments|no suitable conversion|no matching function)'
  when:
    flag: *uses-torch
    source-line: '\b(?P<name>_(log_)?softmax_backward_data|leaky_relu_backward)\b'
    lookup: {torch-old-signatures: '{name}'}
  tentative: true
  cause: it calls the old form of at::{name}, which now {now}
  remedy: [{force-code: "#include <ATen/ATen.h>\nnamespace at {\n{code}\n}"}]
  grade: safe
  changed: supplied the old form of at::{name}
  cure: call the new form
  examples:
    - args: [-I/torch/include, -c, k.cu]
      files: &calls {k.cu: 'auto g = at::leaky_relu_backward(dy, x, 0.1);'}
      output: &too-few 'k.cu(1): error: too few arguments in function call'
      becomes: [-I/torch/include, -c, k.cu, -include=/shims/forced.h]
    - {tool: gcc, args: [-I/torch/include, -c, k.cu], files: *calls, output: 'k.cu:1:9: error: too few arguments to function', becomes: [-I/torch/include, -c, k.cu, -include, /shims/forced.h]}
    - {args: [-I/torch/include, -c, k.cu], files: {k.cu: 'auto g = at::relu();'}, output: *too-few, silent: true}

- id: torch-function-replaced
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: (namespace "(at|torch)"|class "at::Tensor") has no member "(?P<name>\w+)"'
    - "error: '(?P<name>\\w+)' is not a member of '(at|torch)'"
    - "error: .*at::Tensor'.* has no member named '(?P<name>\\w+)'"
  when: {lookup: {torch-replaced-names: '{name}'}}
  cause: it calls {name}, which this PyTorch no longer has
  cure: use {successor}; or install the PyTorch release that the project names
  examples:
    - {output: 'k.cu(9): error: namespace "at" has no member "cudnn_convolution_backward_weight"', says: output_mask}
    - {tool: gcc, args: [-c, a.cpp], output: "a.cpp:9:13: error: 'symeig' is not a member of 'at'", says: linalg_eigh}
