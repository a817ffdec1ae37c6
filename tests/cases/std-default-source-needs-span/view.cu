#include <span>

#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with C++ " VALUE(__cplusplus); }

int first(std::span<const int> cells) { return cells.front(); }
