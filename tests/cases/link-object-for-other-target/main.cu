extern __device__ int gain(int i);

__global__ void amplify(int* out) { *out = gain(*out); }
