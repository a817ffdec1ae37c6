texture<float, 2, cudaReadModeElementType> image;

extern "C" __global__ void copy(float* out) { out[threadIdx.x] = tex2D(image, threadIdx.x, 0); }
