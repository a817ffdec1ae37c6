- area: Links that older linkers let pass
  background: >-
    The linker used to keep every shared library that a command named, wherever it stood, and to take symbols from the
    libraries that those need in turn. Most distributions ended both habits between 2010 and 2020.

- id: libraries-before-objects
  tool: gcc
  match: 'undefined reference to '
  when: {build-was-mended: true, not-flag: '(^|,)--(no-)?as-needed|^-static$'}
  tentative: true
  cause: the link names libraries before the objects that call them, and today's linker drops such a library
  remedy: [keep-early-libraries]
  grade: safe
  cure: put the -l options after the objects
  examples:
    - args: [-lz, a.o]
      compiled: &earlier {k.o: 'nvcc -arch=sm_35 -c k.cu => -arch=sm_75 -c k.cu'}
      output: &no-deflate "a.cpp:(.text+0x1): undefined reference to `deflate'"
      becomes: ['-Wl,--no-as-needed', -lz, a.o]
    - {args: [-lz, a.o], output: *no-deflate, silent: true}

- id: library-only-implied
  tool: [nvcc, gcc]
  match: '/lib(?P<name>[\w+]+)\.so[.\d]*: error adding symbols: DSO missing from command line'
  when: {lookup: {implied-libraries: '{name}'}}
  cause: the program calls lib{name}, which the link gets only through another library; the linker no longer takes that
  remedy: [{link-library: '{library}'}]
  grade: safe
  cure: put -l{name} after the objects
  in-logs:
    when: {lookup: {implied-libraries: '{name}'}, not-message: 'libstdc\+\+'}
  examples:
    - args: [a.o]
      tool: gcc
      output: &no-math '/usr/bin/ld: /lib/x86_64-linux-gnu/libm.so.6: error adding symbols: DSO missing from command line'
      becomes: [a.o, -lm]
    - {args: [a.o], output: 'ld: /lib/libGL.so.1: error adding symbols: DSO missing from command line', becomes: [a.o, -lGL]}
    - {log: *no-math, says: -lm}

- table: implied-libraries
  rows:
    - {names: m, library: m}
    - {names: stdc++, library: stdc++}
    - {names: pthread, library: pthread}
    - {names: dl, library: dl}
    - {names: rt, library: rt}
    - {names: gomp, library: gomp}
    - {names: z, library: z}
    - {names: GL, library: GL}
    - {names: GLU, library: GLU}
    - {names: X11, library: X11}

# Link lines were copied from project to project. Today's linker drops such a library even where it is installed. The
# list has none that acts without being called, as an allocator does. A link with another BLAS or FFTW is left alone.
- id: other-library-needless
  tool: [nvcc, gcc]
  match: '(cannot find|unable to find library) -l(?P<name>pcap|pcre|png|jpeg|tiff|z|bz2|gmp|mpfr|gsl|c?blas|lapacke?|fftw3f?|n?curses|readline|numa|X11|Xext|GL|SDL2?|opencv_(core|highgui|imgproc)|boost_(regex|system|filesystem|thread|program_options|timer|chrono))(:|$)'
  when:
    build-was-mended: true
    not-flag: '(^|[,= ])--?shared\b|unresolved-symbols|allow-shlib-undefined|no-as-needed|whole-archive|^-r$|mkl|acml|atlas|(open|nv|gslc)blas|cufftw'
  tentative: true
  cause: the link names lib{name}, which is not installed, and the program uses nothing of it
  remedy: [{remove-library: '{name}'}]
  # A program with no kernel may be a script's test for the library.
  only-when: {linked-file-holds: __cudaRegisterFunction}
  grade: likely
  assumes: &no-plug-in no plug-in that the program loads counts on finding lib{name} in it
  otherwise:
    - {remedy: [{remove-library: '{name}'}], only-when: {project-text: __global__}, grade: likely, assumes: *no-plug-in}
  cure: take -l{name} out of the link
  examples:
    - {args: [k.o, -lpng], files: &kernel {k.o: __cudaRegisterFunction}, compiled: *earlier, output: &no-png '/usr/bin/ld: cannot find -lpng: No such file or directory', becomes: [k.o]}
    - {tool: gcc, args: [k.o, -lpng, -lm], files: *kernel, compiled: *earlier, output: *no-png, becomes: [k.o, -lm]}
    - {args: [k.o, -ltcmalloc], compiled: *earlier, output: '/usr/bin/ld: cannot find -ltcmalloc: No such file or directory', silent: true}
    - {args: [-shared, k.o, -lpng], compiled: *earlier, output: *no-png, silent: true}
