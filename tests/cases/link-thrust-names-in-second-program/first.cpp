#include <thrust/complex.h>

float real_part(thrust::complex<float> number);

int main() { return real_part(thrust::complex<float>(0, 1)) != 0; }
