#include <cublas.h>
#include <cublas_v2.h>

cublasStatus_t scale(cublasHandle_t handle, float factor, float* values) {
  cublasInit();
  return cublasSscal(handle, 4, &factor, values, 1);
}
