// Needs no other file, so that it suits any phase and any kind of link.
__global__ void twice(float* values) { values[threadIdx.x] *= 2; }

int main() { return 0; }
