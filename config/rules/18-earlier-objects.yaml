- area: Objects of earlier commands
  background: >-
    Some faults of a compile show only in the link, and some never do: objects that disagree on a toolkit or on a
    standard link well, and read each other's structs wrongly. Under `nvmend run` each compile is recorded, so a link can
    have an object compiled again. It is replaced where it is, and keeps its time of change.

- id: string-abi-differs
  tool: [nvcc, gcc]
  match: "undefined reference to .(?P<function>[^']*[(:][^']*)'"
  when: {other-string-abi: '{function}'}
  cause: '{library} was built with _GLIBCXX_USE_CXX11_ABI={abi}, and this build spells out the other std::string'
  remedy: [{define-anew: '_GLIBCXX_USE_CXX11_ABI={abi}'}, {compile-again: {defining: _GLIBCXX_USE_CXX11_ABI, add: '-D_GLIBCXX_USE_CXX11_ABI={abi}'}}]
  grade: safe
  otherwise:
    - {remedy: [{define-anew: '_GLIBCXX_USE_CXX11_ABI={abi}'}], grade: safe}
  cure: write -D_GLIBCXX_USE_CXX11_ABI={abi}; for PyTorch, take the value from torch.compiled_with_cxx11_abi()
  examples:
    - args: [-D_GLIBCXX_USE_CXX11_ABI=0, a.cpp, libname]
      output: &no-old-string "a.cpp:(.text+0x1a): undefined reference to `mesh::open(std::string const&)'"
      silent: true
    - tool: gcc
      args: [-D_GLIBCXX_USE_CXX11_ABI=0, a.cpp, -L/mesh, -lmesh]
      files: {/mesh/libmesh.so: _ZN4mesh4openERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE}
      output: *no-old-string
      becomes: [-D_GLIBCXX_USE_CXX11_ABI=1, a.cpp, -L/mesh, -lmesh]
    - args: [a.o, -L/mesh, -lmesh]
      files: {a.o: code, /mesh/libmesh.so: _ZN4mesh4openERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE}
      compiled: {a.o: gcc -D_GLIBCXX_USE_CXX11_ABI=0 -c a.cpp}
      output: *no-old-string
      changes: compiled a.o again, with -D_GLIBCXX_USE_CXX11_ABI=1

- id: string-abis-mixed
  tool: [nvcc, gcc]
  match: '^nvmend: error: (?P<object>.+) has another std::string than the objects with _GLIBCXX_USE_CXX11_ABI=(?P<abi>\d)'
  cause: '{object} is linked with objects that needed _GLIBCXX_USE_CXX11_ABI={abi}, and the two would lay out a std::string differently'
  remedy: [{define-anew: '_GLIBCXX_USE_CXX11_ABI={abi}'}, {compile-again: {named-by-error: true, add: '-D_GLIBCXX_USE_CXX11_ABI={abi}'}}]
  grade: safe
  otherwise:
    - {remedy: [{define-anew: '_GLIBCXX_USE_CXX11_ABI={abi}'}], grade: safe}
  cure: write -D_GLIBCXX_USE_CXX11_ABI={abi} for the whole build, and build from clean
  examples:
    - args: [a.o]
      files: {a.o: code}
      compiled: {a.o: gcc -D_GLIBCXX_USE_CXX11_ABI=0 -c a.cpp}
      output: &other-string 'nvmend: error: a.o has another std::string than the objects with _GLIBCXX_USE_CXX11_ABI=1'
      changes: compiled a.o again, with -D_GLIBCXX_USE_CXX11_ABI=1
    - {tool: gcc, args: [a.o], output: *other-string, says: for the whole build}

- id: object-needs-lockstep
  tool: [nvcc, gcc]
  match: "^nvmend: error: (?P<object>.+) has today's default target"
  cause: '{object} is of a project for an older toolkit, whose default target ran the threads of a warp in lockstep'
  remedy: [{compile-again: {named-by-error: true, add: -arch=sm_52}}]
  grade: safe
  cure: name your GPU with -arch, once the kernels no longer count on lockstep
  examples:
    - args: [a.o]
      files: {a.o: code}
      compiled: {a.o: nvcc -c a.cu}
      output: &todays-default "nvmend: error: a.o has today's default target, in a project that is older than the toolkit"
      changes: compiled a.o again, with -arch=sm_52
    - {tool: gcc, args: [a.o], output: *todays-default, says: name your GPU}

# g++ has no list of targets, so the macro's own name stands in the symbol. Either side may be the one that calls.
# 6thrust1 and its like start the old names; a library that has those may be of a Thrust whose classes had another layout.
- id: thrust-shared-with-host-file
  tool: [nvcc, gcc]
  match: 'undefined reference to .*thrust::THRUST_\d+_'
  when:
    - linked-file-holds: ___CUDA_ARCH_LIST___NS
    - not-linked-file-holds: 6thrust1
    - not-linked-file-holds: 6thrust6detail
    - not-linked-file-holds: 6thrust7complex
  cause: Thrust now puts the GPU targets into the names of its types, so a file that nvcc compiles and one that g++ compiles cannot pass them to each other
  remedy: [{compile-again: {add: &no-targets [-DTHRUST_DISABLE_ABI_NAMESPACE, -DTHRUST_IGNORE_ABI_NAMESPACE_ERROR], holding: THRUST_}}]
  grade: likely
  assumes: no shared library throws one of Thrust's exceptions for these files to catch
  cure: define THRUST_DISABLE_ABI_NAMESPACE and THRUST_IGNORE_ABI_NAMESPACE_ERROR for all files, which gives the types their old names
  in-logs:
    when: {message: ___CUDA_ARCH_LIST___NS}
  examples:
    - tool: gcc
      args: [a.o, k.o, plain.o]
      files: &both-kinds {a.o: THRUST_300001_SM___CUDA_ARCH_LIST___NS, k.o: THRUST_300001_SM_750_NS, plain.o: code}
      compiled: &by-both {a.o: gcc -c a.cpp, k.o: nvcc -c k.cu, plain.o: gcc -c plain.cpp}
      output: &host-calls "a.cpp:(.text+0x5): undefined reference to `fill(thrust::THRUST_300001_SM___CUDA_ARCH_LIST___NS::device_ptr<int>)'"
      changes: compiled a.o, k.o again, with -DTHRUST_DISABLE_ABI_NAMESPACE
    - args: [a.o, k.o]
      files: *both-kinds
      compiled: *by-both
      output: "k.cu:(.text+0x5): undefined reference to `show(thrust::THRUST_300001_SM_750_NS::device_ptr<int>)'"
      changes: compiled a.o, k.o again
    - {args: [a.o, old.o], files: {a.o: THRUST_300001_SM___CUDA_ARCH_LIST___NS, old.o: _Z4fillN6thrust10device_ptrIiEE}, compiled: *by-both, output: *host-calls, silent: true}
    - {log: *host-calls, says: THRUST_DISABLE_ABI_NAMESPACE}

# After the mend above, as when one source has changed, or another program links some of those objects.
- id: thrust-names-mixed
  tool: [nvcc, gcc]
  match: "^nvmend: error: (?P<object>.+) names Thrust's types otherwise"
  cause: '{object} puts the GPU targets into the names of Thrust''s types, and is linked with objects that needed the old names'
  remedy: [{add-flags: *no-targets}, {compile-again: {add: *no-targets, named-by-error: true}}]
  grade: safe
  otherwise:
    - {remedy: [{add-flags: *no-targets}], grade: safe}
  cure: define THRUST_DISABLE_ABI_NAMESPACE and THRUST_IGNORE_ABI_NAMESPACE_ERROR for all files
  examples:
    - args: [a.o, k.o]
      files: {a.o: code, k.o: THRUST_300001_SM_750_NS}
      compiled: {a.o: gcc -DTHRUST_DISABLE_ABI_NAMESPACE -c a.cpp, k.o: nvcc -c k.cu}
      output: &new-names "nvmend: error: k.o names Thrust's types otherwise than the objects that were compiled again"
      changes: compiled k.o again
    - {tool: gcc, args: [a.o, k.cpp], output: *new-names, changes: THRUST_DISABLE_ABI_NAMESPACE}

- id: thrust-targets-differ
  tool: [nvcc, gcc]
  match: 'undefined reference to .*thrust::(THRUST_|_V_)\w*_SM_(?P<list>[\d_]*\d)'
  when: {other-thrust-targets: '{list}'}
  cause: Thrust puts the GPU targets into the names of its types, and files that share one were compiled for different targets
  remedy: [{compile-again: {add: '-arch=sm_{target}', cuda-holding: _SM_, without-flag: '-arch|-gencode|--gpu-arch|--generate-code'}}]
  only-when: {other-object-retargeted: true}
  grade: safe
  cure: give every file the same -arch
  examples:
    - args: [a.o, b.o]
      toolkit: '13.0'
      files: {a.o: THRUST_300001_SM_750_NS, b.o: THRUST_300001_SM_800_NS}
      compiled: {a.o: nvcc -c a.cu, b.o: nvcc -c b.cu => -arch=sm_80 -c b.cu}
      output: &no-function "a.cu:(.text+0x5): undefined reference to `fill(thrust::THRUST_300001_SM_750_NS::device_ptr<int>)'"
      changes: compiled a.o, b.o again, with -arch=sm_80
    - {tool: gcc, args: [b.o], files: {b.o: THRUST_300001_SM_800_NS}, output: *no-function, says: the same -arch}
    - {args: [a.o], files: {a.o: THRUST_300001_SM_750_NS}, output: *no-function, silent: true}

- id: object-of-other-toolkit
  tool: [nvcc, gcc]
  match: '^nvmend: error: (?P<object>.+) was compiled for another toolkit than CUDA'
  cause: '{object} was compiled with the headers of another toolkit than CUDA {toolkit}, which the rest of the build uses'
  remedy: [{compile-again: {named-by-error: true}}]
  grade: safe
  cure: give the host compiler the include folder of CUDA {toolkit}, and compile {object} again
  examples:
    - args: [a.o, b.o]
      files: {a.o: code, b.o: code}
      compiled: {a.o: gcc -c a.cpp, b.o: nvcc -c b.cu}
      output: 'nvmend: error: a.o was compiled for another toolkit than CUDA 12.1'
      becomes: [a.o, b.o, '--nvmend-do=recompile:a.o']
    - tool: gcc
      args: [a.o]
      output: 'nvmend: error: a.o was compiled for another toolkit than CUDA 12.1'
      says: compile a.o again

- id: object-of-unchanged-header
  tool: [nvcc, gcc]
  match: '^nvmend: error: (?P<object>.+) was compiled before this build changed one of its headers'
  cause: '{object} was compiled before one of its headers was changed for another file of the build'
  remedy: [{compile-again: {named-by-error: true}}]
  grade: safe
  cure: make that change in the header, and build again
  examples:
    - args: [a.o]
      files: {a.o: code}
      compiled: {a.o: gcc -c a.cpp}
      output: &before-change 'nvmend: error: a.o was compiled before this build changed one of its headers'
      changes: compiled a.o again
    - {tool: gcc, args: [a.o], output: *before-change, says: make that change}

- id: object-of-other-standard
  tool: [nvcc, gcc]
  match: '^nvmend: error: (?P<object>.+) is c\+\+\d\d, and other objects share types as c\+\+(?P<standard>\d\d)'
  cause: a header lays out a type by the C++ standard, and another file that shares it needs C++{standard}
  remedy: [{compile-again: {named-by-error: true, add: '-std=c++{standard}'}}]
  grade: likely
  assumes: the source means the same in that standard
  cure: give every file of the build -std=c++{standard}
  examples:
    - args: [a.o]
      files: {a.o: code}
      compiled: {a.o: nvcc -std=c++11 -c a.cpp}
      output: &other-standard 'nvmend: error: a.o is c++11, and other objects share types as c++17'
      changes: compiled a.o again, with -std=c++17
    - {tool: gcc, args: [a.o], output: *other-standard, says: give every file}

- id: standards-mixed
  tool: [nvcc, gcc]
  match: '^nvmend: error: some objects share types as c\+\+(?P<one>\d\d), and others as c\+\+(?P<other>\d\d)'
  cause: a header lays out a type by the C++ standard, and the files that share it need both C++{one} and C++{other}
  cure: port the files that need the older standard, and give the whole build the newer one
  examples:
    - {args: [a.o, b.o], output: &both 'nvmend: error: some objects share types as c++14, and others as c++17', says: need both}
    - {tool: gcc, args: [a.o, b.o], output: *both, says: need both}

- id: stale-object
  tool: [nvcc, gcc, build]
  match: '^nvmend: error: (?P<object>.+) was compiled (?P<how>(before the switch to|under a switch away from) CUDA [\d.]+|in an unknown standard|before char was made signed)'
  cause: '{object} is left from an earlier build, and was compiled {how}'
  remedy: [outdate-stale-objects]
  grade: safe
  cure: delete {object}, as with make clean, and build again under `nvmend run`
  examples:
    - {args: [a.o], output: &stale 'nvmend: error: a.o was compiled before the switch to CUDA 12.9', says: delete a.o}
    - {tool: gcc, args: [a.o], output: *stale, says: delete a.o}
    - {tool: build, args: [], stale: [a.o], output: *stale, becomes: ['--nvmend-do=outdate:a.o']}
