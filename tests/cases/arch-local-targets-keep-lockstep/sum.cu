__global__ void sum(int* total) {
  __shared__ volatile int cells[64];
  cells[threadIdx.x] = threadIdx.x;
  cells[threadIdx.x + 32] = 0;
  for (int step = 16; step > 0; step /= 2) {
    cells[threadIdx.x] += cells[threadIdx.x + step];
  }
  *total = cells[0];
}

void wait() { cudaThreadSynchronize(); }
