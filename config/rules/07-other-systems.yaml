- area: Sources from Windows and macOS
  background: >-
    Their file systems ignore the case of a name, and Visual Studio takes a backslash in an include and an empty list of
    a macro's further arguments. A project that needs nothing else of those systems can be built here.

- id: header-with-backslash
  tool: [nvcc, gcc]
  in-logs: true
  match: "fatal error: '?(?P<header>[\\w.-]+(\\\\+[\\w.-]+)+)(: No such file|' file not found)"
  cause: it includes {header}, and only on Windows does a backslash part folders
  remedy: [turn-backslashes]
  grade: safe
  cure: write / in includes, which works on Windows too
  examples:
    - args: [-c, k.cu]
      files: &slanted {k.cu: "#include \"..\\\\inc\\grid.h\"\n#include <thrust\\sort.h>\nchar* s = \"a\\n\";\n"}
      output: &no-folder 'k.cu:1:10: fatal error: ..\\inc\grid.h: No such file or directory'
      edited: &upright "#include \"../inc/grid.h\"\n#include <thrust/sort.h>\nchar* s = \"a\\n\";\n"
    - {tool: gcc, args: [-c, k.cu], files: *slanted, output: *no-folder, edited: *upright}
    - {log: *no-folder, says: write /}

# A header that a build should have generated may be named like one of the project's, and be all macros.
- id: header-in-other-case
  tool: [nvcc, gcc]
  match: "fatal error: '?(?P<header>[\\w./-]+)(: No such file|' file not found)"
  when: {not-in-system-header: true, not-may-be-test: true, not-message: '(?i)(conf(ig(uration)?)?|version|options|settings|defines|features)\.\w+(: No|\x27 file)'}
  tentative: true
  cause: it includes {header}, and the file's name differs in case, which only Windows and macOS ignore
  remedy: [correct-include-case]
  grade: likely
  assumes: that file is meant, and not a missing one of the same name
  cure: write the name as the file has it
  examples:
    - args: [-I/inc, -c, k.cu]
      files: &capitals {k.cu: "#include \"mesh/Grid.h\"\n#include <string.h>\n", /inc/mesh/grid.h: '', /inc/String.h: ''}
      output: &no-grid 'k.cu:1:10: fatal error: mesh/Grid.h: No such file or directory'
      edited: &as-on-disk "#include \"mesh/grid.h\"\n#include <string.h>\n"
    - {tool: gcc, args: [-I/inc, -c, k.cu], files: *capitals, output: *no-grid, edited: *as-on-disk}
    - {args: [-isystem, /inc, -c, k.cu], files: *capitals, output: *no-grid, edited: *as-on-disk}
    - args: [-I/inc, -c, k.cu]
      files: {k.cu: "#include \"mesh/Grid.h\"\n#include \"mesh/grid.h\"\n", /inc/mesh/grid.h: ''}
      output: *no-grid
      becomes: [-I/inc, -c, k.cu]
    - args: [-I/inc, -c, k.cu]
      files: {k.cu: "#include \"config.h\"\n", /inc/Config.h: ''}
      output: 'k.cu:1:10: fatal error: config.h: No such file or directory'
      silent: true

# The usual `, ##__VA_ARGS__` would expand the arguments later, and so change a call that is nested in itself.
- id: macro-comma-before-nothing
  tool: [nvcc, gcc]
  match: "error: expected (an expression|expression|primary-expression before '\\)')"
  when: {project-text: ',\s*__VA_ARGS__\s*\)', not-in-system-header: true}
  tentative: true
  cause: a macro puts a comma before __VA_ARGS__ and is given no such argument; only Visual Studio drops that comma
  remedy: [{edit-source: {find: '/\w*[a-z]\w*/ ( ... [[ , __VA_ARGS__ ]] )', put: ' __VA_OPT__(,) __VA_ARGS__', where: line}}]
  grade: likely
  assumes: the arguments go to a function, and not to a macro that counts them
  cure: write __VA_OPT__(,) in place of that comma
  examples:
    - args: [-c, k.cu]
      files: &says {k.cu: "#define SAY(text, ...) printf(text, __VA_ARGS__)\nvoid f() { SAY(\"a\"); }"}
      output: &nothing 'k.cu(2): error: expected an expression'
      edited: &drops "#define SAY(text, ...) printf(text __VA_OPT__(,) __VA_ARGS__)\nvoid f() { SAY(\"a\"); }"
    - {tool: gcc, args: [-c, k.cu], files: *says, output: "k.cu:1:48: error: expected primary-expression before ')' token", edited: *drops}
    - {args: [-c, k.cu], files: {k.cu: "\nint n = f(1, );"}, output: *nothing, silent: true}
