#include <cstdio>

extern "C" int count();

int main() { std::printf("%d\n", count()); }
