#include <cuda_runtime.h>

const void* table_symbol();
int look_up();

int main() {
  const int values[2] = {6, 7};
  int* stored;
  cudaMalloc(&stored, sizeof values);
  cudaMemcpy(stored, values, sizeof values, cudaMemcpyHostToDevice);
  const textureReference* table;
  cudaGetTextureReference(&table, table_symbol());
  cudaBindTexture(0, table, stored, &table->channelDesc, sizeof values);
  return look_up() == 7 ? 0 : 1;
}
