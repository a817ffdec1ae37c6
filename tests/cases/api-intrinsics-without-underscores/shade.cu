__device__ float2 saturate(float2 v) { return make_float2(saturate(v.x), saturate(v.y)); }
__device__ int mul24(int x, int y) { return x * y; }

__global__ void shade(float2* colours, unsigned* keys) {
  colours[threadIdx.x] = saturate(colours[threadIdx.x]);
  threadfence();
  syncthreads();
  keys[0] = mulhi(keys[1], keys[2]) + mul24(float2int(colours[0].x), keys[3]);
  if (keys[4] == 1) {
    brkpt();
    trap();
  }
}
