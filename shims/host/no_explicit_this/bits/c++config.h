// libstdc++ 16 uses C++23's `this` parameters in every standard if the compiler is GCC. It has other code for Clang.
#pragma GCC system_header

#include_next <bits/c++config.h>

#undef _GLIBCXX_EXPLICIT_THIS_PARAMETER
