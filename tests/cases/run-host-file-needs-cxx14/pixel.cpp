#include <cstddef>

using namespace std;
using byte = unsigned char;

int main() {
  byte black = 0;
  return black;
}
