/* With FILLS, this file fills the struct. Otherwise it reads one from a file that has no shim. */
#include <cuda_runtime.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
const struct cudaDeviceProp* filled_elsewhere(void);
size_t size_elsewhere(void);
int SHOW(void);
#ifdef __cplusplus
}
#endif

int SHOW(void) {
#ifdef FILLS
  struct cudaDeviceProp all[2];
  const struct cudaDeviceProp* found = &all[1];
  int clockRate = cudaGetDeviceProperties(&all[0], 0) == cudaSuccess ? all[0].clockRate : 0;
  all[1] = all[0];
  printf("own variable %d\n", clockRate);
#else
  const struct cudaDeviceProp* found = filled_elsewhere();
#endif
  printf("%s, %d multiprocessors, same size %d\n", found->name, found->multiProcessorCount,
         sizeof *found == size_elsewhere());
  printf("clocks %d %d\n", found->clockRate, found->memoryClockRate);
  printf("mode %d, timeout %d\n", found->computeMode, found->kernelExecTimeoutEnabled);
  printf("overlap %d, texture %d\n", found->deviceOverlap, found->maxTexture1DLinear);
  printf("ratio %d\n", found->singleToDoublePrecisionPerfRatio);
  printf("several devices %d\n", found->cooperativeMultiDeviceLaunch);
  return found->clockRate > 0 && cudaGetLastError() == cudaSuccess;
}
