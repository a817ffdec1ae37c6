#include <thrust/device_vector.h>
#include <thrust/host_vector.h>

// In rows.cu.
thrust::device_vector<int> doubled(const thrust::host_vector<int>& values);
// In main.cpp.
int sum_of(const thrust::host_vector<int>& values);
