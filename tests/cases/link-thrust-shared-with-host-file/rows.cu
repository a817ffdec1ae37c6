#include "rows.h"

__global__ void scale(int* values, int sum) { values[threadIdx.x] = 2 * values[threadIdx.x] + sum; }

thrust::device_vector<int> doubled(const thrust::host_vector<int>& values) {
  thrust::device_vector<int> result = values;
  scale<<<1, result.size()>>>(thrust::raw_pointer_cast(result.data()), sum_of(values));
  return result;
}
