#include <cstdio>

typedef texture<float, 1, cudaReadModeElementType> Table;
extern Table common;
static Table each_files_own;
extern __device__ float result;

#define READ(kernel)                                        \
  {                                                         \
    float read = -1;                                        \
    kernel<<<1, 1>>>();                                     \
    cudaMemcpyFromSymbol(&read, result, sizeof read);       \
    std::printf("%s in %s: %g\n", #kernel, __FILE__, read); \
  }

__device__ float first_of(Table table);
void bind_in_other_file(const float* numbers);
void read_in_other_file();
cudaError_t bind_in_plain_file(const void* symbol, const float* numbers);
