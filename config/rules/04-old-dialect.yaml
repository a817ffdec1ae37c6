- area: What C++17 and C++20 removed or added
  background: >-
    A library such as Thrust or PyTorch can force a standard on a source that was written for an older one. If the build
    names no standard and an older one works, nvmend takes that. Otherwise it gives the compiler a copy of the file in
    which the old construct is spelled the new way. The file itself is never written.

- id: dialect-exception-list
  tool: [nvcc, gcc]
  match: 'error.*: (ISO C\+\+1[7z] does not allow dynamic exception specifications|dynamic exception specifications are not (allowed|permitted))'
  tentative: true
  cause: it has exception lists such as throw(E), which C++17 removed, and the build is {current_standard}
  remedy:
    - edit-source:
        find: &exception-lists ['!if|while|for|switch|constexpr (...) const|volatile? const|volatile? &|&&? [[ throw ( ... ) ]]', 'define NAME [[ throw ( ... ) ]]']
        put: noexcept(false)
        where: line
        needs: no-statement
  grade: safe
  otherwise:
    # In a function, noexcept(false) would pass for a statement too. With the empty attribute it cannot.
    - {remedy: [{edit-source: {find: *exception-lists, put: 'noexcept(false) [[]]', where: each-in-turn}}], grade: safe}
  cure: remove the exception lists, or write noexcept(false) for them
  examples:
    - args: [-c, k.cu]
      files: &throws {k.cu: "int f() const throw(A,\n B) { if (n) throw(A()); } void g() throw();"}
      output: 'k.cu(1): error: dynamic exception specifications are not permitted in this mode'
      edited: &may-throw "int f() const noexcept(false)\n { if (n) throw(A()); } void g() throw();"
    - {tool: gcc, args: [-c, k.cu], files: *throws, output: 'k.cu:1:15: error: ISO C++17 does not allow dynamic exception specifications', edited: *may-throw}
    - {args: [-c, k.cu], files: *throws, output: &other 'k.cu(1): error: a mistake', silent: true}

- id: dialect-register
  tool: [nvcc, gcc]
  match: "error.*: (ISO C\\+\\+1[7z] does not allow 'register'|the \"register\" storage class is not allowed)"
  when: {not-source-line: '\b(__)?asm'}
  tentative: true
  cause: it has the keyword register, which C++17 removed, and the build is {current_standard}
  remedy: [{edit-source: {find: '[[ register ]]', put: '', where: line}}]
  grade: safe
  cure: remove the keyword
  examples:
    - {args: [-c, k.cu], files: &hints {k.cu: 'register int n;'}, output: &register "k.cu:1:1: error: ISO C++17 does not allow 'register' storage class specifier [-Wregister]", edited: int n;}
    - {tool: gcc, args: [-c, k.cu], files: *hints, output: *register, edited: int n;}
    - {args: [-c, k.cu], files: *hints, output: *other, silent: true}

# In a template or a macro the operand may also be a number, so the edit must suit both.
- id: dialect-bool-increment
  tool: [nvcc, gcc]
  match: "error.*: (use of an operand of type 'bool' in 'operator\\+\\+' is forbidden|ISO C\\+\\+1[7z] does not allow incrementing expression of type bool|incrementing a bool value is not allowed)"
  tentative: true
  cause: it uses ++ on a bool, which C++17 removed, and the build is {current_standard}
  remedy:
    - edit-source:
        find:
          - ';|{|}|)|else [[ OPERAND ++ ]] ;'
          - ';|{|}|)|else [[ ++ OPERAND ]] ;'
          - '!.|->|::|++ [[ OPERAND ++ ]] !NAME'
          - '!NAME|] [[ ++ OPERAND ]]'
        put: [$1 += 1, $2 += 1, '([](auto& n) { auto old = n; n += 1; return old; }($1))', ($2 += 1)]
        where: each-in-turn
  grade: safe
  cure: assign true
  examples:
    - tool: gcc
      args: [-c, k.cu]
      files: {k.cu: '{ n++; seen[n]++; }'}
      output: &increments "k.cu:1:14: error: use of an operand of type 'bool' in 'operator++' is forbidden in C++17"
      edited: '{ n++; seen[n] += 1; }'
    - {args: [-c, k.cu], files: {k.cu: '{ ++row.seen; }'}, output: *increments, edited: '{ row.seen += 1; }'}
    - {args: [-c, k.cu], files: {k.cu: '{ n++; seen[n]++; }'}, output: *increments, edited: '{ n += 1; seen[n] += 1; }'}
    - {args: [-c, k.cu], output: *other, silent: true}

# The message does not say which class is meant. One that changes itself as it compares cannot compile so.
- id: dialect-const-comparison
  tool: [nvcc, gcc]
  match: 'error: static.assert.*(comparison object must be invocable|is_invocable(_v)?<const )'
  when: {not-project-text: 'virtual\s+bool\s+operator\s*\('}
  tentative: true
  cause: it orders a set or a map by an operator() that is not const, which libstdc++ refuses from C++17 on
  remedy:
    - edit-source:
        find: 'bool SCOPE? [[ operator ( ) ( ... , ... ) ]] {|;'
        put: $0 const
        where: project
  grade: safe
  otherwise:
    - remedy: [{edit-source: {find: 'bool|int SCOPE? [[ operator ( ) ( ... , ... ) ]] { return', put: $0 const, where: project}}]
      grade: safe
  cure: declare that operator() const
  examples:
    - args: [-c, k.cu]
      files: &orders {k.cu: 'struct Less { bool operator()(int a, int b) { return a < b; } };'}
      output: &not-const '/usr/include/c++/12/bits/stl_tree.h(770): error: static assertion failed with "comparison object must be invocable as const"'
      edited: &const-order 'struct Less { bool operator()(int a, int b) const { return a < b; } };'
    - {tool: gcc, args: [-c, k.cu], files: *orders, output: *not-const, edited: *const-order}
    - {args: [-c, k.cu], files: *orders, output: *other, silent: true}

# <math.h> puts std::lerp into the global namespace, where many CUDA projects have one.
- id: dialect-lerp
  tool: [nvcc, gcc]
  match: 'error: .*(conflicts with|redeclared|already been declared|cannot overload|redeclaration|is ambiguous|more than one instance)'
  when: {not-standard-below: '20', message-or-source: '\blerp\b'}
  tentative: true
  cause: it defines its own lerp, and C++20 has added one
  remedy: [{edit-source: {find: ['!:: [[ lerp ]]', '!std|at|torch|glm :: [[ lerp ]]'], put: own_lerp, where: project, needs: global, name: lerp}}]
  grade: safe
  cure: rename the project's lerp
  examples:
    - args: [-std=c++20, -c, k.cu]
      files: &lerps {k.cu: 'float lerp(float a, float b, float t);'}
      output: &conflict "k.cu:1:7: error: 'float lerp(float, float, float)' conflicts with a previous declaration"
      edited: &own-lerp 'float own_lerp(float a, float b, float t);'
    - {tool: gcc, args: [-std=c++20, -c, k.cu], files: *lerps, output: *conflict, edited: *own-lerp}
    - {args: [-std=c++17, -c, k.cu], output: *conflict, silent: true}

- id: dialect-new-std-name
  tool: [nvcc, gcc]
  match:
    - "error: (reference to|call to|call of overloaded) '(?P<name>\\w+)(\\(.*)?' is ambiguous"
    - 'error: "(?P<name>\w+)" is ambiguous'
    - 'error: more than one instance of (overloaded function |function template )"(\w+::)*(?P<name>\w+)" matches'
  when:
    lookup: {names-since-cxx17: '{name}'}
    not-in-system-header: true
    not-standard-below: '{since}'
    # A call must have a candidate in the C++ library. Two of the project's own are its own mistake.
    message-or-notes: '" is ambiguous|reference to|/c\+\+/|function( template)? "[^"]*\bstd::\w+\('
  tentative: true
  cause: it has its own {name}, and C++{since} has added std::{name}
  remedy: [{edit-source: {find: '!.|->|:: [[ {name} ]]', put: $NAMESPACE::$0, where: line, needs: declared, name: '{name}'}}]
  # With those open, a template may be theirs, and the project's lie in a namespace that is not open.
  only-when: &only-std-is-open {not-project-text: '\busing\s+namespace\s+(std::)?(boost|tr1)\s*;'}
  grade: safe
  otherwise:
    - remedy: [{edit-source: {find: '!.|->|:: [[ {name} ]]', put: $NAMESPACE::$0, needs: declared, name: '{name}'}}]
      only-when: *only-std-is-open
      grade: safe
    - {remedy: [{edit-source: {find: '!.|->|:: [[ {name} ]] !<', put: $NAMESPACE::$0, needs: declared, name: '{name}'}}], grade: safe}
    - {remedy: [{edit-source: {find: '!.|->|:: [[ {name} ]]', put: '::$0', needs: global, name: '{name}'}}], grade: safe}
  cure: write ::{name} or its namespace's name, rename it, or drop using namespace std
  examples:
    - args: [-c, k.cu]
      files: &bytes {k.cu: "typedef char byte;\nconst byte* f(byte b);"}
      output: 'k.cu(2): error: "byte" is ambiguous'
      edited: &own-bytes "typedef char byte;\nconst ::byte* f(::byte b);"
    - {tool: gcc, args: [-c, k.cu], files: *bytes, output: "k.cu:2:7: error: reference to 'byte' is ambiguous", edited: *own-bytes}
    - args: [-c, k.cu]
      files: {k.cu: "namespace rows { template <class R> int size(const R&);\nint n = size(all); }"}
      output: |
        k.cu(2): error: more than one instance of function template "rows::size" matches the argument list:
                    function template "int rows::size(const R &)" (declared at line 1)
                    function template "auto std::size(const C &)"
      changes: rows::size
    - args: [-c, k.cu]
      files: {k.cu: "template <class R> int size(const R&);\nint n = size(all);"}
      output: |
        k.cu(2): error: more than one instance of overloaded function "size" matches the argument list:
                    function template "int rows::size(const R &)" (declared at line 1)
                    function template "int size(const R &)" (declared at line 1)
      silent: true
    - {args: [-c, k.cu], output: 'k.cu(2): error: "vector" is ambiguous', silent: true}
    - args: [-c, k.cu]
      files: {k.cu: "namespace a { namespace own { typedef char byte; } }\nusing namespace a::own; byte b;"}
      output: 'k.cu(2): error: "byte" is ambiguous'
      edited: "namespace a { namespace own { typedef char byte; } }\nusing namespace a::own; ::a::own::byte b;"
    - args: [-c, k.cu]
      files: {k.cu: "namespace a { namespace own { typedef char byte; } }\nusing a::own::byte;\nbyte b;"}
      output: 'k.cu(3): error: "byte" is ambiguous'
      edited: "namespace a { namespace own { typedef char byte; } }\nusing a::own::byte;\n::a::own::byte b;"
    - args: [-c, k.cu]
      files: {k.cu: "namespace own { int size(Box); }\nint n = size(own::Box());"}
      output: |
        k.cu(2): error: more than one instance of overloaded function "size" matches the argument list:
                    function "own::size(own::Box)" (declared at line 1)
                    function template "auto std::size(const C &)"
      edited: "namespace own { int size(Box); }\nint n = ::own::size(own::Box());"
    - args: [-c, k.cu]
      files: {k.cu: "int data;\nvoid f() { RUN(data, [] {\n  using other::data; use(data);\n}); }"}
      output: 'k.cu(2): error: "data" is ambiguous'
      edited: "int data;\nvoid f() { RUN(::data, [] {\n  using other::data; use(data);\n}); }"

- table: names-since-cxx17
  rows:
    - since: '11'
      names: >-
        array begin end next prev rank extent decay hash ref cref function bind move forward ratio tuple tie ignore
        make_tuple thread mutex atomic chrono random_device mt19937 normal_distribution uniform_real_distribution
        shared_ptr weak_ptr unique_ptr make_shared unordered_map unordered_set enable_if is_same conditional iota copy_if
        copy_n all_of any_of none_of is_sorted minmax shuffle to_string stoi stof stod
    - since: '17'
      names: >-
        byte data size empty clamp gcd lcm any optional nullopt variant visit monostate sample reduce apply invoke launder
        string_view filesystem execution as_const void_t conjunction disjunction negation bool_constant in_place beta
        legendre laguerre hermite expint inclusive_scan exclusive_scan transform_reduce destroy scoped_lock shared_mutex
    - since: '20'
      names: >-
        lerp midpoint span ssize identity ranges views numbers format erase erase_if barrier latch endian popcount rotl rotr
        bit_cast bit_width bit_ceil bit_floor integral floating_point regular predicate relation range shift_left
        shift_right to_array to_address type_identity source_location jthread dynamic_extent

# Had the source meant std's, it would not have compiled with both namespaces open.
- id: dialect-name-from-boost
  tool: [nvcc, gcc]
  match:
    - "error: reference to '(?P<name>\\w+)' is ambiguous"
    - 'error: "(?P<name>\w+)" is ambiguous'
  when:
    lookup: {names-since-cxx17: '{name}'}
    not-in-system-header: true
    project-text: '\busing\s+namespace\s+(std::)?(?P<owner>boost|tr1)\s*;'
  tentative: true
  cause: it takes {name} from {owner}, and C++{since} has added std::{name}
  remedy: [{edit-source: {find: '!.|->|:: [[ {name} ]] <', put: '{owner}::$0', where: line}}]
  grade: safe
  cure: write {owner}::{name}
  examples:
    - args: [-c, k.cu]
      files: &both-open {k.cu: "using namespace boost;\nshared_ptr<int> p;"}
      output: 'k.cu(2): error: "shared_ptr" is ambiguous'
      edited: &of-boost "using namespace boost;\nboost::shared_ptr<int> p;"
    - {tool: gcc, args: [-c, k.cu], files: *both-open, output: "k.cu:2:1: error: reference to 'shared_ptr' is ambiguous", edited: *of-boost}
    - {args: [-c, k.cu], files: {k.cu: "using namespace boost;\nvector<int> p;"}, output: 'k.cu(2): error: "vector" is ambiguous', silent: true}

- id: dialect-new-keyword
  tool: [nvcc, gcc]
  match: '\d\)?: error: (expected|invalid|declaration does not declare)'
  when:
    not-standard-below: '20'
    not-in-system-header: true
    source-line: '[\w>*&] *[ *&](?P<name>requires|concept|consteval|constinit|co_await|co_yield) *([=;,)\[]|\( *(\)|(const|int|bool)\b))'
  tentative: true
  cause: it uses {name} as a name, which is a keyword since C++20
  remedy: [{edit-source: {find: '[[ {name} ]]', put: '{name}_name', where: project}}]
  grade: safe
  cure: rename it
  examples:
    - {args: [-std=c++20, -c, k.cu], files: &named {k.cu: 'int concept = 1;  // concept'}, output: &unnamed 'k.cu(1): error: expected an identifier', edited: &renamed 'int concept_name = 1;  // concept'}
    - {tool: gcc, args: [-std=c++20, -c, k.cu], files: *named, output: "k.cu:1:5: error: expected unqualified-id before 'concept'", edited: *renamed}
    - {args: [-std=c++20, -c, k.cu], files: {k.cu: 'template <class T> concept Small = ;'}, output: *unnamed, silent: true}

- id: dialect-template-id-constructor
  tool: [nvcc, gcc]
  match: '\d\)?: error: (expected|template-id not allowed|invalid declarator)'
  when: {not-standard-below: '20', not-in-system-header: true, source-line: '\w *<[^;]*> *\('}
  tentative: true
  cause: it names a constructor or destructor with template arguments, which C++20 no longer allows
  remedy: [{edit-source: {find: '!new|=|return|(|,|<|:: [[ NAME <...> ]] (', put: $1, where: file, needs: own-class}}]
  grade: safe
  cure: write Box(...) for Box<T>(...) in the class
  examples:
    - args: [-std=c++20, -c, k.cu]
      files: &constructs {k.cu: 'template <class T> struct V { V<T>(int); ~V<T>(); auto f() { return V<int>(1); } };'}
      output: &unqualified "k.cu:1:36: error: expected unqualified-id before 'int'"
      edited: &constructed 'template <class T> struct V { V(int); ~V(); auto f() { return V<int>(1); } };'
    - {tool: gcc, args: [-std=c++20, -c, k.cu], files: *constructs, output: *unqualified, edited: *constructed}
    - {args: [-std=c++17, -c, k.cu], files: *constructs, output: *unqualified, silent: true}

- id: dialect-aggregate
  tool: [nvcc, gcc]
  match:
    - "error: no matching function for call to '(\\S*::)?(?P<name>\\w+)\\(<brace-enclosed"
    - "error: could not convert '\\{.*from '<brace-enclosed initializer list>' to '(const )?(\\w+::)*(?P<name>\\w+)"
    - 'error: no instance of constructor "(\S*::)?(?P<name>\w+)( \[with .*)?" matches'
    - "error: no matching constructor for initialization of '(const )?(\\w+::)*(?P<name>\\w+)"
  when: {not-standard-below: '20', not-in-system-header: true, source-line: '\{', project-text: '\(\)\s*=\s*default'}
  tentative: true
  cause: it lists the members of {name} in braces, which C++20 refuses for a class that declares a constructor, even as default
  remedy: [{edit-source: {find: ';|{|}|: [[ __host__? __device__? {name} ( ) = default ; ]]', put: '', where: project}}]
  grade: safe
  cure: remove {name}() = default
  examples:
    - args: [-std=c++20, -c, k.cu]
      files: &defaulted {k.cu: 'struct P { P() = default; int x; }; P p{1};'}
      output: &no-constructor 'k.cu(1): error: no instance of constructor "P::P" matches the argument list'
      edited: &aggregate 'struct P { int x; }; P p{1};'
    - {tool: gcc, args: [-std=c++20, -c, k.cu], files: *defaulted, output: "k.cu:1:42: error: no matching function for call to 'P::P(<brace-enclosed initializer list>)'", edited: *aggregate}
    - {args: [-std=c++17, -c, k.cu], files: *defaulted, output: *no-constructor, silent: true}

# libstdc++ keeps all of these.
- id: dialect-removed-from-libcxx
  tool: [nvcc, gcc]
  match:
    - "error: no (member|type|template) named '(?P<name>\\w+)' in namespace 'std'"
    - 'error: namespace "std" has no member (class )?"(?P<name>\w+)"'
  when: {flag: '-stdlib=libc\+\+', lookup: {removed-from-libcxx: '{name}'}, not-standard-below: '{since}'}
  tentative: true
  cause: it uses std::{name}, which libc++ leaves out from C++{since} on
  remedy: [{add-flags: '-D_LIBCPP_ENABLE_CXX{since}_REMOVED_{part}'}]
  grade: safe
  cure: ['add {added}, or use the successor of std::{name}', 'use the successor of std::{name}']
  examples:
    - tool: gcc
      args: [-stdlib=libc++, -std=c++17, -c, a.cpp]
      output: &no-binder "a.cpp:1:6: error: no member named 'bind1st' in namespace 'std'"
      changes: _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
    - {args: [-Xcompiler=-stdlib=libc++, -std=c++17, -c, a.cpp], output: *no-binder, changes: _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS}
    - {args: [-std=c++17, -c, a.cpp], output: "a.cpp:1:6: error: no member named 'bind3rd' in namespace 'std'", silent: true}

- table: removed-from-libcxx
  rows:
    - {since: '17', part: AUTO_PTR, names: auto_ptr}
    - {since: '17', part: BINDERS, names: bind1st bind2nd binder1st binder2nd ptr_fun mem_fun mem_fun_ref}
    - {since: '17', part: RANDOM_SHUFFLE, names: random_shuffle}
    - {since: '17', part: UNARY_BINARY_FUNCTION, names: unary_function binary_function}
    - {since: '17', part: UNEXPECTED_FUNCTIONS, names: set_unexpected get_unexpected unexpected_handler}
    - {since: '20', part: NEGATORS, names: not1 not2 unary_negate binary_negate}
    - {since: '20', part: TYPE_TRAITS, names: result_of result_of_t is_literal_type}

- id: dialect-utf8-literal
  tool: [nvcc, gcc]
  match: 'error: .*\bchar8_t\b'
  when: {not-standard-below: '20', not-project-text: 'char8_t|u8string', not-flag: exec-charset}
  tentative: true
  cause: it takes u8"..." for a string of char, which it was before C++20
  remedy: [{edit-source: {find: '[[ /u8(?P<kept>R?\x22.*)/ ]]', put: $1, where: project}}]
  grade: safe
  cure: drop the prefix u8; plain strings are UTF-8 with GCC and Clang
  examples:
    - {args: [-std=c++20, -c, k.cu], files: &utf8 {k.cu: 'puts(u8"a");'}, output: &char8 "k.cu:1:6: error: invalid conversion from 'const char8_t*' to 'const char*'", edited: puts("a");}
    - {tool: gcc, args: [-std=c++20, -c, k.cu], files: *utf8, output: *char8, edited: puts("a");}
    - {args: [-std=c++20, -c, k.cu], files: {k.cu: 'const char8_t* text; puts(text);'}, output: *char8, silent: true}

- id: dialect-allocator-members
  tool: [nvcc, gcc]
  match:
    - 'error: .*\ballocator<.*\b(construct|destroy|address|max_size|rebind|(const_)?(pointer|reference))[\x22\x27]'
    - 'error: .*[\x22\x27](construct|destroy|address|max_size|rebind|(const_)?(pointer|reference))[\x22\x27].*\ballocator<'
  when: {not-standard-below: '20', not-in-system-header: true}
  tentative: true
  cause: it uses members of std::allocator that C++20 removed
  remedy:
    - edit-source:
        find:
          - '!.|->|:: [[ OPERAND . construct|destroy ( ]]'
          - '!.|->|:: [[ OPERAND . max_size ( ]]'
          - '!.|->|:: [[ NAME . address ( ]]'
          - '!:: [[ OPERAND <...>? :: template? rebind <...> :: other ]]'
          - '!:: [[ OPERAND <...>? :: pointer|const_pointer ]]'
          - '!:: [[ OPERAND <...>? :: reference ]]'
          - '!:: [[ OPERAND <...>? :: const_reference ]]'
        put:
          - 'std::allocator_traits<std::decay_t<decltype($1)>>::$3($1, '
          - 'std::allocator_traits<std::decay_t<decltype($1)>>::$3($1'
          - 'std::addressof('
          - 'std::allocator_traits<$1$2>::template rebind_alloc$6'
          - 'std::allocator_traits<$1$2>::$4'
          - '$1$2::value_type&'
          - '$1$2::value_type const&'
        where: line
  grade: safe
  cure: go through std::allocator_traits
  examples:
    - args: [-std=c++20, -c, k.cu]
      files: {k.cu: 'pool.construct(p, 1);'}
      output: &no-construct 'k.cu(1): error: class "std::allocator<int>" has no member "construct"'
      edited: 'std::allocator_traits<std::decay_t<decltype(pool)>>::construct(pool, p, 1);'
    - tool: gcc
      args: [-std=c++20, -c, k.cu]
      files: {k.cu: 'typedef typename A::template rebind<Node>::other Pool;'}
      output: "k.cu:1:30: error: no class template named 'rebind' in 'class std::allocator<int>'"
      edited: 'typedef typename std::allocator_traits<A>::template rebind_alloc<Node> Pool;'
    - {args: [-std=c++17, -c, k.cu], output: *no-construct, silent: true}
