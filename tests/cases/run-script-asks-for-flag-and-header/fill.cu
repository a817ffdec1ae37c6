__global__ void fill(int* cell) { *cell = 1; }
