#include <cuda_fp16.h>

struct Colour {
  float red, green;
};

__global__ void tint(Colour* pixels, __half gain) { pixels[0] = pixels[0] * gain; }
