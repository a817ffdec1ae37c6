#include "shared.cuh"

Table common;
__device__ float result;

__device__ __noinline__ float first_of(Table table) { return tex1Dfetch(table, 0); }
static __global__ void read_own() { result = tex1Dfetch(each_files_own, 0); }
static __global__ void read_common() { result = tex1Dfetch(common, 0); }

void bind_in_other_file(const float* numbers) { cudaBindTexture(0, each_files_own, numbers, 4); }

void read_in_other_file() {
  READ(read_own)
  READ(read_common)
}
