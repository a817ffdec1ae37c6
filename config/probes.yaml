# How to tell a build system's probe by its paths. Each entry is a part of a path, which is given a leading slash.
#
# In a probe, nvmend mends only the host compiler, and the flags that the compiler's identification needed mended. Those
# are noted in the build tree, in CMakeFiles/nvmend-inherited-flags.txt. A call with /dev/null as its input or output is
# a probe too, and gcc with stdin as its source is passed through.

# It finds out whether the compiler works at all, so it is mended in full.
identification: [/CMakeCUDACompilerId., /CMakeCUDACompilerABI., /meson-private/sanity, /sanity_check_for_cuda.cu]

# It asks whether a flag, a header or a function exists, and must get the true answer.
question:
  - /CMakeFiles/cmTC_
  - /CMakeFiles/CMakeScratch/
  - /CMakeFiles/CMakeTmp/
  - /meson-private/tmp
  - /conftest.                 # autoconf
  - /.sconf_temp/              # SCons
  - /conftest_
  - /.conf_check_              # waf
  - /_configtest.              # setuptools and NumPy
  - /dev/null

# A script's own test has no such path, but its source does next to nothing. Rules that would make a missing flag, header
# or library seem to exist ask for this, by the condition `may-be-test`.
test-sources:
  - '\bmain\s*\([^)]*\)\s*\{\s*(return\W*0\W*;\s*)?\}'
  - '\A(\s*#\s*include\s*<[^\n]*)*\s*(int\s+main\s*\([^)]*\)\s*\{[^{}]{0,120}\}\s*)?\z'
  - '\A\s*#\s*include[^\n]*\s*\z'

# Where a build system keeps files of its own.
private-folders: [/CMakeFiles/, /meson-private/]
