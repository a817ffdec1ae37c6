__global__ void first_kernel(int* out) { *out = 1; }
void first() { first_kernel<<<1, 1>>>(nullptr); }
