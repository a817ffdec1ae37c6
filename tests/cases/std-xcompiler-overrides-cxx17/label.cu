#include <string_view>

#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with C++ " VALUE(__cplusplus); }

static_assert(WIDTH == 4, "the other host flags are kept");

std::size_t length(std::string_view label) { return label.size(); }
