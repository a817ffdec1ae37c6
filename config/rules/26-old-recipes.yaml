- area: Build steps that fail beside the compiler
  background: >-
    An old build may stop in a command of its own, after the compile or before it. Starting make again could skip that
    command, since its target has been made, so these are only explained.

- id: destination-folder-missing
  tool: log
  match:
    - "^(?P<program>mv|cp): cannot (move '[^']+' to|create regular file) '(?P<folder>[^'/][^']*)/[^'/]*': (Not a directory|No such file or directory)"
    - "^(?P<program>mv|cp): target '(?P<folder>[^'/][^']*?)/?'( is not a directory|: No such file or directory)"
  when: {first-error: true}
  cause: the build has {program} put a file into {folder}, which is no folder; git does not keep an empty one
  cure: run `mkdir -p {folder}` in the folder where that command ran, and build again from clean
  examples:
    - {log: "mv: cannot move 'solver' to '../../bin/': Not a directory\nmake: *** [Makefile:5: all] Error 1", says: mkdir -p ../../bin}
    - {log: "cp: cannot create regular file 'lib/libgrid.a': No such file or directory\nmake: *** [Makefile:5: all] Error 1", says: mkdir -p lib}
    - {log: "cp: target 'include/': No such file or directory\nmake: *** [Makefile:5: all] Error 1", says: mkdir -p include}

- id: scons-script-for-python-2
  tool: log
  match:
    - '^SyntaxError: (Missing parentheses in call|multiple exception types)'
    - '^\s*raise \w+, '
    - "^NameError: name '(execfile|xrange|basestring|unicode)' is not defined"
  when: {also-says: '^scons: Reading SConscript files'}
  cause: the project's SCons scripts are written for Python 2, and this SCons runs on Python 3
  cure: run them with SCons 3.1 on Python 2.7 (conda create -n old python=2.7 scons), or convert them with 2to3 of Python 3.12 or older
  examples:
    - {log: "scons: Reading SConscript files ...\nSyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?", says: Python 2.7}
    - {log: "scons: Reading SConscript files ...\n    raise ValueError, 'no toolkit'\n\nSyntaxError: invalid syntax", says: Python 2.7}
    - {log: "scons: Reading SConscript files ...\nNameError: name 'evn' is not defined", silent: true}

- table: build-programs
  rows: [{names: xxd, package: xxd or vim-common}]
