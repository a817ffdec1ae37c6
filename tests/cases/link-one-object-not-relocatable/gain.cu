__device__ int gain(int i) { return 7 * i; }
