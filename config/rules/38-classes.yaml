# Rules for whole classes of errors. This file comes last, and each rule is an envelope for the log's first error, so
# every other rule is preferred. None speaks of what is plainly the project's own: its names, headers, sources and objects.
- area: Classes of errors in a log
  background: >-
    Where no other rule knows a log's first error, `nvmend explain` may still know its class. It then gives the two or
    three causes that fit, and a way to tell them apart.

- id: build-not-configured
  tool: log
  match:
    - '(?P<inner>make\[\d+\]: )?\S* No targets specified and no makefile found'
    - "^ninja: error: loading 'build\\.ninja'|^Error: (could not load cache|not a CMake build directory)|error MSB1009:"
    - '^\S*make(\[\d+\])?: (GNUm|M|m)akefile: No such file'
  when: {first-error: true, not-message-or-source: 'MSB1009.*\n\s*Switch: \w+\.vcxproj'}
  envelope: true
  cause:
    - a folder that the build enters ({inner}...) has no makefile; either its configure step has failed or has not run, or it is a git submodule that was not fetched
    - >-
      this folder has no build files; either the step that writes them (cmake, ./configure) has failed or has not run, or
      the project is built in another folder, or by another tool than these instructions say
  cure: >-
    list the folder and the one above. With CMakeLists.txt or configure there, run that step and mend its first error; with
    setup.py, use pip; if it is empty, run `git submodule update --init --recursive`
  examples:
    - {log: 'make: *** No targets specified and no makefile found.  Stop.', says: has failed or has not run}
    - {log: 'make[1]: *** No targets specified and no makefile found.  Stop.', says: submodule that was not fetched}
    - {log: "k.cu(3): error: expected a \";\"\nmake: *** No targets specified and no makefile found.  Stop.", silent: true}
    - {log: 'make: Makefile: No such file or directory', says: no build files}

- id: build-goal-unknown
  tool: log
  match:
    - "(^|make: \\S+ )No rule to make target .(?P<goal>[\\w=+-]+)'\\. +Stop"
    - "^ninja: error: unknown target '(?P<goal>[\\w+-]+)'"
    - 'error MSB1009:'
  followed-by: '^(Switch: (?P<goal>\w+)\.vcxproj)?'
  when: {first-error: true, known: '{goal}'}
  envelope: true
  cause: >-
    nothing here builds {goal}; either no configure step has written this tool's files in this folder, or it left that target
    out for lack of a dependency such as CUDA, or the instructions are for another release or build tool
  cure: >-
    if the folder has no Makefile or build.ninja, run cmake or ./configure and mend its first error; else search the project's
    build files for "{goal}", and see under which condition it is made, if at all
  examples:
    - {log: "make: *** No rule to make target 'install'.  Stop.", says: nothing here builds install}
    - {log: "make: *** No rule to make target 'k.o', needed by 'app'.  Stop.", silent: true}
    - {log: "make: *** No rule to make target 'k.cu', needed by 'k.o'.  Stop.", silent: true}
    - {log: 'make: *** 没有规则可以创建目标“demo”。 停止。', says: builds demo}
    - {log: "MSBUILD : error MSB1009: Project file does not exist.\nSwitch: all.vcxproj", says: nothing here builds all}

- id: project-folder-wrong
  tool: log
  match:
    - 'The source directory "(?P<folder>[^"]+)" does not (appear to contain CMakeLists\.txt|exist)'
    - "(?P<folder>\\S+) does not appear to be a Python project|Directory '(?P<folder>[^']+)' is not installable"
    - "^\\S*python[\\d.]*(\\.exe)?: can't open file '(?P<folder>[^']*setup\\.py)'"
    - "Invalid requirement: '(?P<folder>\\.{0,2}/?\\w[\\w.-]*[/\\\\][^']*)'"
  when: {first-error: true}
  envelope: true
  cause: &no-project there is no project at {folder}; either the command ran in the wrong folder, or that is a git submodule that was not fetched
  cure: &find-project >-
    if `git submodule status` lists it with a minus sign, run `git submodule update --init --recursive` (a downloaded
    archive has no submodules, so clone); else give the folder that holds CMakeLists.txt or setup.py
  examples:
    - {log: 'CMake Error: The source directory "/home/a" does not appear to contain CMakeLists.txt.', says: wrong folder}
    - {log: "ERROR: Directory 'modules/knn' is not installable. Neither 'setup.py' nor 'pyproject.toml' found.", says: submodule}

- id: cmake-subproject-empty
  tool: log
  match: '^CMake Error at .*\(add_subdirectory\):'
  followed-by: '^\s*The source directory\s+(?P<folder>\S+)\s+does not contain a CMakeLists'
  when: {first-error: true}
  envelope: true
  cause: '{folder} has no CMakeLists.txt; if it is empty, it is a git submodule that was not fetched'
  cure: run `git submodule update --init --recursive`; a downloaded archive has no submodules, so clone the project
  examples:
    - {log: "CMake Error at CMakeLists.txt:9 (add_subdirectory):\n  The source directory\n\n    /src/fmt\n\n  does not contain a CMakeLists.txt file.", says: /src/fmt has no}

- id: program-not-found
  tool: log
  match:
    - '^\S+: ((line |строка )?\d+: )?(\S+: )?(?P<program>(/\S+/)?[a-z][\w+-]+(\.\d+)*): ([Cc]ommand )?not found$'
    - "^(\\S*make(\\[\\d+\\])?|/usr/bin/env|\\S*sh(: line \\d+)?): '?(?P<program>(/\\S+/bin/)?[a-z][\\w+-]+(\\.\\d+)*)'?: No such file or directory$"
    - "^'(?P<program>[a-z][\\w+-]+(\\.exe)?)' is not recognized as an internal|The term '(?P<program>[a-z][\\w+-]+)' is not recognized"
    - "error: command '(?P<program>[^' ]+)' failed: No such file|^(?P<program>[a-z][\\w+-]+): command not found$"
    - '^process_begin: CreateProcess\(NULL, (?P<program>[a-z][\w+.-]+) .*failed'
  when: {first-error: true, not-also-says: 'No rule to make target'}
  envelope: true
  cause: the build runs {program}, and finds no such program; either it is not installed, or it lies elsewhere than the build looks (sudo resets PATH), or the word is no program but a piece of a broken command
  cure: >-
    run `command -v` with its name in your own shell. If that finds it, put its folder on PATH for the build, or correct
    the path in the build's files; else install the package that has it (`apt-file search`); if none has, look in the full
    command for an empty variable or an unquoted path
  examples:
    - {log: "make: protoc: Command not found\nmake: *** [a.pb.cc] Error 127", says: runs protoc}
    - {log: './build.sh: line 3: /opt/matlab/bin/mex: No such file or directory', says: runs /opt/matlab/bin/mex}
    - {log: 'make: libsum.so: Command not found', silent: true}
    - {log: "make: rules: No such file or directory\nmake: *** No rule to make target 'rules.o'.  Stop.", silent: true}
    - {log: "process_begin: CreateProcess(NULL, g++ -c a.cpp, ...) failed.\nmake: *** [a.o] Error 2", says: runs g++}

- id: dependency-check-fails
  tool: log
  match: '^(CMake Error( at .*\(message\))?:|configure: error:|\S*meson\.build:[\d:]+ ERROR:|\S*[Mm]akefile\S*:\d+: \*\*\* |(Runtime|OS|Environment|Assertion|Value)?(Error|Exception):|ERROR:|[Ee]rror:)'
  when:
    - first-error: true
    - message-or-source: &lacking >-
        (?i)^(.*:\n)?.*((\b(could ?n.t|could not|can ?not|can.t|did not|unable to|failed to) (find|locate)|\bplease install|\bmissing (required )?(dependency|library|package):?)
        (a |an |the |any |your )?(valid |usable |working |required |suitable )?(library |package |program )?["'`]?(?P<name>[a-z][\w+-]+)|(:|^|\n|\*) ?(the |dependency |program |library |c\+* shared or static library )?["'`]?(?P<name>[a-z][\w+-]+)["'`]?(
        (librar(y|ies)|headers?|sdk|package|installation|executable|development \w+))?( was| is| are| were| could)? (not (be )?(found|installed)|required)\b)
    - not-message: '(?i)^[^\n]*(find|locate|install|:|\*)\s+(a |an |the |any )?(file|source|target|version|module|command|kernel|symbol|function|key|path|director|data|model|config|input|argument|attribute|device|gpu|cuda|it\b|them\b|valid\b)'
    - also-says: '^(CMake Error|configure: error)|meson\.build:|[Mm]akefile\S*:\d+: \*\*\*|setup\.py|build_ext'
  envelope: true
  cause: >-
    the project's check does not find {name}; either that is not installed with its development files, or it lies where the
    check does not look, or the check's test compile fails for another reason
  cure: >-
    see whether the package (-dev, -devel) is installed. If so, name its prefix (CMAKE_PREFIX_PATH, --with-..., CPATH and
    LIBRARY_PATH) and configure afresh; config.log, or CMake's log in CMakeFiles, has the error of a test compile
  examples:
    - {log: 'configure: error: OpenSSL library required', says: does not find OpenSSL}
    - {log: "CMake Error at CMakeLists.txt:9 (message):\n  Could not find Pangolin.", says: does not find Pangolin}
    - {log: 'meson.build:9:0: ERROR: Dependency "vapoursynth" not found, tried pkgconfig', says: does not find vapoursynth}
    - {log: "CMake Error at CMakeLists.txt:9 (message):\n  In-source builds are not allowed.", silent: true}
    - {log: 'RuntimeError: Cannot find weights', silent: true}

- id: cmake-package-unknown
  tool: log
  match:
    - '^(Could NOT find (?P<name>\w+) \(missing|Could not find a package configuration file provided by "(?P<name>\w+)"|By not providing "Find(?P<name>\w+)\.cmake")'
    - '^but it set (?P<name>\w+)_FOUND to FALSE'
  when: {not-also-says: '^CMake Warning|\d\)?: (fatal )?error|undefined reference', not-message: '^[^\n]*CUDA', first-error: true}
  envelope: true
  cause: CMake finds no usable {name}; either its development files are not installed, or they are not where CMake looks, or that installation lacks a part that the project asks for
  cure: search the disk for {name}Config.cmake or its library. If it is there, name its prefix in CMAKE_PREFIX_PATH, in a fresh build folder; else install it
  examples:
    - {log: 'Could NOT find Ceres (missing: CERES_LIBRARY)', says: no usable Ceres}
    - {log: '-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)', silent: true}

- id: build-settings-absent
  tool: log
  match: '^\S*[Mm]akefile\S*:\d+: (?P<file>\S*(Makefile\.(config|inc)|config\.(mk|mak)|make\.(inc|def))): No such file|: (?P<file>\./configure): (No such file|not found)'
  when: {first-error: true}
  envelope: true
  cause: '{file} does not come with the sources; either a step such as ./autogen.sh or ./configure writes it, or it is to be copied from a template'
  cure: look for a file of that name with .example, .in or .ac, and copy it or run that step, as the README says
  examples:
    - {log: 'Makefile:6: Makefile.config: No such file or directory', says: template}

- id: autoconf-macro-missing
  tool: log
  match:
    - 'error: possibly undefined macro: (?P<name>\w+)'
    - '^\S*configure: line \d+: .\s*(?P<name>[A-Z][A-Z0-9]+_\w+)\('
  envelope: true
  cause: configure was generated without the macro {name}, so the package that brings it (libtool, pkg-config, autoconf-archive, or a library's -dev package) was not installed
  cure: install that package (`apt-file search` for its .m4 file), and run ./autogen.sh or `autoreconf -fi` again
  examples:
    - {log: 'configure.ac:9: error: possibly undefined macro: AC_PROG_LIBTOOL', says: autoreconf}

- id: host-test-compile-fails
  tool: log
  match: '^configure: error: C(\+\+)? compiler cannot create executables|^The C(XX|\+\+)? compiler ".*" is not able to compile|Check for working C(XX)? compiler: .* broken'
  envelope: true
  cause: the host compiler cannot build a trivial program; either it or its C library's development files are not installed, or it refuses a flag in CFLAGS, CXXFLAGS or LDFLAGS
  cure: build an empty main() with it by hand. If that works, unset those variables; config.log, or CMake's output, has the test's error
  examples:
    - {log: 'configure: error: C compiler cannot create executables', says: LDFLAGS}

- id: linked-library-needs-other
  tool: log
  match: 'warning: (?P<file>lib[\w.+-]*\w), needed by (?P<user>\S+), not found'
  when: {also-says: '\.so[.\d]*: undefined reference'}
  envelope: true
  cause: '{user} was linked with {file}, which the linker does not find; either its folder is off the library path, or another release has replaced it'
  cure: search the disk for {file}. If it is there, add its folder to LD_LIBRARY_PATH or -Wl,-rpath-link; else rebuild {user}, or install that release
  examples:
    - {log: "ld: warning: libpng12.so.0, needed by libview.so, not found\nlibview.so: undefined reference to `draw'", says: rpath-link}
    - {log: "ld: warning: libsolver.so.2, needed by /usr/lib/libmesh.so, not found\na.o: undefined reference to `solve()'", silent: true}

- id: cmake-variable-empty
  tool: log
  match: '^CMake Error at (?P<place>.*) \((?P<command>\w+)\):'
  followed-by: '^.*(given empty list|requires (at least )?\w+ arguments|needs at least \d+ arguments|called with (incorrect|invalid) number of|index: -?\d+ out of range|cannot parse the expression: "\W*"|given empty-string|Function invoked with incorrect arg|Macro invoked with incorrect arg)|^\s*if given arguments:\s+("NOT" )?"(STREQUAL|EQUAL|MATCHES|LESS|GREATER|VERSION_\w+)"'
  when: {first-error: true, not-also-says: 'Could NOT find CUDA'}
  envelope: true
  cause: >-
    {command}() at {place} lacks a value, probably since a variable is empty; either a search or a detection before it (of
    the toolkit, the GPU, a version) gave nothing, or an option that the project expects is not set
  cure: read the variable's name on that line, and see with `cmake --trace-expand` where it should get its value; give it with -D, in a fresh build folder
  examples:
    - {log: "CMake Error at CMakeLists.txt:11 (list):\n  list GET given empty list", says: 'list() at CMakeLists.txt:11'}
    - {log: "CMake Error at CMakeLists.txt:11 (if):\n  if given arguments:\n\n    \"VERSION_LESS\" \"9.0\"\n", says: variable is empty}

- id: cmake-word-unknown
  tool: log
  match: '^CMake Error at .*:$'
  followed-by: '^\s*(Unknown CMake command "(?P<name>\w+)"|\w+ does not recognize sub-command (?P<name>\w+)|Policy "(?P<name>CMP\d+)" is not known|(?i:include could not find (load|requested) file):\s+(?P<name>[A-Z]\w+)\n)'
  when: {first-error: true}
  envelope: true
  cause: >-
    this CMake does not know {name}; either it is older than that, or the file that defines it was not read, as when a
    package was not found or CMake was started on a subfolder of the project
  cure: >-
    look it up at cmake.org/cmake/help/latest. If it is there, install that release (`pip install cmake`); else search the
    project for its definition, and start CMake on the top folder
  examples:
    - {log: "CMake Error at CMakeLists.txt:9 (target_link_options):\n  Unknown CMake command \"target_link_options\".", says: know target_link_options}

- id: library-unknown
  tool: log
  match:
    - '(cannot find|unable to find library|library not found for) -l(?P<name>\w[\w+.-]*\w)'
    - "LNK1(104|181): cannot open (input )?file '([^']*[/\\\\])?(?P<name>[^'/\\\\]+)\\.lib'"
    - 'could not find native static library `(?P<name>[\w-]+)`'
  when: {first-error: true}
  envelope: true
  cause: >-
    the linker finds no library {name}; either its development files are not installed, or its folder is not on the library
    path, or it is a part of the project that has not been built yet
  cure: >-
    search the disk for it (`find / -name 'lib{name}.*'`). If it is there, give its folder with -L; if only with a version
    after .so, install the -dev package; if the project has its sources, build those first
  examples:
    - {log: '/usr/bin/ld: cannot find -lmine', says: no library mine}
    - {log: "LINK : fatal error LNK1181: cannot open input file 'solver.lib'", says: no library solver}
    - {log: "/usr/bin/ld: cannot find -lcutils", says: no library cutils}

- id: library-file-absent
  tool: log
  match:
    - "(No rule to make target|ninja: error:) .(?P<path>[^']*lib[^'/]+\\.(so[.\\d]*|a|dylib))',( needed by|.* missing)"
    - '(error:|cannot find) (?P<path>\S*/lib[^\s/]+\.(so[.\d]*|a|dylib)): No such file'
  when: {first-error: true}
  envelope: true
  cause: >-
    the link needs {path}, which does not exist; either an earlier step should have built it, or it lies in another
    folder (lib64 for lib) or release than the build names
  cure: >-
    if the path lies in the project, build that part first and read its errors; else search the disk for the library,
    install it if it is absent, and configure in a fresh build folder
  examples:
    - {log: "make: *** No rule to make target '/old/libcurl.so', needed by 'a'.", says: needs /old/libcurl.so}
    - {log: "make: *** No rule to make target '/src/build/libcudakernels.a', needed by 'app'.  Stop.", says: an earlier step}

- id: library-lacks-dependency
  tool: log
  match: '(^|ld: )(?P<library>(/usr|\S*/(conda|envs|site-packages))\S*/lib[^\s/:]+\.so[.\d]*): undefined reference to'
  when: {first-error: true, not-message: '^(\S*ld: )?/usr/(local/)?src'}
  envelope: true
  cause: >-
    the installed {library} itself lacks symbols; either a library that it needs is
    not found, or the linker takes another release of that one, as from conda
  cure: >-
    run `ldd -r {library}`. Install what is "not found", or give its folder with -Wl,-rpath-link; if all is found, take the
    other copy's folder off LD_LIBRARY_PATH and -L
  examples:
    - {log: "/usr/lib/libgdal.so.26: undefined reference to `sqlite3_column_table_name'", says: ldd -r}
    - {log: "../lib/libcore.so: undefined reference to `blur(float*)'", silent: true}

- id: library-not-loaded
  tool: log
  match: '(error while loading shared libraries|ImportError|OSError): (?P<file>lib[\w+.-]*\.so[.\d]*): cannot open shared object'
  when: {first-error: true}
  envelope: true
  cause: the loader finds no {file}; either its folder is not on the loader's path, or only another release of it is installed, or none
  cure: >-
    search the disk for that name without its version. If the very file is there, add its folder to LD_LIBRARY_PATH; else
    install that release, or rebuild the program against the one that you have
  examples:
    - {log: 'cc1plus: error while loading shared libraries: libisl.so.15: cannot open shared object file', says: no libisl.so.15}

- id: package-lacks-own-library
  tool: log
  match: '-packages/(?P<package>\w+)/\S*?(?P<file>[\w.-]+\.so[.\d]*): cannot open shared object file: No such'
  when: {first-error: true}
  envelope: true
  cause: the Python package {package} lacks its own {file}; either its installation is damaged, or that part of it was never built
  cure: install {package} again, with `pip install --force-reinstall --no-cache-dir`; if that builds it, read the first error of the build
  examples:
    - {log: 'OSError: /env/site-packages/torch/lib/libtorch_global_deps.so: cannot open shared object file: No such file or directory', says: damaged}

- id: msvc-import-missing
  tool: log
  match: 'error LNK20(01|19): unresolved external symbol ("__declspec\(dllimport\)|_?_imp_)'
  when: {first-error: true}
  envelope: true
  cause: >-
    the link lacks a function that its header declares as imported from a DLL; either that DLL's .lib is left out, or it is
    of another release or configuration than the header, or the library is static
  cure: >-
    look for the name with `dumpbin /exports` in the library's .lib. If it is there, link that file; else use the headers and
    libraries of one build, and for a static library define its macro for that
  examples:
    - {log: 'a.obj : error LNK2019: unresolved external symbol __imp_glewInit referenced in function main', says: dumpbin}

- id: object-not-made
  tool: log
  match:
    - '(error: |cannot find |^ar: )(?P<object>[^\s:]+\.(o|obj|cubin|ptx|fatbin)): No such file'
    - "^cp: cannot stat .(?P<object>[^']+\\.(o|obj|cubin|ptx|fatbin))': No such file"
    - "LNK1(104|181): cannot open (input )?file '(?P<object>[^']+\\.obj)'"
    - "nvlink fatal +: Could not open input file '(?P<object>[^']+\\.o)'"
  when: {first-error: true}
  envelope: true
  cause: '{object} was never made; either its compile failed earlier and the build went on, or it is made in another folder, or by a step that has not run'
  cure: search the tree for that file; if it is nowhere, build from clean with one job, and read the first error
  examples:
    - {log: 'g++: error: build/pool.o: No such file or directory', says: never made}
    - {log: 'g++: error: src/pool.cu: No such file or directory', silent: true}
    - {log: "cp: cannot stat 'build/k.cu.o': No such file or directory", says: was never made}

- id: installed-header-lacks-header
  tool: log
  match: "^(?P<user>(/usr(/local)?/include|\\S*(-packages|conda\\d?|/envs)/\\S*include)/[^\\s:]+):\\d+(:\\d+)?: fatal error: '?(?P<header>[\\w/.+-]+)'?(: No such file| file not found)"
  when: {first-error: true}
  envelope: true
  cause: >-
    the installed header {user} includes {header}, which is not found; either a further folder must be
    on the include path, or a package that this library builds on is not installed
  cure: search the disk for the file. If it is there, add the folder above "{header}" with -I; else install the package that has it (`apt-file search`)
  examples:
    - {log: '/usr/include/pcl/io/grid.h:9:10: fatal error: Qhull.h: No such file or directory', says: includes Qhull.h}

- id: bundled-header-absent
  tool: log
  match: "error( C1083)?: (Cannot open include file: )?'?(?P<header>([\\w./]*/)?(?i:third.?party|3rd.?party|extern(als?)?|deps|dependencies|submodules|vendor)/[\\w/.+-]+\\.(h|hpp|cuh))'?(: No such file| file not found)"
  when: {first-error: true}
  envelope: true
  cause: '{header} belongs to a library that the project bundles; either that is a git submodule that was not fetched, or the folder above it is not on the include path'
  cure: if the folder is empty, run `git submodule update --init --recursive` in a clone; else add the folder that holds it with -I
  examples:
    - {log: 'a.cu:3:10: fatal error: third_party/stb/image.h: No such file or directory', says: submodule}

- id: header-of-unknown-library
  tool: log
  match: "fatal error: '?(?P<header>[\\w+-]+/[\\w/.+-]+)'?(: No such file| file not found)"
  followed-by: '^(\d+ \| *)?# *include *<'
  when: {first-error: true}
  envelope: true
  cause: >-
    <{header}> is included as a library's header; either that library is a git submodule that was not fetched, or it is not
    installed, or its folder is not on the include path
  cure: >-
    run `git submodule status`; a minus sign calls for `git submodule update --init --recursive`. Else search the disk for
    the file, and add the folder above "{header}" with -I, or install the package that has it (`apt-file search`)
  examples:
    - {log: "k.cu:3:10: fatal error: tiles/grid.h: No such file or directory\n    3 | #include <tiles/grid.h>", says: submodule}
    - {log: "k.cu:3:10: fatal error: tiles/grid.h: No such file or directory\n    3 | #include \"tiles/grid.h\"", silent: true}
    - {log: "k.cu:3:10: fatal error: grid.h: No such file or directory\n    3 | #include <grid.h>", silent: true}

- id: header-named-like-library
  tool: log
  match: "error( C1083)?: (Cannot open include file: )?'?(?P<header>(?P<start>optix|NvInfer|NvOnnx|nvds|cudnn|cupti|nvjpeg|nvshmem|mkl|petsc|vtk|H5|magma)[_A-Z]\\w*\\.h)'?(: No such file| file not found)"
  when: {first-error: true, lookup: {library-prefixes: '{start}'}, not-message: '(?i)util|helper|wrap|common|check'}
  envelope: true
  cause: '{header} is named like a header of {what}; unless it is the project''s own, either that is not installed or not on the include path, or its release lacks this header'
  cure: search the disk for the file, and add its folder with -I; if {what} is installed without it, install the release that the project names
  examples:
    - {log: "a.cpp(9): fatal error C1083: Cannot open include file. 'optix_prime.h': No such file or dire", says: OptiX}
    - {log: 'a.cpp:3:10: fatal error: cudnn_utils.h: No such file or directory', silent: true}

- id: cmake-search-fails
  tool: log
  match: '^CMake Error at .*\(find_(library|path|file|program)\):'
  followed-by: '^\s*Could not find (?P<variable>\w+) using the following (names|files):\s+(?P<name>[^\s,]+)'
  when: {first-error: true}
  envelope: true
  cause: CMake's search for {name} finds nothing; either that is not installed or not built yet, or it lies in a folder that the project does not search
  cure: search the disk for it. If it is there, configure with -D{variable}=PATH; else install or build it first
  examples:
    - {log: "CMake Error at CMakeLists.txt:8 (find_library):\n  Could not find SOLVER_LIB using the following names: solver", says: -DSOLVER_LIB=}

- id: cmake-toolkit-target-unknown
  tool: log
  match: '^CMake Error (at|in) '
  followed-by: '^(.*\n){0,3}?.*links to( target)?:?\s+"?CUDA::(?P<name>\w+)'
  when: {first-error: true}
  envelope: true
  cause: >-
    nothing defines CUDA::{name}; either this toolkit lacks that library (Windows has few static ones), or this CMake is too
    old to know it, or find_package(CUDAToolkit) was not called for this folder
  cure: look for the library in the toolkit's lib folder. If it is absent, install it or link the shared one; else use a newer CMake, and call find_package(CUDAToolkit) in the top folder
  examples:
    - {log: "CMake Error at CMakeLists.txt:8 (add_library):\n  Target \"a\" links to target \"CUDA::nppc_static\" but the target was", says: CUDA::nppc_static}

- id: generated-code-unresolved
  tool: log
  match: "(undefined reference to .|undefined symbol: |unresolved external symbol )(?P<symbol>__cuda[A-Z]\\w+)"
  when: {first-error: true}
  envelope: true
  cause: the code that nvcc generates calls {symbol} of the CUDA runtime; either the link lacks that runtime, or takes one of another release than nvcc's
  cure: put -lcudart after the objects, with -L for the lib64 folder of the nvcc that compiled them; if it is there already, rebuild every object with that nvcc
  examples:
    - {log: "k.o: undefined reference to `__cudaInitModule'", says: another release}

- id: library-header-rejected
  tool: log
  match:
    - '(^|[/\\])(?i:third.?party|3rd.?party|externals?|_deps|dependencies|submodules|site-packages|dist-packages)[/\\]+(?P<library>[A-Za-z][\w+.-]*)[/\\]\S*\.(h|hh|hpp|hxx|cuh|inl|ipp|inc)[(:]\d+\S* ?: error'
    - '[/\\](?P<library>Eigen|boost|absl|glm|fmt|spdlog|nlohmann|protobuf|pybind11|cutlass|cute|libtorch)[/\\]\S*[(:]\d+\S* ?: error'
    - '[/\\]include[/\\]+(cccl[/\\])?(?P<library>cub|thrust|cuda[/\\](std|__\w+)|cooperative_groups)[/\\]\S*[(:]\d+\S* ?: error'
    - '(^|\s)(/usr(/local)?/include(/\w+-linux-gnu)?|\S*TensorRT[-\d.]+/include|\S*OptiX[^/\\]*[/\\]include)[/\\](?P<library>[A-Z]\w+|nv\w+|optix\w*|cu\w+)\.h[(:]\d+\S* ?: error'
    - '(?P<library>/System/Library/Frameworks|Xcode|CommandLineTools|Windows Kits)[./\\].*\.h\(\d+\): error'
    - '^(/opt/ros/\w+|\S*vcpkg\S*[/\\]x64-\w+)[/\\]include[/\\](?P<library>\w+)[/\\]\S*[(:]\d+\S* ?: error'
    - '^(/usr(/local)?|\S*conda\d?|\S*/envs/[^/]+)/include/(?P<library>[A-Za-z][\w.-]*)/\S*[(:]\d+\S*: error'
  when:
    - first-error: true
    # The standard library, Thrust and CUB report the mistakes of their callers.
    - not-message: '^\S+\.(cu|cpp|cc)[(:]|^\S*(/c\+\+/|-linux-gnu/(sys|asm|gnu)/|/bits/)|^[^\n]*#error|^[^\n]*[/\\](thrust|cub|cuda[/\\]std)[/\\][^\n]*error.*(no operator|no instance|no suitable|no match|cannot be|calling a|static.assert|incompatible)'
    - also-says: &cuda '(?i:nvcc|cuda|torch)|\.cuh?\b|\): error:'
  envelope: true
  cause: >-
    the error lies in an installed or bundled header ({library}); either that library's release does not fit this compiler or C++ standard, or the
    project uses it in a way that this release does not take, or a macro of the project has one of its names
  cure: >-
    compile, with the same command, a file that only includes the library's header. If that fails, raise -std, or take a
    library and a toolkit of the same time; if not, use the release that the project names, or mend the line that the error's notes lead to
  examples:
    - {log: '/usr/include/boost/mp11/list.hpp(90): error: expected a ";"', says: (boost)}
    - {log: '/src/cutlass/include/cute/layout.hpp(9): error: expected a ";"', says: (cutlass)}
    - {log: "/cuda/include/cuda/std/move.h:9:1: error: use of built-in trait '__decay(T)' in function signature", says: cuda/std}
    - {log: '/cuda/include/thrust/functional.h(9): error: no operator "<" matches these operands', silent: true}
    - {log: '/src/include/blur/grid.cuh(9): error: expected a ";"', silent: true}
    - {log: "/usr/include/tidy/guard.hpp:9:3: error: parameter packs not expanded with '...':", silent: true}
    - {log: '/usr/include/x86_64-linux-gnu/NvInferImpl.h(9): error: expected a "}"', says: NvInferImpl}
    - {log: '/src/boost/demo/k.cu(3): error: expected a name', silent: true}

- id: library-interface-differs
  tool: log
  match:
    - 'error: (namespace|class|enum) "(?P<scope>(?P<start>\w+)[^"]*)" has no member (class )?"(?P<name>\w+)"'
    - "error( C2039)?: (no (member|type|template) named )?'(?P<name>\\w+)':? (is not a member of|in namespace|in) '(class |struct )?(?P<scope>(?P<start>\\w+)[^']*)'"
    - "error: '(const )?(class |struct )?(?P<scope>(?P<start>\\w+)::[^']*)'.* has no member named '(?P<name>\\w+)'"
    - "error: '(?P<name>(?P<start>\\w+)::[\\w:]+)' has not been declared"
    - 'error: (no instance of (overloaded function|function template|constructor)|no matching function for call to|call of overloaded) ["''](?P<name>(?P<start>\w+)::[\w:]+)'
    - "error: too (few|many) arguments to function '[^'(]* (?P<name>(?P<start>\\w+)::[\\w:]+)\\("
    - "error C(2660|2661|2664|2665|2672): '([^'(]* )?(?P<name>(?P<start>\\w+)::[\\w:]+)"
    - 'error: (cannot convert|could not convert|invalid initialization of reference of type|no suitable .* from|argument of type) ["''](const )?(?P<name>(?P<start>\w+)::[\w:]+)'
    - 'error: calling a __host__ function ?\("(?P<name>(?P<start>\w+)::[\w:]+)'
  when: {first-error: true, lookup: {library-namespaces: '{start}'}, not-message: '<error-type>'}
  envelope: true
  cause: &differs >-
    this use of {name} does not fit the installed {what}; either the project is written for another release of it, or the
    part that declares it is not included or not built, or the use is mistaken
  cure: &look-it-up >-
    search the installed headers of {what} for the name. If it is there and fits, include that header; else install the
    release that the project names
  examples:
    - {log: "a.cpp:3:1: error: 'cv::gpu' has not been declared", says: cv::gpu does not fit the installed OpenCV}
    - {log: "a.cpp:3:9: error: no matching function for call to 'at::Tensor::toBackend(int)'", says: PyTorch}
    - {log: "a.cpp:3:9: error: 'class ceres::Problem' has no member named 'SetParameterization'", says: Ceres}
    - {log: 'k.cu(3): error: namespace "blur" has no member "sort"', silent: true}

- table: library-namespaces
  rows:
    - {names: at c10 torch, what: PyTorch}
    - {names: tensorflow tsl stream_executor, what: TensorFlow}
    - {names: cv, what: OpenCV}
    - {names: Eigen, what: Eigen}
    - {names: boost, what: Boost}
    - {names: pcl, what: Point Cloud Library}
    - {names: ceres, what: Ceres Solver}
    - {names: g2o, what: g2o}
    - {names: gtsam, what: GTSAM}
    - {names: Sophus, what: Sophus}
    - {names: pangolin, what: Pangolin}
    - {names: CGAL, what: CGAL}
    - {names: glm, what: GLM}
    - {names: google, what: 'Protocol Buffers, glog or gflags'}
    - {names: absl, what: Abseil}
    - {names: fmt, what: fmt}
    - {names: spdlog, what: spdlog}
    - {names: YAML, what: yaml-cpp}
    - {names: tbb oneapi, what: TBB}
    - {names: pybind11, what: pybind11}
    - {names: cutlass cute, what: CUTLASS}
    - {names: Kokkos, what: Kokkos}
    - {names: RAJA, what: RAJA}
    - {names: rmm, what: RMM}
    - {names: raft, what: RAFT}
    - {names: cusp, what: CUSP}
    - {names: Ort, what: ONNX Runtime}
    - {names: nvonnxparser nvcaffeparser1 nvuffparser, what: TensorRT}
    - {names: paddle phi, what: Paddle}
    - {names: llvm, what: LLVM}
    - {names: openvdb nanovdb, what: OpenVDB}
    - {names: arrow, what: Arrow}
    - {names: ImGui, what: Dear ImGui}

- id: c-library-interface-differs
  tool: log
  match:
    - 'error.*["''](?P<name>\w+)["''].*(is undefined|was not declared|undeclared|does not name|has not been declared|identifier not found)'
    - "error: (too (few|many) arguments to function|implicit declaration of function) '([^'(]* \\**)?(?P<name>\\w+)[(']"
    - "error: '?\"?(const )?(class |struct )?\"?(?P<name>\\w+)[\"'].* has no member"
    - "error: cannot convert '(const )?(?P<name>\\w+)\\**' to"
    - 'error: argument of type .* is incompatible with parameter of type "(const )?(?P<name>\w+)'
  when:
    first-error: true
    message: >-
      ["' *](?:(?P<start>optix|Optix|OPTIX_|NV_ENC_|cudaVideo|CUVID|cuvid|MPI_|VK_|H5|NvDs|nvjpeg|cutensor|nvshmem_|magma_|THCuda|THC|THFloat|PyArray_)[A-Za-z]|(?P<start>av)((codec|format|filter)_|_[a-z]+_)|(?P<start>AV)(_(PIX_FMT|CODEC)_|FMT_|Stream\b|Codec|Frame\b|Packet\b|FormatContext)|(?P<start>EVP_|SSL_|HMAC_))
    lookup: {library-prefixes: '{start}'}
    not-message: '(?i)^[^\n]*["''][a-z_]*(check|call|safe|assert|util|wrap)\w*["'']'
  envelope: true
  cause: *differs
  cure: *look-it-up
  examples:
    - {log: "a.cpp:3:1: error: 'av_register_all' was not declared in this scope", says: FFmpeg}
    - {log: "a.cpp:3:1: error: 'av_speed' was not declared in this scope", silent: true}
    - {log: "enc.c:3:1: error: 'NV_ENC_PRESET_HQ_GUID' undeclared", says: Video Codec SDK}
    - {log: "a.cpp:3:1: error: 'optixModuleCreateFromPTX' was not declared in this scope", says: OptiX}
    - {log: "a.cpp:3:1: error: 'OPTIX_CHECK' was not declared in this scope", silent: true}
    - {log: "a.c:3:1: error: too few arguments to function 'THCudaTensor_free'", says: Torch}
    - {log: "a.cpp:9:4: error: cannot convert 'THCudaTensor*' to 'const THFloatTensor*'", says: THCudaTensor}

- table: library-prefixes
  rows:
    - {names: optix Optix OPTIX_, what: OptiX SDK}
    - {names: NV_ENC_ cudaVideo CUVID cuvid, what: Video Codec SDK}
    - {names: av AV, what: FFmpeg}
    - {names: MPI_, what: MPI}
    - {names: VK_, what: Vulkan}
    - {names: NvInfer NvOnnx, what: TensorRT}
    - {names: cudnn, what: cuDNN}
    - {names: cupti, what: CUPTI}
    - {names: mkl, what: MKL}
    - {names: petsc, what: PETSc}
    - {names: vtk, what: VTK}
    - {names: H5, what: HDF5}
    - {names: NvDs nvds, what: DeepStream SDK}
    - {names: nvjpeg, what: nvJPEG}
    - {names: cutensor, what: cuTENSOR}
    - {names: nvshmem_ nvshmem, what: NVSHMEM}
    - {names: magma_ magma, what: MAGMA}
    - {names: THCuda THC THFloat, what: Torch or PyTorch}
    - {names: PyArray_, what: NumPy}
    - {names: EVP_ SSL_ HMAC_, what: OpenSSL}

- id: syntax-of-newer-standard
  tool: log
  match: '\): error: (expected an? |explicit type is missing|type name is not allowed)|error: expected .* before|error: .\w+. does not name a type|error: .nullptr. was not declared|not allowed in C\+\+98 mode|error: .*constexpr.? function'
  when:
    first-error: true
    message-or-source: "^.*\\n[^\\n]*?\\b(?P<syntax>if constexpr|auto ?&* ?\\[|concept \\w+ =|consteval |namespace \\w+::\\w+)|before '(?P<syntax>constexpr)'|^.*error: '(?P<syntax>constexpr|concept|requires|nullptr)' (does not name|was not)|error: (?P<syntax>.*) are not allowed in C..98|(statement may not appear in a|must contain exactly one return statement in a|body of) .?(?P<syntax>constexpr).? function|explicit type is missing.*\\n.*\\b(?P<syntax>auto) "
    also-says: *cuda
  envelope: true
  cause: this use of "{syntax}" needs a newer C++ than the compiler reads; either the build names an older standard, or this nvcc is too old for it
  cure: look at the -std of the failing command, and raise it; nvcc has C++17 from CUDA 11, and C++20 from CUDA 12
  examples:
    - {log: "k.cu(9): error: expected a \"(\"\n      if constexpr (N > 1) {", says: if constexpr}
    - {log: "k.cuh:9:3: error: 'nullptr' was not declared in this scope", says: nullptr}
    - {log: "k.cu(9): error: expected a \"(\"\n      if N > 1 {", silent: true}
    - {log: 'k.cuh(7): error: statement may not appear in a constexpr function', says: older standard}

- id: package-not-on-index
  tool: log
  match: '(Could not find a version that satisfies the requirement|No matching distribution found for) (?P<package>[\w.-]+)'
  when: {first-error: true}
  envelope: true
  cause: >-
    pip's index has no fitting {package}; either it is not published and must be built from a folder or submodule of the
    project, or the wanted version has no release for this Python and system, or pip cannot reach the index
  cure: >-
    look it up on pypi.org. If it is not there, run `pip install` on its folder; if it is, use a Python that its files name;
    warnings about retries before this line mean the network
  examples:
    - {log: 'ERROR: No matching distribution found for point_ops==3.0.0', says: no fitting point_ops}
    - {log: "WARNING: Retrying (Retry(total=0)) after connection broken\nERROR: No matching distribution found for cupy-cuda12x", says: cannot reach the index}

- id: setup-import-fails
  tool: log
  match: "^(ModuleNotFound|Import)Error: No module named '?(?P<module>[A-Za-z]\\w*)('|$)"
  when: {first-error: true, also-says: &in-setup 'File "[^"]*(setup|build)\.py"|in run_setup$|build_meta\.py|Getting requirements to build'}
  envelope: true
  cause: >-
    the build script imports {module}; either the Python that runs it lacks that module, or pip builds in an isolated
    environment, which hides it
  cure: run `python -c "import {module}"`. If that fails, install it; else pass --no-build-isolation to pip, and build without sudo
  examples:
    - {log: "  File \"setup.py\", line 3, in <module>\nModuleNotFoundError: No module named 'mako'", says: imports mako}

- id: setup-interface-differs
  tool: log
  match:
    - "^ImportError: cannot import name '?(?P<name>\\w+)'? from '(?P<module>(torch|tensorflow|numpy|Cython|cffi|pybind11|wheel|pip|packaging|jax|paddle|cupy)\\b)"
    - "^AttributeError: module '(?P<module>(torch|tensorflow|numpy|Cython|cffi|pybind11|wheel|pip|packaging|jax|paddle|cupy|collections|platform|configparser|os)\\b)[\\w.]*' has no attribute '(?P<name>\\w+)'"
    - "^(ModuleNotFound|Import)Error: No module named '?(?P<name>(?P<module>torch|tensorflow|numpy|Cython|wheel|pip|setuptools)\\.[\\w.]+)"
  when: {first-error: true, also-says: *in-setup}
  envelope: true
  cause: >-
    the installed {module} has no {name}; either the build script is written for another release of it, or that installation
    is damaged, or hidden by a file of the same name
  cure: print {module}.__file__ in Python. If that is the installed package, install the release of the project's time in a fresh environment
  examples:
    - {log: "  File \"setup.py\", line 3, in <module>\nAttributeError: module 'tensorflow' has no attribute 'sysconfig'", says: has no sysconfig}

- id: script-of-other-python
  tool: log
  match: '^SyntaxError: (Missing parentheses in call|invalid syntax|future feature|multiple exception types)'
  when: {first-error: true, also-says: *in-setup}
  envelope: true
  cause: this Python cannot parse a script of the build; either the script is for Python 2, or for a newer Python than the one that runs it, or it has a mistake
  cure: compare `python --version` with what the project names; print without brackets is Python 2, and f-strings need 3.6
  examples:
    - {log: "  File \"setup.py\", line 9\n    print 'x'\nSyntaxError: Missing parentheses in call to 'print'", says: Python 2}

- id: path-not-permitted
  tool: log
  match: "(?i)(error|cannot|could not|failed).*(: |\\] |\\()(Permission denied|Read-only file system)|^\\S+: ((line )?\\d+: )?\\S*/\\S+: Permission denied"
  when: {first-error: true, not-message: 'publickey|docker'}
  envelope: true
  cause: >-
    this user may not use a file of the build; either it belongs to root, as a system folder does or a tree that was once
    built with sudo, or it is a program that has lost the right to run
  cure: >-
    look at it and its folder with `ls -ld`. Delete a build folder that root owns, or install under a prefix of your own;
    for a program, run `chmod +x`
  examples:
    - {log: 'CMake Error: Cannot open file for write: /src/build/Makefile.tmp: Permission denied', says: ls -ld}

- id: compile-step-died
  tool: log
  match:
    - '\*\*\* \[\S*( \S+)?\.(o|obj|cuo|ptx|cubin)\] (Error 13[2459]|Segmentation fault|Aborted|Illegal instruction|Bus error)'
    - "nvcc(\\.exe)?'? failed with exit (status|code) (-(4|6|7|11)|13[2459]|322122\\d{4})\\b|'[\\w.+]+' died (with status|due to)"
    - '^(Please submit a full bug report|PLEASE submit a bug report)|^LLVM ERROR: '
  when: {first-error: true}
  envelope: true
  cause: the compiler crashed or was killed; either that is a bug of this release, or the toolkit does not fit the host compiler, or memory ran out
  cure: >-
    build with one job; if it fails at the same place, compile an empty .cu file. If that fails too, name an older g++ with
    -ccbin; else use another release of the compiler that crashed
  examples:
    - {log: 'make: *** [obj/k.o] Error 139', says: crashed}
    - {log: "Please submit a full bug report,\nerror: command 'nvcc' failed with exit code 1", says: one job}
    - {log: 'make: *** [test] Error 139', silent: true}

- id: msvc-step-fails-unseen
  tool: log
  match: '^CMake Error at \S+_generated_\S+\.cu\.obj\b'
  # FindCUDA says "Error generating file" for the compile, and only these two words for the preprocessing before it.
  followed-by: '^Error generating\n'
  when: {first-error: true}
  envelope: true
  cause: >-
    nvcc cannot even preprocess the file, and the log does not show its message; either Visual Studio is too new for this
    toolkit, or nvcc refuses a flag or a target, or a header is not found
  cure: compile an empty .cu file with nvcc in the same prompt. If that fails, use a newer toolkit or an older MSVC toolset; else configure with -DCUDA_VERBOSE_BUILD=ON, and run the command that it prints
  examples:
    - log: |
        2>CMake Error at app_generated_k.cu.obj.Release.cmake:222 (message):
        2>  Error generating
        2>  C:/src/build/app_generated_k.cu.obj
        2>C:\VS\Microsoft.CppCommon.targets(171,5): error MSB6006: "cmd.exe" exited with code 1.
      says: Visual Studio is too new
    - log: |
        C:/src/k.cu(1): fatal error C1083: Cannot open include file: 'mine.h': No such file or directory
        CMake Error at app_generated_k.cu.obj.Release.cmake:222 (message):
          Error generating
      silent: true
