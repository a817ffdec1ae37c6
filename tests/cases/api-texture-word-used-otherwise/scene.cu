#include <cstdio>

typedef texture<float2> Table;
namespace scene {
Table near_table, far_table;
}

struct Material {
  int texture;
};
// Not a name of CUDA 12, and the file has no surface references.
float surface = 2;

__device__ float second_of(Table texture) { return tex1Dfetch(texture, 0).y; }
__device__ float result;
__global__ void shade(Material material) {
  result = material.texture + second_of(scene::near_table) * second_of(scene::far_table);
}

int main() {
  float values[256] = {0, 3}, *texture;
  values[129] = 5;
  cudaMalloc(&texture, sizeof values);
  cudaMemcpy(texture, values, sizeof values, cudaMemcpyHostToDevice);
  cudaBindTexture(NULL, scene::near_table, texture);
  cudaBindTexture(NULL, &scene::far_table, texture + 128, &scene::far_table.channelDesc, 8);
  shade<<<1, 1>>>(Material{1});
  float got = 0;
  cudaMemcpyFromSymbol(&got, result, sizeof got);
  std::printf("%g\n", got * surface);
  return got * surface == 32 ? 0 : 1;
}
