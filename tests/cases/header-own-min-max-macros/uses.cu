#define max(a, b) ((a) > (b) ? (a) : (b))
#include <cstdio>
#include <vector>

double least();

int main() { std::printf("%g %g\n", max(std::vector<int>(2).size(), 2.5), least()); }
