#include <thrust/system_error.h>

void give_up();

int main() {
  try {
    give_up();
  } catch (const thrust::system_error&) {
    return 0;
  }
  return 1;
}
