# What decides whether a command fails as it did before, besides its words and the files that they lead to.

# Variables that nvcc, its profile, gcc, Clang or the linker read, by how they start.
variables: [
  PATH=, LD_LIBRARY_PATH=, LD_PRELOAD=, LIBRARY_PATH=, COMPILER_PATH=, CPATH=, C_INCLUDE_PATH=, CPLUS_INCLUDE_PATH=,
  GCC_, CCC_, CCACHE_, SCCACHE_, NVCC_, NVVM, CICC_, CUDAFE_, PTXAS_, INCLUDES=, SYSTEM_INCLUDES=, LIBRARIES=,
  CUDAHOSTCXX=, CONDA_BUILD_SYSROOT=, LANG, LC_]
folder-variables: [CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH, LIBRARY_PATH]
library-folders: [
  /usr/local/lib, /usr/local/lib64, /usr/lib, /usr/lib64, /usr/lib/x86_64-linux-gnu, /usr/lib/aarch64-linux-gnu]

# Options of the host compiler that a path may be joined to.
joined-options: [-I, -L, -isystem, -iquote, -idirafter, -include, -imacros, -T]

# With one of these, a compile reads files that its words do not show. Its failures are not remembered.
untraceable: ['@', -B/, -B., -specs, --specs, --sysroot, -isysroot, -stdlib, --gcc-install-dir, --gcc-toolchain,
  -iprefix, -fplugin, -fmodule, --config]
