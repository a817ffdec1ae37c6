#include <concepts>

#define TEXT(x) #x
#define VALUE(x) TEXT(x)

const char* built_with() { return "built with gcc " VALUE(__GNUC__); }

template <std::floating_point T>
__global__ void halve(T* cells) { cells[threadIdx.x] /= 2; }

template __global__ void halve<float>(float*);
