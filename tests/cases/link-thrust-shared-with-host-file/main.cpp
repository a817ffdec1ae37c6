#include "rows.h"

int sum_of(const thrust::host_vector<int>& values) { return values[0] + values[1]; }

int main() {
  thrust::host_vector<int> values(2);
  values[0] = 3;
  values[1] = 4;
  const thrust::host_vector<int> result = doubled(values);
  return result[0] == 13 && result[1] == 15 ? 0 : 1;
}
