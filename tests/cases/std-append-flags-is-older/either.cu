#include <variant>

#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with C++ " VALUE(__cplusplus); }

int number(const std::variant<int, float>& value) { return std::get<int>(value); }
