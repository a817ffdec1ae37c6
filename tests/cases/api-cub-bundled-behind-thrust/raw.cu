#include <thrust/device_ptr.h>

int* raw(thrust::device_ptr<int> values) { return values.get(); }
