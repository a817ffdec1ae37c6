#include <thrust/copy.h>

thrust::pair<int, long> extent(const int* first, const int* last) {
  return thrust::make_pair(*first, static_cast<long>(thrust::distance(first, last)));
}
