- area: What PyTorch has moved
  background: >-
    Most of ATen's core went to c10 in PyTorch 1.0, and later releases dropped helpers for those of standard C++. The
    old names are supplied in terms of the new ones.

- id: torch-header-moved
  tool: [nvcc, gcc]
  in-logs: true
  match: "\\b(?P<header>(ATen|c10|torch)/[\\w/]+\\.h)['\"]?(: No such file| file not found)"
  when: {lookup: {torch-moved-headers: '{header}'}, flag: &uses-torch 'torch[\w.-]*/+include|^-D ?TORCH_'}
  cause: it includes {header}, which PyTorch has moved to {successor}
  remedy: [{shadow-headers: torch/moved}]
  grade: safe
  changed: supplied {header} by way of {successor}
  cure: include <{successor}> instead
  examples:
    - args: [-I/torch/include, -c, k.cu]
      output: &no-generator 'k.cu:5:10: fatal error: ATen/CUDAGeneratorImpl.h: No such file or directory'
      becomes: [-I/shims/moved, -I/torch/include, -c, k.cu]
    - {tool: gcc, args: [-I/torch/include, -c, a.cpp], output: *no-generator, becomes: [-I/shims/moved, -I/torch/include, -c, a.cpp]}
    - {log: *no-generator, says: ATen/cuda/CUDAGeneratorImpl.h}

- id: torch-name-dropped
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: namespace "(?P<scope>[\w:]+)" has no member "(?P<name>\w+)"'
    - "error: '(?P<name>\\w+)' is not a member of '(?P<scope>[\\w:]+)'"
    - "error: no (member|template) named '(?P<name>\\w+)' in namespace '(?P<scope>[\\w:]+)'"
  when: {lookup: {torch-dropped-names: '{scope}::{name}'}}
  cause: it uses {scope}::{name}, which PyTorch has dropped for {successor}
  remedy: [{force-code: "#include <{header}>\n{code}"}]
  grade: safe
  changed: supplied {scope}::{name} by way of {successor}
  cure: write {successor} in its place
  examples:
    - args: [-c, k.cu]
      output: &no-product 'k.cu(9): error: namespace "at" has no member "prod_intlist"'
      becomes: [-c, k.cu, -include=/shims/forced.h]
    - tool: gcc
      args: [-c, a.cpp]
      output: "a.cpp:9:13: error: 'make_unique' is not a member of 'torch'; did you mean 'std::make_unique'?"
      becomes: [-c, a.cpp, -include, /shims/forced.h]
    - {log: *no-product, says: multiply_integers}

- id: torch-factory-takes-type
  tool: [nvcc, gcc]
  match:
    - "error: no matching function for call to '(?P<name>zeros|ones|empty)\\((const )?at::DeprecatedTypeProperties"
    - 'error: no instance of overloaded function "(at|torch)::(?P<name>zeros|ones|empty)" matches'
  when: {message: '\((const )?at::DeprecatedTypeProperties'}
  cause: it gives at::{name} a tensor's type before the sizes, as PyTorch 0.4 wanted
  remedy: [{force-shim: torch/type_first.h}]
  grade: safe
  changed: supplied that form, which makes the tensor on the current device, as it did
  cure: write at::{name}(sizes, tensor.options())
  in-logs: true
  examples:
    - args: [-c, k.cu]
      output: |
        k.cu(9): error: no instance of overloaded function "at::zeros" matches the argument list
                    argument types are: (at::DeprecatedTypeProperties, {...})
      becomes: [-c, k.cu, -include=/shims/type_first.h]
    - tool: gcc
      args: [-c, a.cpp]
      output: "a.cpp:9:25: error: no matching function for call to 'zeros(at::DeprecatedTypeProperties&, <brace-enclosed initializer list>)'"
      becomes: [-c, a.cpp, -include, /shims/type_first.h]
    - {log: 'a.cpp:9:25: error: no matching function for call to ''ones(at::DeprecatedTypeProperties&, int)''', says: 'options()'}

- id: torch-registration-moved
  tool: [nvcc, gcc]
  match:
    - "error: no matching (function for call to|constructor for initialization of) '(torch::)?jit::RegisterOperators"
    - 'error: no instance of constructor "torch::jit::RegisterOperators::'
    - "error: .*jit::RegisterOperators['\"] has no member( named)? ['\"]op['\"]"
    - "error: 'RegisterOperators' (is not a member of|in namespace) 'torch::jit'"
  cause: it registers operators with torch::jit::RegisterOperators, whose work torch::RegisterOperators took over
  remedy: [{edit-source: {find: 'torch :: [[ jit :: ]] RegisterOperators', put: '', where: file}}]
  grade: safe
  cure: write torch::RegisterOperators, or use TORCH_LIBRARY
  in-logs: true
  examples:
    - tool: gcc
      args: [-c, a.cpp]
      files: &registers {a.cpp: 'static auto all = torch::jit::RegisterOperators("my::f", &f);'}
      output: "a.cpp:1:60: error: no matching function for call to 'torch::jit::RegisterOperators::RegisterOperators(const char [6], void (*)())'"
      edited: &registered 'static auto all = torch::RegisterOperators("my::f", &f);'
    - args: [-c, a.cpp]
      files: *registers
      output: 'a.cpp(1): error: no instance of constructor "torch::jit::RegisterOperators::RegisterOperators" matches the argument list'
      edited: *registered
    - {log: 'a.cpp:1:60: error: ''RegisterOperators'' is not a member of ''torch::jit''', says: 'TORCH_LIBRARY'}

- id: torch-value-of-tensor
  tool: [nvcc, gcc]
  match: "error: .*at::Tensor['\"].* has no member( named)? ['\"](?P<name>toC(Float|Double|Int|Long|Short|Byte))['\"]"
  cause: it calls {name}() of a tensor, which PyTorch 1.0 replaced by item<TYPE>()
  remedy:
    - edit-source:
        find: ['.|-> [[ toCFloat ]] (', '.|-> [[ toCDouble ]] (', '.|-> [[ toCInt ]] (', '.|-> [[ toCLong ]] (',
               '.|-> [[ toCShort ]] (', '.|-> [[ toCByte ]] (']
        put: [item<float>, item<double>, item<int>, item<int64_t>, item<int16_t>, item<uint8_t>]
        where: line
  grade: safe
  cure: write item<float>(), with the type that is meant
  in-logs: true
  examples:
    - tool: gcc
      args: [-c, k.cu]
      files: &reads {k.cu: 'float sum = t.sum().toCFloat();'}
      output: "k.cu:1:21: error: 'class at::Tensor' has no member named 'toCFloat'"
      edited: &read 'float sum = t.sum().item<float>();'
    - {args: [-c, k.cu], files: *reads, output: 'k.cu(1): error: class "at::Tensor" has no member "toCFloat"', edited: *read}
    - {log: 'a.cpp:1:21: error: ''class at::Tensor'' has no member named ''toCInt''', says: 'item<'}

# The 0 may be a null pointer, so the braces also fit a list of the dimensions' names.
- id: torch-dimensions-ambiguous
  tool: [nvcc, gcc]
  match:
    - "error: call of overloaded '\\w+\\(.*<brace-enclosed initializer list>.*' is ambiguous"
    - 'error: more than one instance of overloaded function "(at|torch)::'
  when: {flag: *uses-torch, source-line: '[(,]\s*\{\s*0\s*,'}
  tentative: true
  cause: it gives two dimensions in braces, the first of them 0, which PyTorch's named tensors have made ambiguous
  remedy: [{edit-source: {find: '(|, [[ { 0 , EXPRESSION } ]]', put: 'c10::IntArrayRef($0)', where: line}}]
  grade: safe
  cure: write at::IntArrayRef({0, 2}), with your dimensions
  in-logs:
    match: 'error: call of overloaded ''(sum|mean|var|std|var_mean|std_mean|logsumexp|norm)\(.*<brace-enclosed initializer list>.*'' is ambiguous'
    followed-by: DimnameList
    when: {}
  examples:
    - tool: gcc
      args: [-I/torch/include, -c, k.cu]
      files: &reduces {k.cu: 'auto m = x.mean({0, 2});'}
      output: &two-means "k.cu:1:16: error: call of overloaded 'mean(<brace-enclosed initializer list>)' is ambiguous"
      edited: &reduced 'auto m = x.mean(c10::IntArrayRef({0, 2}));'
    - args: [-I/torch/include, -c, k.cu]
      files: *reduces
      output: 'k.cu(1): error: more than one instance of overloaded function "at::Tensor::mean" matches the argument list:'
      edited: *reduced
    - {tool: gcc, args: [-c, k.cu], files: *reduces, output: *two-means, silent: true}
    - log: |
        a.cpp:1:16: error: call of overloaded 'sum(<brace-enclosed initializer list>)' is ambiguous
        TensorBody.h:9:3: note: candidate: 'at::Tensor at::Tensor::sum(at::DimnameList, bool) const'
      says: IntArrayRef

- id: torch-generator-is-no-pointer
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - "error: base operand of '->' has non-pointer type '(const )?at::Generator'"
    - 'error: operator -> or ->\* applied to "(const )?at::Generator"'
  cause: it takes the default random generator for a pointer, which it was up to PyTorch 1.5
  remedy:
    - edit-source:
        find: ['getDefaultCPUGenerator [[ (...) ]]', 'getDefaultCUDAGenerator [[ (...) ]]']
        put: ['$0.get<at::CPUGeneratorImpl>()', '$0.get<at::CUDAGeneratorImpl>()']
        where: project
    - force-include: ATen/CPUGeneratorImpl.h
  grade: safe
  cure: call get<at::CUDAGeneratorImpl>(), or get<at::CPUGeneratorImpl>(), on the generator
  examples:
    - args: [-c, k.cu]
      files: &draws {k.cu: 'at::detail::getDefaultCPUGenerator()->random();'}
      output: &no-pointer 'k.cu(1): error: operator -> or ->* applied to "const at::Generator" instead of to a pointer type'
      edited: &drawn 'at::detail::getDefaultCPUGenerator().get<at::CPUGeneratorImpl>()->random();'
    - {tool: gcc, args: [-c, k.cu], files: *draws, output: "k.cu:1:37: error: base operand of '->' has non-pointer type 'const at::Generator'", edited: *drawn}
    - {log: *no-pointer, says: CUDAGeneratorImpl}

- id: torch-numerics-not-included
  match: 'error: (identifier ")?(?P<name>ScalarConvert|THCNumerics|scalar_cast)(" is undefined| is not a template)'
  when: {flag: *uses-torch}
  cause: it uses {name} of THC, which ATen's headers included until PyTorch 1.11 removed it
  remedy: [{shadow-headers: torch/thc}, {force-include: THC/THCNumerics.cuh}]
  grade: safe
  changed: supplied THC's conversions and arithmetic
  cure: write static_cast, and plain operators
  in-logs: {when: {also-says: '(?i)torch'}}
  examples:
    - args: [-I/torch/include, -c, k.cu]
      output: 'k.cu(9): error: identifier "ScalarConvert" is undefined'
      becomes: [-I/shims/thc, -I/torch/include, -c, k.cu, -include=THC/THCNumerics.cuh]
    - {log: "nvcc -I/torch/include -c k.cu\nk.cu(9): error: identifier \"THCNumerics\" is undefined", says: static_cast}
