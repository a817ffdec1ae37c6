__device__ inline double __shfl_down(double value, unsigned delta, int width = 32) {
  const int high = __shfl_down(__double2hiint(value), delta, width);
  return __hiloint2double(high, __shfl_down(__double2loint(value), delta, width));
}

__global__ void fold(double* cells) { cells[threadIdx.x] += __shfl_down(cells[threadIdx.x], 1); }
