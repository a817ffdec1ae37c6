#include <cstdio>
#include <cstdlib>

extern "C" void push(const void* bytes, size_t size, size_t offset);

#define EXPECT(condition) \
  if (!(condition)) return printf("wrong at line %d\n", __LINE__), 1

struct Arguments {
  double* out;
  char step;
  double base;
};

template <class T, int Factor>
__global__ void fill(T* out, char step, T base, int unused) {
  extern __shared__ double staging[];
  staging[threadIdx.x] = base + Factor * step * (blockIdx.x * blockDim.x + threadIdx.x);
  __syncthreads();
  out[blockIdx.x * blockDim.x + threadIdx.x] = staging[threadIdx.x];
}

double last(const double* out) {
  double value = 0;
  cudaDeviceSynchronize();
  cudaMemcpy(&value, out + 63, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}

int main() {
  double *first, *second;
  cudaStream_t stream;
  EXPECT(cudaMalloc(&first, 512) == cudaSuccess && cudaMalloc(&second, 512) == cudaSuccess);
  cudaStreamCreate(&stream);
  const Arguments together = {second, 2, 0.25};

  cudaConfigureCall(2, 32, 256, stream);
  cudaSetupArgument(first, 0);
  // The inner launch takes all its arguments at once, and leaves out the last.
  cudaConfigureCall(dim3(1), dim3(64), 512);
  push(&together, sizeof together, 0);
  cudaError_t status = cudaLaunch(fill<double, 3>);
  EXPECT(status == cudaSuccess);
  // The outer one takes a double in halves, and an argument too many.
  const double base = 0.1;
  push(4 + (const char*)&base, 4, 20);
  push(&base, 4, 16);
  cudaSetupArgument(char(1), 8);
  cudaSetupArgument(7, 24);
  cudaSetupArgument(8, 28);
  status = cudaLaunch((const void*)fill<double, 1>);
  EXPECT(status == cudaSuccess && cudaGetLastError() == cudaSuccess);
  EXPECT(last(first) == 63 + 0.1 && last(second) == 378.25);

  status = cudaLaunch(fill<double, 1>);
  EXPECT(status == cudaErrorMissingConfiguration);
  cudaConfigureCall(1, 5000);
  status = cudaLaunch(fill<double, 1>);
  EXPECT(status != cudaSuccess && cudaGetLastError() == status);
  puts("right");
}
