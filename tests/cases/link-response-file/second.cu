__global__ void second_kernel(int* out) { *out = 1; }
void second() { second_kernel<<<1, 1>>>(nullptr); }
