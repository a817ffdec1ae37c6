#include <cstdio>
#include <texture_fetch_functions.h>

static texture<unsigned char, cudaTextureType2D, cudaReadModeNormalizedFloat> image;
__device__ float results[2];

__global__ void sample(int to) { results[to] = tex2D(image, 1.0f, -5.0f); }

int main() {
  const unsigned char pixels[4] = {0, 255, 0, 0};
  cudaArray* array;
  cudaMallocArray(&array, &image.channelDesc, 2, 2);
  cudaMemcpy2DToArray(array, 0, 0, pixels, 2, 2, 2, cudaMemcpyHostToDevice);
  cudaBindTextureToArray(image, array);
  sample<<<1, 1>>>(0);
  image.filterMode = cudaFilterModeLinear;
  sample<<<1, 1>>>(1);
  float got[2] = {};
  cudaMemcpyFromSymbol(got, results, sizeof got);
  std::printf("%g %g\n", got[0], got[1]);
  return got[0] == 1.0f && got[1] > 0.49f && got[1] < 0.51f ? 0 : 1;
}
