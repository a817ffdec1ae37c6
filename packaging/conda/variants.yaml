# Clang, so that the release's GCC is not the only compiler that ever sees the source.
c_compiler: [clang]
cxx_compiler: [clangxx]
c_compiler_version: ["21"]
cxx_compiler_version: ["21"]
c_stdlib: [sysroot]
c_stdlib_version: ["2.17"]
