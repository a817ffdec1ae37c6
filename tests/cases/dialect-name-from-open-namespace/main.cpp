#include <cstdio>
#include <string>
#include <tr1/functional>

using namespace std;
using namespace std::tr1;

namespace digits {
template <class T>
struct hash {
  int operator()(T value) { return value % 10; }
};
}

int main() { printf("%d\n", (int)hash<int>()(123)); }
