#include <stdio.h>

extern "C" const char* third();

int main() { printf("%s, %s, %g\n", sys_errlist[2], third(), pow10(2)); }
