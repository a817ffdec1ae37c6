#include <cstdio>
#include <immintrin.h>

__global__ void idle() {}

int main() {
  std::printf("%d\n", _mm_cvtsi128_si32(_mm_add_epi32(_mm_set1_epi32(4), _mm_set1_epi32(5))));
}
