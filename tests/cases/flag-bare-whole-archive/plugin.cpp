#include <cstdio>

static const int registered = std::puts("plugin registered");
