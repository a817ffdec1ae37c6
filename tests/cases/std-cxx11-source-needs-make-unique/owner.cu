#include <memory>

#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with C++ " VALUE(__cplusplus); }

std::unique_ptr<int> owner() { return std::make_unique<int>(3); }
