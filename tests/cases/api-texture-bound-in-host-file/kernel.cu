texture<int> table;
__device__ int result;

__global__ void lookup() { result = tex1Dfetch(table, 1); }

const void* table_symbol() { return &table; }

int look_up() {
  int got = 0;
  lookup<<<1, 1>>>();
  cudaMemcpyFromSymbol(&got, result, sizeof got);
  return got;
}
