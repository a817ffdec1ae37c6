#include <thrust/complex.h>
#include <thrust/system_error.h>

float real_part(thrust::complex<float> number) { return number.real(); }
void give_up() { throw thrust::system_error(1, thrust::generic_category()); }
