#include <stdlib.h>

int gap(unsigned from, unsigned to) { return abs(from - to); }
