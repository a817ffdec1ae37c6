#include <version.h>

#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with Thrust " VALUE(THRUST_VERSION); }

__global__ void release(float* cells, float by) { cells[threadIdx.x] += by; }
