set -e
nvcc -c fill.cu
printf 'int main(int argc, char** argv) { (void)argc; (void)argv; return 0; }\n' >flag.cpp
if g++ -stdlib=libc++ -c flag.cpp 2>tests.log; then echo libc++ >>found; fi
printf '#include <GL/glew.h>\n#include <stdio.h>\nint main() { puts("yes"); }\n' >header.cpp
if g++ -c header.cpp 2>>tests.log; then echo GLEW >>found; fi
