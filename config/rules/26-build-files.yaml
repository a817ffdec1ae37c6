# A project that refuses the toolkit by its number, through find_package(CUDA 12.4 EXACT) or a check of its own in make,
# a script or a Rust build script, gets another installed toolkit. Versions that its message names are tried first. A
# message counts only where the build stops at it, and not if the toolkit meets the bound that it states.

- area: Faults of build files
  background: >-
    Some builds worked only on their author's machine, which had a folder that git does not keep, or a program that
    this one lacks.

- id: output-folder-missing
  tool: [nvcc, gcc]
  match:
    - "(can't create|cannot open output file|opening dependency file|^ar:) (?P<file>\\S+/[^\\s/]+): No such file or directory"
    - "unable to open output file '(?P<file>\\S+/[^\\s/]+)': '?No such file or directory"
    - "Could not open output file '?(?P<file>[^\\s']+/[^\\s/']+)"
    - "Output file '(?P<file>\\S+/[^\\s/]+)' could not be opened"
  when: {under-run: true, not-message: tmpxft}
  tentative: true
  cause: the build writes {file}, but has not made its folder
  remedy: [make-output-folder]
  grade: safe
  cure: have the build make that folder first, with mkdir -p
  examples:
    - tool: gcc
      under-run: true
      args: [-c, a.cpp, -o, obj/a.o]
      output: &no-folder "Assembler messages:\nFatal error: can't create obj/a.o: No such file or directory"
      changes: made the folder obj
    - under-run: true
      args: [k.cu, -o, ../bin/k]
      output: '/usr/bin/ld: cannot open output file ../bin/k: No such file or directory'
      changes: made the folder ../bin
    - {args: [-c, a.cu, -o, obj/a.o], output: *no-folder, silent: true}

# Projects named the newest GCC that their toolkit took.
- id: build-compiler-gone
  tool: build
  in-logs: true
  match:
    - '^(g?make(\[\d+\])?|\S+: (line )?\d+|\S*sh): (?P<folder>/\S+/)?(?P<name>gcc|g\+\+)-(?P<version>\d+(\.\d+)?): (No such file or directory|[Cc]ommand not found|not found)$'
    - "^error: command '(?P<folder>/\\S+/)?(?P<name>gcc|g\\+\\+)-(?P<version>\\d+(\\.\\d+)?)' failed: No such file"
  when: {lookup: {gcc-drivers: '{name}'}}
  cause: the build runs {name}-{version}, which is not installed
  remedy: [{put-alias-on-path: {name: '{driver_name}-{version}', of: '{driver_name}'}}]
  only-when: {not-message: '/(gcc|g\+\+)-'}
  grade: likely
  assumes: &for-old-toolkit the project names that release because its toolkit took no newer one
  otherwise:
    - remedy: [stand-in-for-gcc]
      only-when: {not-message: &for-other-processor '(?i)aarch64|\barm|android|cross|mingw|powerpc|ppc|riscv'}
      grade: likely
      assumes: *for-old-toolkit
  cure: have the build run plain {name}, as with make {variable}={name}
  examples:
    - {args: [], output: 'make: /usr/bin/g++-4.8: No such file or directory', changes: in place of those}
    - {log: '/bin/sh: 1: gcc-5: not found', says: make CC=gcc}

# A folder with no release in its name may hold a compiler for another processor.
- id: build-compiler-folder-gone
  tool: build
  in-logs: true
  match: '^(g?make(\[\d+\])?|\S+: (line )?\d+|\S*sh): (?P<folder>/\S*(gcc|GCC|toolset)[-/]?\d[\d.]*/(root/usr/)?bin/)(?P<name>gcc|g\+\+): (No such file or directory|[Cc]ommand not found|not found)$'
  when: {lookup: {gcc-drivers: '{name}'}, not-message: *for-other-processor}
  cause: the build runs {folder}{name}, which does not exist
  remedy: [stand-in-for-gcc]
  grade: likely
  assumes: *for-old-toolkit
  cure: have the build run plain {name}, as with make {variable}={name}
  examples:
    - {args: [], output: 'make: /opt/gcc-4.9.3/bin/g++: No such file or directory', changes: in place of those}
    - {args: [], output: 'make: /opt/arm/bin/g++: No such file or directory', silent: true}
    - {args: [], output: 'make: /opt/aarch64/gcc-9.3/bin/g++: No such file or directory', silent: true}
    - {log: '/bin/sh: 1: /opt/rh/devtoolset-3/root/usr/bin/gcc: not found', says: make CC=gcc}

- table: gcc-drivers
  rows:
    - {names: gcc, driver-name: gcc, variable: CC}
    - {names: g++, driver-name: g++, variable: CXX}

# git keeps no times, so in a fresh clone the files that automake made may look older than their sources.
- id: build-automake-gone
  tool: build
  in-logs: true
  match: '/missing: (line )?\d+: (?P<name>aclocal|automake)-(?P<version>1\.\d+): (command )?not found'
  cause: the build wants to make its own files again with {name}-{version}, which is not installed
  remedy:
    - put-alias-on-path: {name: 'aclocal-{version}', of: aclocal}
    - put-alias-on-path: {name: 'automake-{version}', of: automake}
  grade: likely
  assumes: the installed automake can read the project's files
  cure: run autoreconf -fi, and configure again; that needs the packages autoconf and automake
  examples:
    - {log: '/src/missing: line 81: aclocal-1.14: command not found', says: autoreconf}
    - {args: [], output: '/src/missing: line 81: makeinfo: command not found', silent: true}

# The author's CPATH had an empty entry, which stands for the working folder. Last in the search, it hides no header.
- id: header-in-working-folder
  tool: [nvcc, gcc]
  match: "fatal error: '?(?P<header>[\\w.-]+\\.(h|hh|hpp|cuh))(: No such file|' file not found)"
  when: {build-was-mended: true, not-missing: '{header}'}
  tentative: true
  cause: '{header} is in the folder where the compiler runs, and that is not on the include path'
  remedy: [{add-host-flag: -idirafter.}]
  grade: safe
  cure: add -I. to the compiler's flags
  examples:
    - args: [-c, k.cu]
      files: &beside {grid.h: ''}
      compiled: &earlier {first.o: 'nvcc -arch=sm_35 -c first.cu => -arch=sm_75 -c first.cu'}
      output: &no-grid 'k.cu:1:10: fatal error: grid.h: No such file or directory'
      becomes: [-c, k.cu, -Xcompiler=-idirafter.]
    - {tool: gcc, args: [-c, a.cpp], files: *beside, compiled: *earlier, output: *no-grid, becomes: [-c, a.cpp, -idirafter.]}
    - {args: [-c, k.cu], compiled: *earlier, output: *no-grid, silent: true}

# A project's folder may have cuda in its name too, and a limits.h that is not the system's.
- id: header-by-gone-path
  tool: [nvcc, gcc]
  match: "fatal error: '?(?P<path>/\\S*(?i:cuda)\\S*/(include|inc|Common)/(?P<header>[\\w.]+))(: No such file|' file not found)"
  when: {message: '/(cu|nv|npp|nccl|helper_|shr[A-Z]|sdk|sm_\d|(device|vector|texture|surface|driver|host|math|builtin)_)[\w.]*(: No such|\x27 file)'}
  tentative: true
  cause: it includes {path}, in a toolkit or samples that are not installed there
  remedy:
    - edit-source:
        find: '# include [[ /[<\x22].\S*(?i:cuda)\S*\x2f(include|inc|Common)\x2f(?P<kept>{header})[>\x22]/ ]]'
        put: <$1>
        where: project
  grade: safe
  cure: 'write #include <{header}>'
  examples:
    - args: [-c, k.cu]
      files: &by-path {k.cu: "#include \"/usr/local/cuda-5.5/include/cuda.h\"\n"}
      output: &no-path 'k.cu:1:10: fatal error: /usr/local/cuda-5.5/include/cuda.h: No such file or directory'
      edited: &by-name "#include <cuda.h>\n"
    - {tool: gcc, args: [-c, k.cu], files: *by-path, output: *no-path, edited: *by-name}
    - {args: [-c, k.cu], output: 'k.cu:1:10: fatal error: /opt/mesh/include/mesh.h: No such file or directory', silent: true}
    - args: [-c, k.cu]
      files: {k.cu: "#include \"/home/bob/cuda-lab/include/limits.h\"\n"}
      output: 'k.cu:1:10: fatal error: /home/bob/cuda-lab/include/limits.h: No such file or directory'
      silent: true

# A script may go on without the program, so this speaks only where nothing else went wrong.
- id: build-program-missing
  tool: log
  match:
    - '^\S+: ((line )?\d+: )?(?P<program>[\w-]+): (command )?not found$'
    - '^g?make(\[\d+\])?: (?P<program>[\w-]+): (No such file or directory|Command not found)$'
  when: {lookup: {build-programs: '{program}'}, not-also-says: '(?i)\berror:|undefined reference|\bfatal +:'}
  envelope: true
  cause: the build runs {program}, which is not installed, or not on PATH
  cure: install the package {package}
  examples:
    - {log: "./autogen.sh: 14: libtoolize: not found\nnvcc -c k.cu", says: package libtool}
    - {log: "./configure: line 9: bison: command not found\nk.cu(3): error: expected a \";\"", silent: true}

- table: build-programs
  rows:
    - {names: libtoolize libtool, package: libtool}
    - {names: autoconf autoreconf autoheader, package: autoconf}
    - {names: automake aclocal, package: automake}
    - {names: bison, package: bison}
    - {names: flex, package: flex}
    - {names: m4, package: m4}
    - {names: swig, package: swig}
    - {names: pkg-config, package: pkg-config or pkgconf}
    - {names: gfortran, package: gfortran or gcc-gfortran}

# The link of a program fails if it does call the library. That of a shared library would not.
- id: system-library-needless
  tool: [nvcc, gcc]
  match: '(cannot find|unable to find library) -l(?P<name>nsl|mpi_cxx)\b'
  when: {not-flag: '(^|[,= ])--?shared\b|unresolved-symbols|^-r$'}
  tentative: true
  cause: the link names lib{name}, which newer systems no longer come with, and the program uses nothing of it
  remedy: [{remove-library: '{name}'}]
  grade: safe
  cure: take -l{name} out of the link
  examples:
    - {args: [k.o, -lnsl], output: &no-nsl '/usr/bin/ld: cannot find -lnsl: No such file or directory', becomes: [k.o]}
    - {tool: gcc, args: [k.o, -lnsl, -lm], output: *no-nsl, becomes: [k.o, -lm]}
    - {args: [-shared, k.o, -lnsl], output: *no-nsl, silent: true}

# The samples' makefiles linked these into every program. None of them does anything unless it is called.
- id: samples-library-needless
  tool: [nvcc, gcc]
  match: '(cannot find|unable to find library) -l(?P<name>GLEW(_x86_64)?|GLU|glut|Xi|Xmu|(paramgl|rendercheckgl|cudpp)(_x86_64|64)?D?)(:|$)'
  when:
    not-flag: '(^|[,= ])--?shared\b|unresolved-symbols|^-r$'
    not-may-be-test: true
  tentative: true
  cause: the link names lib{name}, which is not installed, and the program uses nothing of it
  remedy: [{remove-library: '{name}'}]
  grade: safe
  cure: take -l{name} out of the link
  examples:
    - {args: [k.o, -lglut], output: &no-glut '/usr/bin/ld: cannot find -lglut: No such file or directory', becomes: [k.o]}
    - {tool: gcc, args: [k.o, -lglut, -lm], output: *no-glut, becomes: [k.o, -lm]}
    - {args: [-shared, k.o, -lglut], output: *no-glut, silent: true}
    - {args: [t.c, -lglut], files: {t.c: 'int main() { return 0; }'}, output: *no-glut, silent: true}

- id: boost-library-suffix
  tool: [nvcc, gcc]
  in-logs: true
  match: '(cannot find|unable to find library) -lboost_(?P<name>\w+)-mt(:|$)'
  when: {flag: '^-lboost_(?P<name>\w+)-mt$'}
  cause: the link names libboost_{name}-mt; distributions dropped that suffix when all of Boost became safe for threads
  remedy: [{replace-flag: '-lboost_{name}'}]
  grade: safe
  cure: write -lboost_{name}
  examples:
    - {args: [k.o, -lboost_thread-mt], output: &no-suffix '/usr/bin/ld: cannot find -lboost_thread-mt: No such file or directory', becomes: [k.o, -lboost_thread]}
    - {tool: gcc, args: [k.o, -lboost_thread-mt], output: *no-suffix, becomes: [k.o, -lboost_thread]}
    - {log: *no-suffix, says: write -lboost_thread}
