# The edits that nvmend makes in a copy of a source, by this file, 04-old-dialect.yaml and a few others:
# - In a template: a missing `template`, `typename` or `<>`; `this->` or the class's name before a member of a dependent
#   base, but only if a base declares that name, or is a container.
# - A needless `Row::` or `a::` in a declaration; `static` on a member's definition or a specialisation; `Row::Row(1)`
#   as a value; `object.##name` in a macro; a missing space in `"in "__FILE__`.
# - A const_cast for `char* p = strchr(constant, c)`; `static constexpr` for a `static const float` in a class.
# - `'\0'` or `false` as a pointer; `p > 0`; a stream that is returned as bool, or compared with NULL.
# - `Box{width: 1, 2}` where Box has constructors, as GCC read it before release 11; `make_pair<A, B>(a, b)`.
# - C++17: `throw(E)`, `register`, `++` on a bool, and a comparison for std::set or std::map that is not const.
# - C++17 and C++20: the project's own `byte`, `data` or `clamp` is qualified. Its own `lerp`, or `requires` or
#   `concept` as a name, is renamed in all of its files that the source includes.
# - C++20: `Box<T>(...)` as a constructor; u8"..." for char; braces for a struct with `P() = default;`; the members that
#   std::allocator lost.
# - A __device__ lambda whose result's type Thrust asks for becomes __host__ __device__.
# - `std::` inside the project's own `namespace cuda`; torch::jit::RegisterOperators; tensor.toCFloat().
# - An old copy of a toolkit's header, with the same name and include guard; an old CUB that includes Thrust.
# - CUDA 13.2's `struct ::cuda::...`, and glibc's ARM vector types.
#
# All errors of one kind are edited in one attempt. Files keep their line endings and encoding, and dependency files
# name the original, but a line that the compiler quotes is the changed one. No edit changes a type's layout. ccache
# keeps a copy's objects apart from the original's. sccache's server cannot read the copy, so no source can be edited if
# sccache is in front of nvmend.
#
# Three kinds get a flag instead: narrowing in braces (-Wno-narrowing), names that libc++ leaves out, and constructs
# that GCC understands with -fpermissive, which is added only if the file has no other error.
#
# Under `nvmend run`, a changed header is used for later files, whose own uses of a new name are renamed too, and
# earlier objects are compiled again at the link. `template`, `typename`, `::` and the loss of `register` are not passed
# on to a file that compiles without them, and nor is an include or a shim that was put into a header for one source.
# Separate calls of nvcc, and separate runs, know nothing of each other.
#
# A function that lacks its return gets `return {};` or `return *this;`. One that returns a reference otherwise, or
# whose result is used, gets a warning. If -w hides the compiler's warning, the source is compiled again to see it.
# Under `nvmend run`, files that needed no mend are looked at too, and those from before the first mend at the link.

- area: Code that old compilers let pass
  background: >-
    Compilers used to look into a template only when it was used, and took several things that C++ does not allow. Where
    the meaning is clear, nvmend gives the compiler a copy of the file with the few tokens changed. The file itself is
    never written, and messages, dependency files and debug information still name it.

# This comes before the guesses that supply a missing name, since the base's member is the one that was meant.
- id: source-dependent-base
  tool: [nvcc, gcc]
  match: &unknown-name
    - 'error: identifier "(?P<name>\w+)" is undefined'
    - "error: '(?P<name>\\w+)' (was not declared in this scope|does not name a type|has not been declared)"
    - "error: (there are no arguments to|use of undeclared identifier|unknown type name|explicit qualification required to use member) '(?P<name>\\w+)'"
  when: &in-template {not-in-system-header: true, source: '\btemplate\s*<'}
  tentative: true
  cause: a template uses {name} of its base class without this->, which only old compilers allowed
  remedy: [{edit-source: {find: '!.|->|:: [[ {name} ]] !::', put: this->$0, where: function, needs: inherited, name: '{name}'}}]
  grade: safe
  otherwise:
    - {remedy: [{edit-source: {find: '!.|->|:: [[ {name} ]] !::', put: this->$0, needs: inherited, name: '{name}'}}], grade: safe}
  cure: write this->{name}
  examples:
    - args: [-c, k.cu]
      files: &derived
        k.cu: |
          template <class T> struct Base { int count; };
          template <class T> struct Row : Base<T> { int next() { ++count;
            return count + other.count; }
            int last(int count) { return count; } };
      output: 'k.cu(2): error: identifier "count" is undefined'
      edited: &with-this |
        template <class T> struct Base { int count; };
        template <class T> struct Row : Base<T> { int next() { ++this->count;
          return this->count + other.count; }
          int last(int count) { return count; } };
    - {tool: gcc, args: [-c, k.cu], files: *derived, output: "k.cu:2:58: error: 'count' was not declared in this scope", edited: *with-this}
    - {args: [-c, k.cu], files: *derived, output: 'k.cu(3): error: identifier "other" is undefined', becomes: [-c, k.cu]}
    - {args: [-c, k.cu], files: {k.cu: 'int n = count;'}, output: 'k.cu(1): error: identifier "count" is undefined', silent: true}

- id: source-dependent-base-static
  tool: [nvcc, gcc]
  match: *unknown-name
  when: *in-template
  tentative: true
  cause: a template uses the static member or enumerator {name} of its base class by that name alone, which only old compilers allowed
  remedy: [{edit-source: {find: '!.|->|:: [[ {name} ]] !::', put: $CLASS::$0, where: function, needs: inherited-static, name: '{name}'}}]
  grade: safe
  cure: put the name of the class and two colons before {name}
  examples:
    - args: [-c, k.cu]
      files: &sized {k.cu: "template <class T> struct Base { enum { N = 2 }; };\ntemplate <class T> struct Row : Base<T> { T all[N]; };"}
      output: 'k.cu(2): error: identifier "N" is undefined'
      edited: &row-sized "template <class T> struct Base { enum { N = 2 }; };\ntemplate <class T> struct Row : Base<T> { T all[Row::N]; };"
    - {tool: gcc, args: [-c, k.cu], files: *sized, output: "k.cu:2:49: error: 'N' was not declared in this scope", edited: *row-sized}
    - {args: [-c, k.cu], files: {k.cu: 'int all[N];'}, output: 'k.cu(1): error: identifier "N" is undefined', silent: true}

- id: source-dependent-base-type
  tool: [nvcc, gcc]
  match: *unknown-name
  when: *in-template
  tentative: true
  cause: a template uses the type {name} of its base class by that name alone, which only old compilers allowed
  remedy:
    - edit-source:
        find: ['!.|->|:: [[ {name} ]] !::', '!.|->|:: [[ {name} ]] ::']
        put: [typename $CLASS::$0, $CLASS::$0]
        where: function
        needs: inherited-type
        name: '{name}'
  grade: safe
  cure: put typename, the name of the class and two colons before {name}
  examples:
    - args: [-c, k.cu]
      files: &typed {k.cu: "template <class T> struct Base { typedef T Item; };\ntemplate <class T> struct Row : Base<T> { Item one; };"}
      output: &no-item 'k.cu(2): error: identifier "Item" is undefined'
      edited: &row-typed "template <class T> struct Base { typedef T Item; };\ntemplate <class T> struct Row : Base<T> { typename Row::Item one; };"
    - {tool: gcc, args: [-c, k.cu], files: *typed, output: "k.cu:2:43: error: 'Item' does not name a type", edited: *row-typed}
    - {args: [-c, k.cu], files: {k.cu: "\nItem one;"}, output: *no-item, silent: true}

- id: source-dependent-container
  tool: [nvcc, gcc]
  match: *unknown-name
  when:
    not-in-system-header: true
    lookup: {container-members: '{name}'}
    source: '\btemplate\s*<[^;{]*[^:]:\s*(public|protected|private)?\s*(std::|thrust::)?(\w*vector|list|deque|\w*map|\w*set|basic_string)\s*<'
  tentative: true
  cause: a template uses {name} of the container that is its base class by that name alone, which only old compilers allowed
  remedy:
    - edit-source:
        find: '!.|->|:: [[ {name} ]] {follows}'
        put: '{prefix}$0'
        where: function
        needs: library-base
        name: >-
          vector list deque map multimap unordered_map set multiset unordered_set basic_string host_vector device_vector
  grade: safe
  cure: write this-> before a function of the base, and typename with the name of the class before a type
  examples:
    - args: [-c, k.cu]
      files: &listed {k.cu: 'template <class T> struct Row : std::vector<T> { int n() { return size(); } };'}
      output: &no-size 'k.cu(1): error: identifier "size" is undefined'
      edited: &row-listed 'template <class T> struct Row : std::vector<T> { int n() { return this->size(); } };'
    - {tool: gcc, args: [-c, k.cu], files: *listed, output: "k.cu:1:67: error: 'size' was not declared in this scope", edited: *row-listed}
    - {args: [-c, k.cu], files: {k.cu: 'template <class T> struct Row { int n() { return size(); } };'}, output: *no-size, silent: true}

- table: container-members
  rows:
    - prefix: this->
      follows: (
      names: >-
        size empty clear begin end rbegin rend front back at data resize reserve capacity assign insert erase push_back
        pop_back push_front pop_front emplace_back find count lower_bound upper_bound
    - prefix: 'typename $CLASS::'
      follows: '!::'
      names: >-
        value_type size_type difference_type key_type mapped_type reference const_reference iterator const_iterator
        reverse_iterator const_reverse_iterator

- id: source-template-keyword
  tool: [nvcc, gcc]
  match:
    - 'error: (expected (primary-expression|an expression|expression|.[;(),].|a ".")|type name is not allowed|non-template .* used as template)'
    - "error: (use|missing|expected) 'template' keyword"
    - "error: .*(unresolved overloaded function type.*operator<|reference to non-static member function must be called)"
    - 'error: a pointer to a bound function may only be used to call'
  when: {not-in-system-header: true, source: '\btemplate\s*<'}
  tentative: true
  cause: it names a member template of a dependent type without the keyword template, which only old compilers allowed
  remedy:
    - edit-source:
        find: ['.|-> [[ NAME ]] <...> (', '!std|thrust|cub|cuda :: [[ NAME ]] <...> (|::']
        put: template $0
        where: line
  grade: safe
  cure: put the keyword template before the member's name, as in box.template get<int>()
  examples:
    - args: [-c, k.cu]
      files: &picks {k.cu: 'template <class B> int f(B b) { return b.get<int>() + (b.n < 2 && b.m > (1)); }  // b.get<int>()'}
      output: 'k.cu(1): error: type name is not allowed'
      edited: &picked 'template <class B> int f(B b) { return b.template get<int>() + (b.n < 2 && b.m > (1)); }  // b.get<int>()'
    - {tool: gcc, args: [-c, k.cu], files: *picks, output: "k.cu:1:46: error: expected primary-expression before 'int'", edited: *picked}
    - {args: [-c, k.cu], files: {k.cu: 'int n = ;'}, output: 'k.cu(1): error: expected an expression', silent: true}

- id: source-template-without-arguments
  tool: [nvcc, gcc]
  match: 'error: a template argument list is expected after a name prefixed by the template keyword'
  cause: it has the keyword template before a name with no template arguments, which Clang took until release 18
  remedy: [{edit-source: {find: '.|->|:: template [[ NAME ]] (', put: $0<>, where: line}}]
  grade: safe
  cure: put <> after the name
  in-logs: true
  examples:
    - args: [-c, k.cu]
      files: &bare {k.cu: 'Op::template run(1);'}
      output: &no-list 'k.cu:1:14: error: a template argument list is expected after a name prefixed by the template keyword'
      edited: Op::template run<>(1);
    - {tool: gcc, args: [-c, k.cu], files: *bare, output: *no-list, edited: Op::template run<>(1);}
    - {log: 'k.cu:1:14: error: a template argument list is expected after a name prefixed by the template keyword', says: '<>'}

- id: source-typename-keyword
  tool: [nvcc, gcc]
  match:
    - "error: (need 'typename' before|missing 'typename' prior to dependent type( template)? name|dependent-name) '.*::(?P<name>\\w+)'"
    - "error: to refer to a type member of a template parameter, use 'typename .*::(?P<name>\\w+)'"
    - 'error: (use the "typename" keyword to treat )?nontype ".*::(?P<name>\w+)( \[with .*)?" (as a type|is not a type name)'
  when: {not-in-system-header: true}
  cause: it uses the dependent type {name} without the keyword typename, which only old compilers allowed
  remedy: [{edit-source: {find: '!typename|::|template|.|-> [[ SCOPE {name} ]] !::', put: typename $0, where: line}}]
  grade: safe
  cure: &put-typename put the keyword typename before the type, as in typename T::iterator
  in-logs:
    when: {}
  examples:
    - tool: gcc
      args: [-c, k.cu]
      files: &walks {k.cu: 'template <class T> void f() { std::vector<T>::iterator it = T::first; }'}
      output: "k.cu:1:31: error: need 'typename' before 'std::vector<T>::iterator' because 'std::vector<T>' is a dependent scope"
      edited: &walked 'template <class T> void f() { typename std::vector<T>::iterator it = T::first; }'
    - {args: [-c, k.cu], files: *walks, output: 'k.cu(1): error: nontype "std::vector<T, A>::iterator [with T=T]" is not a type name', edited: *walked}
    - {log: 'a.cpp:1:31: error: need ''typename'' before ''T::iterator'' because ''T'' is a dependent scope', says: 'typename'}

# Here the compiler does not say what it misses.
- id: source-typename-implied
  tool: [nvcc, gcc]
  match: "error: (expected a \";\"|expected ';' after expression|type/value mismatch at argument|template argument for template type parameter must be a type)"
  when: {not-in-system-header: true, source-line: '::', source: '\btemplate\s*<'}
  tentative: true
  cause: it uses a dependent type without the keyword typename, which only old compilers allowed
  remedy: [{edit-source: {find: ';|{|}|(|:|const|typedef|static [[ SCOPE NAME ]] NAME', put: typename $0, where: line}}]
  grade: safe
  otherwise:
    - {remedy: [{edit-source: {find: '<|, [[ SCOPE NAME ]] >|,|*', put: typename $0, where: line}}], grade: safe}
  cure: *put-typename
  examples:
    - {args: [-c, k.cu], files: *walks, output: &semicolon 'k.cu(1): error: expected a ";"', edited: *walked}
    - tool: gcc
      args: [-c, k.cu]
      files: {k.cu: 'template <class T> struct S { std::vector<T::item> all; };'}
      output: "k.cu:1:50: error: type/value mismatch at argument 1 in template parameter list for 'template<class T> class std::vector'"
      edited: 'template <class T> struct S { std::vector<typename T::item> all; };'
    - {args: [-c, k.cu], files: {k.cu: 'int n m;'}, output: *semicolon, silent: true}

- id: source-extra-qualification
  tool: [nvcc, gcc]
  match: "error: (extra qualification ('.*' )?on member|qualified name is not allowed in member declaration)"
  cause: it declares a member inside its class with the class's name in front, which only old compilers allowed
  remedy: [{edit-source: {find: '[[ NAME <...>? :: ]] ~|NAME|operator', put: '', where: line, needs: own-class}}]
  grade: safe
  cure: take the class's name out of that declaration
  in-logs: true
  examples:
    - args: [-c, k.cu]
      files: &qualified {k.cu: 'struct Row { std::string Row::name(); };'}
      output: &extra "k.cu:1:26: error: extra qualification 'Row::' on member 'name' [-fpermissive]"
      edited: 'struct Row { std::string name(); };'
    - {tool: gcc, args: [-c, k.cu], files: *qualified, output: *extra, edited: 'struct Row { std::string name(); };'}
    - {log: 'a.cpp:1:26: error: extra qualification ''Row::'' on member ''name'' [-fpermissive]', says: 'inside its class'}

- id: source-static-float-member
  tool: [nvcc, gcc]
  match:
    - "error: ('constexpr' needed for in-class initialization|in-class initializer for static data member .* requires 'constexpr')"
    - 'error: a member of type "(const (float|double|long double)|[^"]*\*const)" cannot have an in-class initializer'
  cause: it gives a static const member that is no integer its value in the class, which GCC allowed before C++11
  remedy:
    - edit-source:
        find:
          - '[[ static const ]] NAME NAME? NAME ='
          - '[[ const static ]] NAME NAME? NAME ='
          - '[[ static ]] const? NAME NAME? *? const NAME ='
        put: static constexpr
        where: line
  grade: safe
  cure: write constexpr for const
  in-logs: true
  examples:
    - args: [-c, k.cu]
      files: &epsilon {k.cu: 'struct S { static const float eps = 0.1f; };'}
      output: &needs-constexpr "k.cu:1:31: error: 'constexpr' needed for in-class initialization of static data member 'const float S::eps' of non-integral type [-fpermissive]"
      edited: &constant 'struct S { static constexpr float eps = 0.1f; };'
    - {tool: gcc, args: [-c, k.cu], files: *epsilon, output: *needs-constexpr, edited: *constant}
    - {log: 'k.cu(1): error: a member of type "const float" cannot have an in-class initializer', says: 'constexpr'}

- id: source-pointer-against-character
  tool: [nvcc, gcc]
  match:
    - 'error: (ISO C\+\+ forbids )?comparison between pointer and integer'
    - 'error: operand types are incompatible \(.*\*'
  when: {source-line: '\x27\\0+\x27|\bfalse\b'}
  cause: it compares a pointer with '\0' or false, which were null pointers before C++11
  remedy:
    - edit-source:
        find: ['==|!= [[ /\x27\\0+\x27|false/ ]]', '[[ /\x27\\0+\x27|false/ ]] ==|!=']
        put: '0'
        where: line
  grade: safe
  cure: compare with NULL, which keeps the meaning; or put a * before the pointer, if its first character was meant
  in-logs:
    when: {message-or-source: '[=!]= *(\x27\\0+\x27|false\b)'}
  examples:
    - args: [-c, k.cu]
      files: &empty {k.cu: "return p == '\\0';"}
      output: &pointer-and-integer 'k.cu:1:10: error: ISO C++ forbids comparison between pointer and integer [-fpermissive]'
      edited: return p == 0;
    - {tool: gcc, args: [-c, k.cu], files: *empty, output: *pointer-and-integer, edited: return p == 0;}
    - {args: [-c, k.cu], files: {k.cu: "return p == 'a';"}, output: *pointer-and-integer, silent: true}
    - {log: "k.cu:1:10: error: ISO C++ forbids comparison between pointer and integer\n  return p == '\\0';", says: null pointers}

- id: source-false-as-pointer
  tool: [nvcc, gcc]
  match:
    - "error: (cannot convert|converting to|invalid conversion from) '(bool|char)' to '[^']*\\*'"
    - "error: (cannot initialize .* of type '[^']*\\*' with an rvalue of type|incompatible integer to pointer conversion assigning to .* from|assigning to '[^']*\\*' from incompatible type) '(bool|char)'"
    - 'error: (return value type does not match|(a value|argument) of type "(bool|__nv_bool|char)" .* type "[^"]*\*")'
  when: {source-line: '\x27\\0+\x27|\bfalse\b'}
  tentative: true
  cause: it gives a pointer the value false or '\0', which were null pointers before C++11
  remedy: [{edit-source: {find: 'return|=|(|, [[ /\x27\\0+\x27|false/ ]] ;|,|)', put: '0'}}]
  grade: safe
  cure: write NULL
  examples:
    - args: [-c, k.cu]
      files: &gives-false {k.cu: 'auto ok = false; char* p = false;'}
      output: |
        k.cu(1): error: a value of type "bool" cannot be used to initialize an entity of type "char *"
          auto ok = false; char* p = false;
                                     ^
      edited: &gives-null 'auto ok = false; char* p = 0;'
    - {tool: gcc, args: [-c, k.cu], files: *gives-false, output: &bool-to-pointer "k.cu:1:28: error: cannot convert 'bool' to 'char*' in initialization", edited: *gives-null}
    - {args: [-c, k.cu], files: {k.cu: 'char* p = true;'}, output: *bool-to-pointer, silent: true}

# A number does not compare with (void*)0, so an edit at the wrong place cannot compile.
- id: source-pointer-ordered
  tool: [nvcc, gcc]
  match: 'error: ordered comparison (of pointer with integer zero|between pointer and zero)'
  cause: it compares a pointer with 0 by < or >, which GCC took until release 10
  remedy: [{edit-source: {find: ['<|>|<=|>= [[ 0|NULL ]] )|;|,|&&|/[|][|]|[?]/', '(|&&|=|return|/[|][|]/ [[ 0|NULL ]] <|>|<=|>='], put: (void*)0, where: each-in-turn}}]
  grade: safe
  cure: write p != NULL for p > 0, and p == NULL for p <= 0; p < 0 never holds
  in-logs: true
  examples:
    - tool: gcc
      args: [-c, k.cu]
      files: {k.cu: "\tif (n > 0 && p > 0) {"}
      output: &ordered "k.cu:1:24: error: ordered comparison of pointer with integer zero ('char*' and 'int')"
      edited: "\tif (n > 0 && p > (void*)0) {"
    - {args: [-c, k.cu], files: {k.cu: 'if (p <= 0) {'}, output: *ordered, edited: 'if (p <= (void*)0) {'}
    - {log: 'a.cpp:1:9: error: ordered comparison of pointer with integer zero (''char*'' and ''int'')', says: 'NULL'}

- id: source-macro-as-suffix
  tool: [nvcc, gcc]
  match:
    - "error: (unable to find string literal operator 'operator\"\"|invalid suffix on literal|inconsistent user-defined literal suffixes|no matching literal operator)"
    - 'error: (user-defined literal operator not found|user-defined literal suffix does not match)'
  when: {source-line: '"_*[A-Z]'}
  tentative: true
  cause: a macro follows a string with no space, which C++11 reads as a suffix
  remedy: [{edit-source: {find: '/L?\x22.*/ [[ /_*[A-Z]\w*/ ]]', put: ' $0', where: line}}]
  grade: safe
  cure: put a space between the string and the macro
  examples:
    - args: [-c, k.cu]
      files: &suffix {k.cu: 'puts("in "__FILE__"\n");'}
      output: 'k.cu(1): error: user-defined literal operator not found'
      edited: &spaced 'puts("in " __FILE__"\n");'
    - {tool: gcc, args: [-c, k.cu], files: *suffix, output: &no-operator "k.cu:1:6: error: unable to find string literal operator 'operator\"\"__FILE__' with 'const char [5]'", edited: *spaced}
    - {args: [-c, k.cu], files: {k.cu: 'auto name = "a"s;'}, output: *no-operator, silent: true}

# The error is where the macro is used, and its definition may be in a header.
- id: source-parameter-as-suffix
  tool: [nvcc, gcc]
  match: "error: (unable to find string literal operator|user-defined literal operator not found)"
  when: {project-text: '\(\s*(\w+\s*,\s*)?"[^"\n]*"(?P<name>[a-z]\w\w+)\b'}
  tentative: true
  cause: in a macro, the parameter {name} follows a string with no space, which C++11 reads as a suffix
  remedy: [{edit-source: {find: '/L?\x22.*/ [[ {name} ]]', put: ' $0', where: project}}]
  grade: safe
  cure: put a space between the string and {name}
  examples:
    - args: [-c, k.cu]
      files: &prefixes {k.cu: '#define SAY(text) puts("say: "text)'}
      output: &no-literal 'k.cu(1): error: user-defined literal operator not found'
      edited: &parted '#define SAY(text) puts("say: " text)'
    - {tool: gcc, args: [-c, k.cu], files: *prefixes, output: "k.cu:1:6: error: unable to find string literal operator 'operator\"\"text'", edited: *parted}
    - {args: [-c, k.cu], files: {k.cu: 'say("a"sv);'}, output: *no-literal, silent: true}

- id: source-stream-to-bool
  tool: [nvcc, gcc]
  match:
    - "error: (cannot convert|no viable conversion from( returned value of type)?|assigning to 'bool' from incompatible type) '[^']*(stream|_ptr)[^']*'.*('bool'|$)"
    - 'error: no suitable conversion function from "[^"]*(stream|_ptr)[^"]*".* to "(__nv_)?bool" exists'
  when: {message: '[\x22\x27](__nv_)?bool[\x22\x27]'}
  cause: it takes a stream or a smart pointer for a bool, which needs a cast since C++11
  remedy: [{edit-source: {find: 'return|= [[ EXPRESSION ]] ;', put: static_cast<bool>($0)}}]
  grade: safe
  cure: put static_cast<bool>( ) round it
  in-logs: true
  examples:
    - args: [-c, k.cu]
      files: &reads {k.cu: 'return in >> n;'}
      output: 'k.cu(1): error: no suitable conversion function from "std::basic_istream<char>" to "bool" exists'
      edited: &cast 'return static_cast<bool>(in >> n);'
    - {tool: gcc, args: [-c, k.cu], files: *reads, output: "k.cu:1:11: error: cannot convert 'std::basic_istream<char>' to 'bool' in return", edited: *cast}
    - {log: 'a.cpp:1:11: error: cannot convert ''std::basic_istream<char>'' to ''bool'' in return', says: 'static_cast'}

# Only a stream has fail(), so an edit at the wrong place cannot compile.
- id: source-stream-against-null
  tool: [nvcc, gcc]
  match: "error: (no match for 'operator[=!]='|no operator \"[=!]=\" matches|invalid operands to binary expression)"
  when: {message: '(if|of|f|i|o|io|string)stream', source-line: '[=!]= *(NULL|0|false)\b'}
  cause: it compares a stream with a null pointer, to which streams converted before C++11
  remedy: [{edit-source: {find: ['[[ == NULL|0|false ]]', '[[ != NULL|0|false ]]'], put: [.fail(), .fail() == false], where: each-in-turn}}]
  grade: safe
  cure: write !stream for stream == NULL, and the stream alone for stream != NULL
  in-logs:
    when: {message: 'stream\b.*(and .|== |!= )(long|int|bool)'}
  examples:
    - args: [-c, k.cu]
      files: &opens {k.cu: 'if (in == NULL) {'}
      output: |
        k.cu(1): error: no operator "==" matches these operands
                    operand types are: std::ifstream == long
      edited: &failed 'if (in .fail()) {'
    - {tool: gcc, args: [-c, k.cu], files: *opens, output: "k.cu:1:8: error: no match for 'operator==' (operand types are 'std::ifstream' and 'long int')", edited: *failed}
    - {log: 'a.cpp:1:8: error: no match for ''operator=='' (operand types are ''std::ifstream'' and ''long int'')', says: '!stream'}

- id: source-make-pair-arguments
  tool: [nvcc, gcc]
  match: "error: (no matching function for call to 'make_(pair|tuple)|no instance of .*(std|thrust)::(\\w+::)?make_(pair|tuple)\"|cannot bind .* to .*&&|cannot bind rvalue reference|an rvalue reference cannot be bound)"
  # make_tuple<int&> copies, and tuple<int&> does not.
  when: {source-line: '\bmake_(pair|tuple) *<', not-source-line: '\bmake_tuple *<[^(]*&'}
  cause: it gives make_pair or make_tuple template arguments, which since C++11 keep it from taking variables
  remedy: [{edit-source: {find: '[[ /make_(?P<kept>pair|tuple)/ ]] <...> (', put: $1, where: line}}]
  grade: safe
  cure: write std::pair<A, B>(a, b)
  in-logs:
    match: "error: no matching function for call to 'make_pair<"
    when: {}
  examples:
    - args: [-c, k.cu]
      files: &pairs {k.cu: 'std::make_pair<int, int>(a, b);'}
      output: 'k.cu(1): error: no instance of overloaded function "std::make_pair" matches the argument list'
      edited: &paired 'std::pair<int, int>(a, b);'
    - {tool: gcc, args: [-c, k.cu], files: *pairs, output: "k.cu:1:26: error: cannot bind rvalue reference of type 'int&&' to lvalue of type 'int'", edited: *paired}
    - {log: 'a.cpp:3:9: error: no matching function for call to ''make_pair<int, int>(int&, int&)''', says: 'std::pair'}

- id: source-static-specialization
  tool: [nvcc, gcc]
  match: 'error: (explicit (template )?specialization cannot have a storage class|a storage class is not allowed in an explicit specialization)'
  cause: it declares a specialization static, which only old compilers allowed
  remedy: [{edit-source: {find: 'template < > /inline|__\w+__/? /inline|__\w+__/? /inline|__\w+__/? [[ static ]]', put: '', where: file}}]
  grade: safe
  cure: remove that static; a specialization takes it from its template
  in-logs: true
  examples:
    - args: [-c, k.cu]
      files: &special {k.cu: 'template <> __device__ static int f<int>();'}
      output: &storage 'k.cu:1:24: error: explicit template specialization cannot have a storage class'
      edited: &plain-special 'template <> __device__ int f<int>();'
    - {tool: gcc, args: [-c, k.cu], files: *special, output: *storage, edited: *plain-special}
    - {log: 'a.cpp:1:24: error: explicit template specialization cannot have a storage class', says: 'remove that static'}

- id: source-needless-paste
  tool: [nvcc, gcc]
  match: 'error: pasting (.* does not give a valid|formed .* an invalid) preprocessing token'
  cause: a macro joins with two hash signs what is not one token, which only old compilers and MSVC allowed
  remedy: [{edit-source: {find: ['.|->|::|( [[ ## ]] NAME', 'NAME|) [[ ## ]] .|->|::|(|)|,|<|;'], put: '', where: line}}]
  grade: safe
  cure: remove the hash signs beside punctuation
  in-logs: true
  examples:
    - args: [-c, k.cu]
      files: &pastes {k.cu: '#define GET(a, b) a##.get_##b##()'}
      output: &no-token 'k.cu:1:20: error: pasting "box" and "." does not give a valid preprocessing token'
      edited: &unpasted '#define GET(a, b) a.get_##b()'
    - {tool: gcc, args: [-c, k.cu], files: *pastes, output: *no-token, edited: *unpasted}
    - {log: 'k.cu:1:20: error: pasting "box" and "." does not give a valid preprocessing token', says: 'hash signs'}

- id: source-static-definition
  tool: [nvcc, gcc]
  match: "error: (cannot declare member function .* to have static linkage|'static' (may not be used when defining|can only be specified inside the class)|a storage class may not be specified here)"
  when: {source-line: '\bstatic\b.*::'}
  tentative: true
  cause: it repeats static where it defines a member outside its class, which only old compilers allowed
  remedy: [{edit-source: {find: '[[ static ]] EXPRESSION :: NAME (...)|=|;|[', put: '', needs: no-statement, where: each-in-turn}}]
  grade: safe
  cure: remove that static; the one in the class is enough
  examples:
    - args: [-c, k.cu]
      files: &repeats {k.cu: 'static int Row::size() { static int n = Row::most(); return n; }'}
      output: &not-here 'k.cu(1): error: a storage class may not be specified here'
      edited: &once 'int Row::size() { static int n = Row::most(); return n; }'
    - {tool: gcc, args: [-c, k.cu], files: *repeats, output: "k.cu:1:1: error: cannot declare member function 'static int Row::size()' to have static linkage [-fpermissive]", edited: *once}
    - {args: [-c, k.cu], files: {k.cu: 'void f(static int n);'}, output: *not-here, silent: true}

- id: source-qualified-in-namespace
  tool: [nvcc, gcc]
  match: "error: explicit qualification in declaration of '[^(]*::(?P<name>\\w+)[(']"
  cause: it declares {name} inside its namespace with that namespace's name in front, which only old compilers allowed
  remedy: [{edit-source: {find: '[[ SCOPE ]] {name} (|=|;', put: '', needs: no-statement}}]
  grade: safe
  cure: take the namespace's name out of that declaration
  in-logs: true
  examples:
    - args: [-c, k.cu]
      files: &inside {k.cu: 'namespace a { int a::f() { return 0; } }'}
      output: &explicit "k.cu:1:19: error: explicit qualification in declaration of 'int a::f()'"
      edited: &plain-inside 'namespace a { int f() { return 0; } }'
    - {tool: gcc, args: [-c, k.cu], files: *inside, output: *explicit, edited: *plain-inside}
    - {log: *explicit, says: out of that declaration}

# As a statement of its own, MSVC runs the constructor on the same object, so that stays an error.
- id: source-qualified-constructor
  tool: [nvcc, gcc]
  match: 'error: (cannot call constructor .* directly|a fully qualified constructor call is not allowed|qualified reference to .* is a constructor name)'
  when: {source-line: '(?P<name>\w+) *:: *[A-Z]\w* *\('}
  cause: it makes an object with {name}::{name}(...), which GCC took until release 4.4
  remedy: [{edit-source: {find: '=|return|(|, SCOPE? [[ {name} :: {name} ]] (', put: $1, where: line}}]
  grade: safe
  cure: write {name}(...)
  in-logs:
    when: {}
    cause: it makes an object with the class's name twice, as in Row::Row(...), which GCC took until release 4.4
    cure: write the name once
  examples:
    - args: [-c, k.cu]
      files: &twice {k.cu: 'Row one = Row::Row(1);'}
      output: 'k.cu(1): error: a fully qualified constructor call is not allowed'
      edited: &made 'Row one = Row(1);'
    - {tool: gcc, args: [-c, k.cu], files: *twice, output: "k.cu:1:19: error: cannot call constructor 'Row::Row' directly [-fpermissive]", edited: *made}
    - {log: 'k.cu(1): error: a fully qualified constructor call is not allowed', says: name once}

- id: source-const-search
  tool: [nvcc, gcc]
  match:
    - "error: invalid conversion from 'const (char|void)\\*' to '(char|void)\\*'"
    - 'error: a value of type "const (char|void) \*" cannot be .* "(char|void) \*"'
    - "error: (cannot initialize a variable of type|assigning to) '(char|void) \\*' .*'const (char|void) \\*'"
  when: {source-line: '(=|return) *(std)?(::)?(?P<name>strr?chr|strstr|strcasestr|strpbrk|memr?chr) *\('}
  tentative: true
  cause: it counts on {name} to drop the const of its argument, as it did in C++ before glibc 2.10
  remedy:
    - edit-source:
        find: ['=|return [[ std? ::? strchr|strrchr|strstr|strcasestr|strpbrk (...) ]] ;|)|,', '=|return [[ std? ::? memchr|memrchr (...) ]] ;|)|,']
        put: [const_cast<char*>($0), const_cast<void*>($0)]
        where: line
  grade: safe
  cure: keep the result in a pointer to const
  examples:
    - args: [-c, k.cu]
      files: &searches {k.cu: "char* dot = strrchr(name, '.');"}
      output: &drops-const 'k.cu(1): error: a value of type "const char *" cannot be used to initialize an entity of type "char *"'
      edited: &searched "char* dot = const_cast<char*>(strrchr(name, '.'));"
    - {tool: gcc, args: [-c, k.cu], files: *searches, output: "k.cu:1:20: error: invalid conversion from 'const char*' to 'char*' [-fpermissive]", edited: *searched}
    - {args: [-c, k.cu], files: {k.cu: 'char* text = name;'}, output: *drops-const, silent: true}

- id: source-narrowing
  tool: [nvcc, gcc]
  match: 'error: .*\[-W(c\+\+11-)?narrowing\]'
  when:
    not-flag: '-Werror|-pedantic-errors'
    # Such a value fits where char is signed. On Arm it would become another; see x86-signed-char.
    not-message: &negative-to-char '(of \x27\(?|evaluates to )-(\d\d?|1[01]\d|12[0-8])\b.* (to|type) \x27(const )?char\x27'
    not-also-says: *negative-to-char
  cause: a value in braces does not fit its type, which C++ allowed before C++11
  remedy: [{add-host-flag: -Wno-narrowing}]
  grade: safe
  cure: cast the value, or give the host compiler -Wno-narrowing
  in-logs:
    when: {}
  examples:
    - {args: [-c, k.cu], output: &narrows "k.cu:1:13: error: narrowing conversion of '255' from 'int' to 'char' [-Wnarrowing]", becomes: [-c, k.cu, -Xcompiler=-Wno-narrowing]}
    - {tool: gcc, args: [-c, a.cpp], output: *narrows, becomes: [-c, a.cpp, -Wno-narrowing]}
    - tool: gcc
      processor: x86_64
      args: [-c, a.cpp]
      output: |
        a.cpp:1:13: error: narrowing conversion of '-1' from 'int' to 'char' [-Wnarrowing]
        a.cpp:2:17: error: narrowing conversion of '-1' from 'int' to 'unsigned int' [-Wnarrowing]
      silent: true
    - {log: 'a.cpp:1:13: error: narrowing conversion of ''255'' from ''int'' to ''char'' [-Wnarrowing]', says: '-Wno-narrowing'}

# -fpermissive lets real mistakes pass too, so it is given only if every error is of these kinds.
- id: source-permissive
  tool: [nvcc, gcc]
  match:
    'error: .*(left operand of shift expression .* is negative|overflow in constant expression|default argument given for parameter|specifies default arguments and isn.t a definition|changes meaning of|no declarations were found by argument-dependent lookup|was declared .extern. and later .static.|may not have default arguments|specialization of .* in different namespace|duplicate explicit instantiation|address of an unqualified or parenthesized non-static member).*\[-(fpermissive|Wchanges-meaning)\]'
  when:
    not-in-system-header: true
    says-only: 'shift expression .* is negative|overflow in constant expression|default argument given for parameter|specifies default arguments and isn.t a definition|changes meaning of|no declarations were found by argument-dependent lookup|is not an integer constant|was declared .extern. and later .static.|may not have default arguments|specialization of .* in different namespace|duplicate explicit instantiation|address of an unqualified or parenthesized non-static member'
  tentative: true
  cause: it has what GCC used to take and still understands, such as a function that is declared after the template that calls it
  remedy: [{add-host-flag: -fpermissive}]
  grade: safe
  cure: correct the places that the warnings name, or give the host compiler -fpermissive
  examples:
    - args: [-c, k.cu]
      output: &late "k.cu:1:48: error: 'late' was not declared in this scope, and no declarations were found by argument-dependent lookup at the point of instantiation [-fpermissive]"
      becomes: [-c, k.cu, -Xcompiler=-fpermissive]
    - {tool: gcc, args: [-c, a.cpp], output: *late, becomes: [-c, a.cpp, -fpermissive]}
    - tool: gcc
      args: [-c, a.cpp]
      output: |
        a.cpp:1:26: error: default argument given for parameter 1 of 'void f(int)' [-fpermissive]
        a.cpp:2:29: error: invalid conversion from 'int' to 'int*' [-fpermissive]
      silent: true

# The temporary lasts until the call has returned. A pointer that is kept would dangle.
- id: source-address-of-temporary
  tool: [nvcc, gcc]
  match: 'error: taking address of (temporary|rvalue|xvalue).* \[-fpermissive\]'
  when:
    not-in-system-header: true
    says-only: 'taking address of (temporary|rvalue|xvalue).* \[-fpermissive\]'
    not-project-text: '(=|\breturn)\s*&\s*[\w:<>]+\s*\('
  cause: it passes the address of a temporary object to a function, at which GCC only warned until release 4.5
  remedy: [{add-host-flag: -fpermissive}]
  grade: likely
  assumes: the function does not keep the pointer
  cure: put the object in a variable
  in-logs:
    when: {}
  examples:
    - args: [-c, k.cu]
      output: &temporary 'k.cu:1:8: error: taking address of rvalue [-fpermissive]'
      becomes: [-c, k.cu, -Xcompiler=-fpermissive]
    - {tool: gcc, args: [-c, a.cpp], output: *temporary, becomes: [-c, a.cpp, -fpermissive]}
    - {args: [-c, k.cu], files: {k.cu: 'Row* row = &Row();'}, output: *temporary, silent: true}
    - {log: *temporary, says: in a variable}

# The next three match nvmend's own words for the compiler's warning, after a compile has succeeded.
- id: source-missing-return
  tool: [nvcc, gcc]
  match: '(?P<place>[^/]+:\d+): (error: )?missing return in (?P<name>\w+), whose result is unused'
  cause: &falls-off '{name} can end with no return ({place}); since GCC 8 the program then crashes or runs on into other code'
  remedy: [{edit-source: {find: '[[ } ]]', put: 'return {}; }', where: line, needs: function-end, name: '{name}'}}]
  grade: safe
  cure: &add-return end it with a return statement, or declare it void
  examples:
    - args: [-c, k.cu]
      files: &warms {k.cu: 'int warm_up() { if (cold) { heat(); } }'}
      output: &unused 'k.cu:1: error: missing return in warm_up, whose result is unused'
      edited: &warmed 'int warm_up() { if (cold) { heat(); } return {}; }'
    - {tool: gcc, args: [-c, k.cu], files: *warms, output: *unused, edited: *warmed}

- id: source-missing-return-this
  tool: [nvcc, gcc]
  match: '(?P<place>[^/]+:\d+): (error: )?missing return in (?P<name>\S+), whose result is the object'
  cause: *falls-off
  remedy: [{edit-source: {find: '[[ } ]]', put: 'return *this; }', where: line, needs: function-end, name: operator}}]
  grade: safe
  cure: end it with return *this;
  examples:
    - args: [-c, k.cu]
      files: &assigns {k.cu: 'struct S { S& operator=(int m) { n = m; } };'}
      output: &itself 'k.cu:1: error: missing return in operator=, whose result is the object'
      edited: &assigned 'struct S { S& operator=(int m) { n = m; return *this; } };'
    - {tool: gcc, args: [-c, k.cu], files: *assigns, output: *itself, edited: *assigned}

- id: source-missing-result
  tool: [nvcc, gcc]
  match: '(?P<place>[^/]+:\d+): (error: )?missing return in (?P<name>.+), whose result is used'
  cause: *falls-off
  cure: if that end can be reached, return a value there; the result may be used, so nvmend does not make one up
  examples:
    - {args: [-c, k.cu], output: &used 'k.cu:1: error: missing return in size, whose result is used', says: 'k.cu:1'}
    - {tool: gcc, args: [-c, a.cpp], output: *used, says: return a value}

# Only GNU's old spelling is edited. One who writes .name = today means the names to count.
- id: source-designator-for-constructor
  tool: [nvcc, gcc]
  match: "error: designated initializers cannot be used with a non-aggregate type '(const )?(\\w+::)*(?P<name>\\w+)(<.*>)?'"
  when: {not-in-system-header: true}
  cause: braces that call a constructor of {name} put a name before a value, which GCC ignored until release 11
  remedy:
    - edit-source:
        find:
          - '!struct|class|union {name} <...>? NAME? =? { !public|protected|private [[ NAME : ]] ... }'
          - '!struct|class|union {name} <...>? NAME? =? { EXPRESSION , !public|protected|private [[ NAME : ]] ... }'
          - '!struct|class|union {name} <...>? NAME? =? { EXPRESSION , EXPRESSION , !public|protected|private [[ NAME : ]] ... }'
          - '!struct|class|union {name} <...>? NAME? =? { EXPRESSION , EXPRESSION , EXPRESSION , !public|protected|private [[ NAME : ]] ... }'
          - '!struct|class|union {name} <...>? NAME? =? { EXPRESSION , EXPRESSION , EXPRESSION , EXPRESSION , !public|protected|private [[ NAME : ]] ... }'
          - '!struct|class|union {name} <...>? NAME? =? { EXPRESSION , EXPRESSION , EXPRESSION , EXPRESSION , EXPRESSION , !public|protected|private [[ NAME : ]] ... }'
        put: ''
        where: file
  grade: likely
  assumes: the values are in the order of the constructor's parameters, as the old GCC took them
  cure: put the values in the order of the constructor's parameters, with no names; a single colon may be a slip for two
  in-logs: true
  examples:
    - tool: gcc
      args: [-c, a.cpp]
      files: &labelled {a.cpp: 'struct Box { public: Box(int, int, int); }; Box b{w: 1, c ? d : e, h: 2}; Plain p{h: 2};'}
      output: &not-aggregate "a.cpp:1:72: error: designated initializers cannot be used with a non-aggregate type 'geo::Box'"
      edited: &unlabelled 'struct Box { public: Box(int, int, int); }; Box b{ 1, c ? d : e, 2}; Plain p{h: 2};'
    - {args: [-c, a.cpp], files: *labelled, output: *not-aggregate, edited: *unlabelled}
    - {tool: gcc, args: [-c, a.cpp], files: {a.cpp: 'Box b{.h = 2, .w = 1};'}, output: *not-aggregate, says: order}
    - {log: *not-aggregate, says: order}

- id: source-header-changed
  tool: [nvcc, gcc]
  match: '^nvmend: error: this build has changed (?P<header>.+)'
  cause: it includes {header}, which was changed for another file of the build
  remedy: [share-changed-headers]
  grade: safe
  cure: make that change in {header}, in a form that suits each file that includes it
  examples:
    - {args: [-c, k.cu], output: &changed 'nvmend: error: this build has changed pick.h', says: make that change in pick.h}
    - {tool: gcc, args: [-c, a.cpp], output: *changed, says: another file of the build}

- id: source-clocks-mixed
  tool: [nvcc, gcc]
  match: 'error: .*(conver|operator)'
  when:
    message: &both-clocks 'system_clock.*steady_clock|steady_clock.*system_clock'
    project-text: '\bhigh_resolution_clock\b'
    # A file that compiles as it is could hand over a time of the other clock, by a type that is named after it, or
    # as a number.
    not-project-text: '\bhigh_resolution_clock\s*([^:\s]|::\s*time_point)|\btime_since_epoch\b'
  in-logs: {when: {message: *both-clocks, message-or-source: high_resolution_clock}}
  tentative: true
  cause: it takes high_resolution_clock for steady_clock, which it is with MSVC and libc++, and is not with GCC's library
  remedy: [{edit-source: {find: '[[ high_resolution_clock ]] ::', put: steady_clock, where: project}}]
  grade: safe
  cure: write steady_clock in its place
  examples:
    - tool: gcc
      args: [-c, k.cu]
      files: &times {k.cu: 'steady_clock::time_point start = high_resolution_clock::now();'}
      output: &two-clocks "k.cu:1:60: error: conversion from 'time_point<std::chrono::_V2::system_clock,[...]>' to non-scalar type 'time_point<std::chrono::_V2::steady_clock,[...]>' requested"
      edited: &timed 'steady_clock::time_point start = steady_clock::now();'
    - {args: [-c, k.cu], files: *times, output: *two-clocks, edited: *timed}
    - {args: [-c, k.cu], files: {k.cu: 'steady_clock::time_point start = system_clock::now();'}, output: *two-clocks, silent: true}
    - {args: [-c, k.cu], files: {k.cu: 'stamp(high_resolution_clock::now().time_since_epoch());'}, output: *two-clocks, silent: true}
    - log: |
        a.cpp:1:9: error: could not convert 'time_point<std::chrono::_V2::system_clock>' to 'time_point<std::chrono::_V2::steady_clock>'
            1 | return high_resolution_clock::now();
      says: MSVC
