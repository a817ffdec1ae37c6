#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP
#include <thrust/device_vector.h>
int main() {
  thrust::device_vector<int> cells(3);
  cells[0] = 5;
  const int fives = thrust::count(cells.begin(), cells.end(), 5);
  return fives == 1 ? __LINE__ : 1;
}
