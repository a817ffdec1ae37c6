#include <cublasLt.h>
#include <cufft.h>
#include <curand.h>

int main(int count, char**) {
  curandGenerator_t generator;
  int version = 0;
  if (count > 1) {
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    cublasLtGetVersion();
  }
  return cufftGetVersion(&version);
}
