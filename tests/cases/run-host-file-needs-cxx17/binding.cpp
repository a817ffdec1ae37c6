#include "library.h"

int main() {
  const typeof(success) status = success;
  return status;
}
