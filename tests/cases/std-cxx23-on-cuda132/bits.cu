#include <bit>

#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with C++ " VALUE(__cplusplus); }

int ones(unsigned word) { return std::popcount(word); }
