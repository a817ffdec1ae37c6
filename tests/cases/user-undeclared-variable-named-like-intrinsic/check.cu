__global__ void check(int* cell) {
  if (trap) {
    *cell = 0;
  }
}
