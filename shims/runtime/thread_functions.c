// For objects that call what CUDA 13 removed from the runtime, as C lets them without a declaration. A link has no
// include path, so enumerations are int here. g++ reads this file as C++.
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Weak, in case the program has one of them itself.
#define FORWARD(old, successor, parameters, arguments) \
  int successor parameters;                            \
  int old parameters __attribute__((weak));            \
  int old parameters { return successor arguments; }

FORWARD(cudaThreadSynchronize, cudaDeviceSynchronize, (void), ())
FORWARD(cudaThreadExit, cudaDeviceReset, (void), ())
FORWARD(cudaThreadSetLimit, cudaDeviceSetLimit, (int limit, size_t value), (limit, value))
FORWARD(cudaThreadGetLimit, cudaDeviceGetLimit, (size_t * value, int limit), (value, limit))
FORWARD(cudaThreadSetCacheConfig, cudaDeviceSetCacheConfig, (int choice), (choice))
FORWARD(cudaThreadGetCacheConfig, cudaDeviceGetCacheConfig, (int* choice), (choice))

#ifdef __cplusplus
}
#endif
