#include "scale.h"

__device__ float scaled(float value) { return FACTOR * value; }
