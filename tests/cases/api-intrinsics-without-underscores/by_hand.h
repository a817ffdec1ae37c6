__device__ inline float saturate(float x) { return __saturatef(x); }
