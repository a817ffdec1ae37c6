#include <cstdio>

#define SAY(format, ...) printf("[%d] "format, 1, __VA_ARGS__)
