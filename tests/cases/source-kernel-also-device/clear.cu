__global__ __device__ void clear(float* values) { values[threadIdx.x] = 0; }
