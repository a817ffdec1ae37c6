// TH's matrix products on column-major host memory, done by ATen.
#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>

#include "THGeneral.h"

namespace nvmend {
namespace th {

inline bool transposes(char letter) { return letter != 'n' && letter != 'N'; }

template <class T>
at::Tensor view(const T* data, at::IntArrayRef sizes, at::IntArrayRef strides) {
  return at::from_blob(const_cast<T*>(data), sizes, strides, c10::TensorOptions(c10::CppTypeToScalarType<T>::value));
}

/// The sizes are those after transposing. TH ignored the leading dimension of a single column.
template <class T>
at::Tensor matrix(const T* data, char letter, int64_t rows, int64_t columns, int64_t leading) {
  return transposes(letter) ? view(data, {rows, columns}, {rows == 1 ? columns : leading, 1})
                            : view(data, {rows, columns}, {1, columns == 1 ? rows : leading});
}

template <class T>
void gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, T alpha, const T* a, int64_t lda, const T* b,
          int64_t ldb, T beta, T* c, int64_t ldc) {
  matrix(c, 'n', m, n, ldc).addmm_(matrix(a, transa, m, k, lda), matrix(b, transb, k, n, ldb), beta, alpha);
}

template <class T>
void gemv(char trans, int64_t m, int64_t n, T alpha, const T* a, int64_t lda, const T* x, int64_t incx, T beta, T* y,
          int64_t incy) {
  const int64_t rows = transposes(trans) ? n : m;
  const int64_t columns = transposes(trans) ? m : n;
  view(y, {rows}, {incy}).addmv_(matrix(a, trans, rows, columns, lda), view(x, {columns}, {incx}), beta, alpha);
}

}  // namespace th
}  // namespace nvmend

#define THFloatBlas_gemm ::nvmend::th::gemm<float>
#define THDoubleBlas_gemm ::nvmend::th::gemm<double>
#define THFloatBlas_gemv ::nvmend::th::gemv<float>
#define THDoubleBlas_gemv ::nvmend::th::gemv<double>
