#include <stdio.h>
#include <thrust/tuple.h>

int main() { printf("6 %d 5\n", thrust::get<0>(thrust::make_tuple(9, 2))); }
