#include <stdio.h>

int is_set(unsigned* flag);

main() {
  int flag = 3;
  printf("%d\n", is_set(&flag));
  return 0;
}
