#include <stdlib.h>
#define min(a, b) ((a) < (b) ? (a) : (b))
#include <math.h>

double least() { return min(sqrt(4.0), 3); }
