#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with C++ " VALUE(__cplusplus); }

__global__ void odd(float* cells, float by) { cells[threadIdx.x] += by; }
