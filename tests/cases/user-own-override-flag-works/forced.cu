#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with gcc " VALUE(__GNUC__); }

__global__ void forced(float* cells, float by) { cells[threadIdx.x] += by; }
