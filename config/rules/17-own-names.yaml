- area: Names that a library has since taken
  background: >-
    Projects wrote the helpers that a CUDA library lacked, under the name that the library would give them. When it adds
    its own, the two clash.

- id: library-took-own-name
  tool: [nvcc, gcc]
  match:
    - 'error: more than one instance of (overloaded )?function "(\w+::)*(?P<name>cu\w+)"'
    - 'error: (function|linkage specification is incompatible with previous|declaration is incompatible with) "[^"]*\b(?P<name>cu\w+)[("]'
    - "error: (call of overloaded |call to |ambiguating new declaration of |conflicting (declaration of C function|types for) |static declaration of )?'[^'(]*\\b(?P<name>cu\\w+)[('].*(ambiguous|was declared 'extern'|follows non-static|$)"
  when:
    lookup: {names-since-taken: '{name}'}
    not-message: 'not declared|undeclared|deprecated'
    project-text: '(char|string)[ *&]+(const +)?cu(sparseGetError|blasGetStatus)(String|Name) *\([^;)]*\)\s*\{'
  cause: the project has its own {name}, and {header} has had one since CUDA {since}
  remedy: [{force-code: "#include <{header}>\n#define {name} own_{name}"}]
  grade: safe
  changed: gave the project's {name} another name, so that its calls still reach it
  cure: give the project's {name} another name, or remove it
  in-logs:
    when: {lookup: {names-since-taken: '{name}'}, message: 'more than one instance|ambigu|conflicting|incompatible with "|incompatible with previous|non-static|later .static'}
    cause: the project probably has its own {name}, and {header} has had one since CUDA {since}
  examples:
    - args: [-c, k.cu]
      files: &own {k.cu: 'static const char* cusparseGetErrorString(cusparseStatus_t status) { return ""; }'}
      output: &two 'k.cu(7): error: more than one instance of function "util::cusparseGetErrorString" matches the argument list:'
      becomes: [-c, k.cu, -include=/shims/forced.h]
    - tool: gcc
      args: [-c, k.cu]
      files: *own
      output: "k.cu:1:20: error: 'const char* cusparseGetErrorString(cusparseStatus_t)' was declared 'extern' and later 'static' [-fpermissive]"
      becomes: [-c, k.cu, -include, /shims/forced.h]
    - {args: [-c, k.cu], files: {k.cu: ''}, output: *two, silent: true}
    - {log: 'k.cu(7): error: more than one instance of function "cusparseGetErrorString" matches the argument list:', says: 'another name'}

- id: own-cuda-namespace
  tool: [nvcc, gcc]
  match:
    - 'error: namespace "cuda::std" has no member( class)? "\w+"'
    - "error: '\\w+' (is not a member of|in namespace) 'cuda::std'"
    - "error: no (member|type|template) named '\\w+' in namespace 'cuda::std'"
  when:
    not-in-system-header: true
    not-source-line: '\bcuda::std\b'
    source: '\bnamespace\s+cuda\b'
  tentative: true
  cause: the project has a namespace cuda, in which std now means the toolkit's cuda::std
  remedy: [{edit-source: {find: '!:: [[ std ]] ::', put: '::std', where: project}}]
  only-when: {not-project-text: '#\s*include\s*<cuda/std/'}
  grade: safe
  cure: write ::std in that namespace
  examples:
    - args: [-c, k.cu]
      files: &in-cuda {k.cu: 'namespace cuda { std::string a; ::std::string b; }'}
      output: &no-string 'k.cu(1): error: namespace "cuda::std" has no member "string"'
      edited: &rooted 'namespace cuda { ::std::string a; ::std::string b; }'
    - tool: gcc
      args: [-c, k.cu]
      files: *in-cuda
      output: "k.cu:1:23: error: 'string' in namespace 'cuda::std' does not name a type"
      edited: *rooted
    - {args: [-c, k.cu], files: {k.cu: 'cuda::std::string a;'}, output: *no-string, silent: true}

- id: system-took-own-name
  tool: [nvcc, gcc]
  match: 'error: .*(redefinition|redeclar|ambiguating|conflict|already been (defined|declared)|is incompatible with|cannot overload|follows non-static|later .static|macro "\w+" passed|exception specif|expected )'
  when:
    message-or-source: '\b(__builtin_ia32)?(?P<name>__rdtscp?|_rdtsc|_l?rot[lr]|_bswap(64)?|_popcnt(32|64)|_xgetbv|_mm256_(setr?|loadu2|storeu2)_m128[id]?|gettid|getcpu|getrandom|memfd_create|copy_file_range|strlcpy|strlcat|explicit_bzero|reallocarray|roundeven|nextup|nextdown)\b'
    lookup: {system-names-since-taken: '{name}'}
    project-text: '\w[\s*&]+(__rdtscp?|_rdtsc|_l?rot[lr]|_bswap(64)?|_popcnt(32|64)|_xgetbv|_mm256_(setr?|loadu2|storeu2)_m128[id]?|gettid|getcpu|getrandom|memfd_create|copy_file_range|strlcpy|strlcat|explicit_bzero|reallocarray|roundeven|nextup|nextdown)\s*\([^;(){}]*\)\s*\{'
    # Other files would go on calling the old name, and reach the C library's function.
    not-message: 'of C function'
  tentative: true
  cause: the project defines {name}, and {header} now has one too
  remedy: [{force-code: "#include <{header}>\n#undef {name}\n#define {name} own_{name}"}]
  grade: safe
  changed: gave the project's {name} another name, so that its calls still reach it
  cure: give the project's {name} another name, or remove it
  examples:
    - args: [-c, k.cu]
      files: &counter {k.cu: 'static inline long __rdtsc(void) { return 0; }'}
      output: &counter-taken 'k.cu:1:32: error: macro "__rdtsc" passed 1 arguments, but takes just 0'
      becomes: [-c, k.cu, -include=/shims/forced.h]
    - {tool: gcc, args: [-c, k.cu], files: *counter, output: *counter-taken, becomes: [-c, k.cu, -include, /shims/forced.h]}
    - {args: [-c, k.cu], files: {k.cu: 'long now = __rdtsc(1);'}, output: *counter-taken, silent: true}
    - args: [-c, a.cpp]
      files: {a.cpp: 'extern "C" double getcpu(void) { return 1; }'}
      output: "a.cpp:1:19: error: conflicting declaration of C function 'double getcpu()'"
      silent: true

# The template leads other types to the toolkit's overloads. It also wins where the project's would need a conversion.
- id: device-function-defined-twice
  old-source: true
  in-logs: true
  match: 'error: function "(?P<name>__ldg|__funnelshift_[lr]c?|atomic(Min|Max|And|Or|Xor)|__dp4a|__dp2a_(lo|hi))(\(.*)?" has already been defined \(previous definition at line \d+ of \S*/sm_(32|61)_\w+\.h'
  cause: the project defines {name} for GPUs that lacked it, and the toolkit has it for every target
  remedy:
    - force-code: |-
        #ifdef __CUDACC__
        template <class... T> static __device__ __forceinline__ auto own_{name}(T... values) -> decltype({name}(values...)) { return {name}(values...); }
        #define {name} own_{name}
        #endif
  grade: likely
  assumes: the project's {name} computes what the toolkit's does, since a call that converts an argument reaches the toolkit's
  changed: gave the project's {name} another name
  cure: remove the project's {name}, or put it behind a test of __CUDA_ARCH__
  examples:
    - args: [-c, k.cu]
      output: &own-load 'k.cu(1): error: function "__ldg(const float *)" has already been defined (previous definition at line 119 of /cuda/include/sm_32_intrinsics.h)'
      becomes: [-c, k.cu, -include=/shims/forced.h]
    - {log: *own-load, says: __CUDA_ARCH__}
