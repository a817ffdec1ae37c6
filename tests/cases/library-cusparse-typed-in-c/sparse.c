#include <cusparse_v2.h>

int use(cusparseHandle_t handle, cusparseMatDescr_t form, double* values, int* starts, int* indices, double* dense) {
  const cusparseOperation_t plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  const cusparseIndexBase_t base = CUSPARSE_INDEX_BASE_ZERO;
  const double one = 1;
  int count = 0;
  return cusparseDcsrmv(handle, plain, 2, 2, 3, &one, form, values, starts, indices, dense, &one, dense + 2) ||
         cusparseDcsrmm(handle, plain, 2, 1, 2, 3, &one, form, values, starts, indices, dense, 2, &one, dense + 2, 2) ||
         cusparseDcsr2csc(handle, 2, 2, 3, values, starts, indices, values + 3, indices + 3, starts + 3,
                          CUSPARSE_ACTION_NUMERIC, base) ||
         cusparseXcsrgeamNnz(handle, 2, 2, form, 3, starts, indices, form, 3, starts, indices, form, starts + 3,
                             &count) ||
         cusparseDcsr2dense(handle, 2, 2, form, values, starts, indices, dense, 2) ||
         cusparseDgthr(handle, 3, dense, values, indices, base);
}
