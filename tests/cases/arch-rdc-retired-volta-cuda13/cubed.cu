__device__ float cubed(float x) { return x * x * x; }
