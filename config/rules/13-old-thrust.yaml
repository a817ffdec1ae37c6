- area: Early Thrust
  background: >-
    Thrust had its own tuple, pair and type traits until CUDA 12.3 took those of libcu++, which lack some members. Its
    first releases also kept some classes in a namespace called experimental.
  old-source: true

# Only a tuple can be given to thrust::get, so an edit at the wrong place cannot compile.
- id: thrust-tuple-member-get
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: class "[^"]*\b(cuda::std|thrust)::[^"]*\btuple(_of_iterator_references)?<[^"]*"( \(aka "[^"]*"\))? has no member "get"'
    - "error: '[^']*\\b(cuda::std|thrust)::[^']*\\btuple(_of_iterator_references)?<.*has no member named 'get'"
  cause: it calls the member get of a thrust::tuple, which is now the tuple of libcu++ and has none
  remedy:
    - edit-source:
        find: ['!.|->|:: [[ OPERAND . template? get <...> ( ) ]]', '!.|->|:: [[ OPERAND -> template? get <...> ( ) ]]']
        put: ['thrust::get$5($1)', 'thrust::get$5(*$1)']
        where: line
  grade: safe
  cure: write thrust::get<0>(t) for t.get<0>()
  examples:
    - args: [-c, k.cu]
      files: &member {k.cu: 'return t.get<0>() + rows[1].template get<1>();'}
      output: &no-get 'k.cu(1): error: class "cuda::std::__4::tuple<int, float>" has no member "get"'
      edited: &free 'return thrust::get<0>(t) + thrust::get<1>(rows[1]);'
    - {tool: gcc, args: [-c, k.cu], files: *member, output: "k.cu:1:10: error: 'class cuda::std::__4::tuple<int, float>' has no member named 'get'", edited: *free}
    - {log: *no-get, says: 'thrust::get<0>(t)'}

- id: thrust-trait-removed
  tool: [nvcc, gcc]
  in-logs: true
  match:
    - 'error: namespace "thrust::(\w+::)?detail" has no member (class )?"(?P<name>\w+)"'
    - "error: '(?P<name>\\w+)' (is not a member of|in namespace) 'thrust::(\\w+::)?detail'"
  when: {lookup: {thrust-traits: '{name}'}, not-in-system-header: true}
  cause: it uses thrust::detail::{name}, which Thrust has dropped for the standard one
  remedy: [{edit-source: {find: '[[ ::? thrust :: detail :: ]] {name}', put: '::cuda::std::', where: project}}]
  grade: safe
  cure: write cuda::std::{name}
  examples:
    - args: [-c, k.cu]
      files: &trait {k.cu: 'typename thrust::detail::enable_if<true>::type f();'}
      output: &no-trait 'k.cu(1): error: namespace "thrust::THRUST_300001_SM_750_NS::detail" has no member "enable_if"'
      edited: &standard 'typename ::cuda::std::enable_if<true>::type f();'
    - {tool: gcc, args: [-c, k.cu], files: *trait, output: "k.cu:1:26: error: 'enable_if' in namespace 'thrust::detail' does not name a template type", edited: *standard}
    - {log: *no-trait, says: 'cuda::std::enable_if'}

- table: thrust-traits
  rows:
    - names: >-
        enable_if is_same is_convertible is_integral is_floating_point is_arithmetic is_pointer is_reference is_const
        is_void is_base_of remove_const remove_volatile remove_cv remove_reference add_const add_cv make_unsigned
        conditional

- id: thrust-name-left-experimental
  tool: [nvcc, gcc]
  match: 'error: '
  when: {source-line: '\bexperimental *::( *random *::)? *normal_distribution\b|\bexperimental *:: *cuda *:: *pinned_allocator\b|\b(host|device|any)_space_tag\b|\biterator_space *<'}
  tentative: true
  cause: it uses a class of Thrust under the name that it had before CUDA 5.5
  remedy:
    - edit-source:
        find:
          - '[[ experimental :: ]] normal_distribution|random'
          - '[[ experimental :: cuda ]] :: pinned_allocator'
          - 'thrust :: [[ /(?P<kept>host|device|any)_space_tag/ ]]'
          - 'thrust :: [[ iterator_space ]] <'
        put: ['', 'cuda::experimental', $1_system_tag, iterator_system]
        where: file
  grade: safe
  cure: take experimental out of the name, and write system for space
  examples:
    - args: [-c, k.cu]
      files: &early {k.cu: 'thrust::random::experimental::normal_distribution<float> d; thrust::host_space_tag t;'}
      output: &no-scope 'k.cu(1): error: name followed by "::" must be a class or namespace name'
      edited: &present 'thrust::random::normal_distribution<float> d; thrust::host_system_tag t;'
    - {tool: gcc, args: [-c, k.cu], files: *early, output: "k.cu:1:17: error: 'thrust::random::experimental' has not been declared", edited: *present}
    - {args: [-c, k.cu], files: {k.cu: 'std::experimental::optional<int> d;'}, output: *no-scope, silent: true}

# A project with a namespace cuda of its own may mean that one.
- id: cuda-namespace-ambiguous
  tool: [nvcc, gcc]
  match: "error: (\"cuda\"|reference to 'cuda') is ambiguous"
  when:
    not-in-system-header: true
    project-text: '\busing\s+namespace\s+(?P<owner>cv|thrust)\s*;'
    not-project-text: '#\s*include\s*<cuda/|\bcuda::std\b|(?m)^\s*namespace\s+cuda\s*\{'
  tentative: true
  cause: it writes cuda for {owner}::cuda, and the toolkit now has a namespace cuda too
  remedy: [{edit-source: {find: ['!::|namespace [[ cuda ]] ::', 'using namespace [[ cuda ]] ;|::'], put: '{owner}::cuda', where: file}}]
  grade: safe
  cure: write {owner}::cuda
  examples:
    - args: [-c, k.cu]
      files: &short {k.cu: 'using namespace thrust; auto policy = cuda::par;'}
      output: &two-cudas 'k.cu(1): error: "cuda" is ambiguous'
      edited: &long 'using namespace thrust; auto policy = thrust::cuda::par;'
    - {tool: gcc, args: [-c, k.cu], files: *short, output: "k.cu:1:39: error: reference to 'cuda' is ambiguous", edited: *long}
    - {args: [-c, k.cu], files: {k.cu: 'auto policy = cuda::par;'}, output: *two-cudas, silent: true}
    - {args: [-c, k.cu], files: {k.cu: "using namespace cv; int n = cuda::getDevice();\nnamespace cuda { int getDevice(); }"}, output: *two-cudas, silent: true}
