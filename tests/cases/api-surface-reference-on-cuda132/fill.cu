#include <cstdio>

surface<void, cudaSurfaceType2D> sheet;

__global__ void fill() { surf2Dwrite(threadIdx.x + 1.0f, sheet, threadIdx.x * 4, 0); }

int main() {
  const cudaChannelFormatDesc channels = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &channels, 2, 2, cudaArraySurfaceLoadStore);
  cudaBindSurfaceToArray(sheet, array);
  fill<<<1, 2>>>();
  float got[2] = {};
  cudaMemcpy2DFromArray(got, sizeof got, array, 0, 0, sizeof got, 1, cudaMemcpyDeviceToHost);
  std::printf("%g %g\n", got[0], got[1]);
  return got[0] == 1 && got[1] == 2 ? 0 : 1;
}
