// THC's matrix products on column-major device memory, done by cuBLAS with PyTorch's handle and current stream.
#pragma once

#include <ATen/cuda/CUDAContext.h>

#include "THCGeneral.h"

#define THCublasCheck(status) TORCH_CUDABLAS_CHECK(status)
#define THCState_getCurrentBlasHandle(state) NVMEND_THC_CALL(state, ::at::cuda::getCurrentCUDABlasHandle())
#define THCState_getCurrentDeviceProperties(state) NVMEND_THC_CALL(state, ::at::cuda::getCurrentDeviceProperties())

namespace nvmend {
namespace thc {

inline int narrowed(int64_t size) {
  TORCH_CHECK(size >= INT_MIN && size <= INT_MAX, "cuBLAS takes sizes of 32 bits, but got ", size);
  return static_cast<int>(size);
}

inline cublasOperation_t operation(char letter) {
  TORCH_CHECK(letter != 0 && std::strchr("ntcNTC", letter), "a transposition is n, t or c, but got ", letter);
  return letter == 'n' || letter == 'N' ? CUBLAS_OP_N : CUBLAS_OP_T;
}

/// The sizes are those after transposing. THC ignored the leading dimension of a single column; cuBLAS checks it.
inline int leading(char letter, int64_t rows, int64_t columns, int64_t given) {
  const bool is_plain = operation(letter) == CUBLAS_OP_N;
  return narrowed((is_plain ? columns : rows) <= 1 ? THMax(is_plain ? rows : columns, int64_t{1}) : given);
}

template <class T, class Product>
void gemm(Product product, char transa, char transb, int64_t m, int64_t n, int64_t k, T alpha, const T* a, int64_t lda,
          const T* b, int64_t ldb, T beta, T* c, int64_t ldc) {
  THCublasCheck(product(at::cuda::getCurrentCUDABlasHandle(), operation(transa), operation(transb), narrowed(m),
                        narrowed(n), narrowed(k), &alpha, a, leading(transa, m, k, lda), b, leading(transb, k, n, ldb),
                        &beta, c, leading('n', m, n, ldc)));
}

template <class T, class Product>
void gemm_batched(Product product, char transa, char transb, int64_t m, int64_t n, int64_t k, T alpha,
                  const T* const* a, int64_t lda, const T* const* b, int64_t ldb, T beta, T* const* c, int64_t ldc,
                  int64_t count) {
  THCublasCheck(product(at::cuda::getCurrentCUDABlasHandle(), operation(transa), operation(transb), narrowed(m),
                        narrowed(n), narrowed(k), &alpha, a, leading(transa, m, k, lda), b, leading(transb, k, n, ldb),
                        &beta, c, leading('n', m, n, ldc), narrowed(count)));
}

template <class T, class Product>
void gemm_strided(Product product, char transa, char transb, int64_t m, int64_t n, int64_t k, T alpha, const T* a,
                  int64_t lda, int64_t stride_a, const T* b, int64_t ldb, int64_t stride_b, T beta, T* c, int64_t ldc,
                  int64_t stride_c, int64_t count) {
  THCublasCheck(product(at::cuda::getCurrentCUDABlasHandle(), operation(transa), operation(transb), narrowed(m),
                        narrowed(n), narrowed(k), &alpha, a, leading(transa, m, k, lda), stride_a, b,
                        leading(transb, k, n, ldb), stride_b, &beta, c, leading('n', m, n, ldc), stride_c,
                        narrowed(count)));
}

template <class T, class Product>
void gemv(Product product, char trans, int64_t m, int64_t n, T alpha, const T* a, int64_t lda, const T* x, int64_t incx,
          T beta, T* y, int64_t incy) {
  THCublasCheck(product(at::cuda::getCurrentCUDABlasHandle(), operation(trans), narrowed(m), narrowed(n), &alpha, a,
                        leading('n', m, n, lda), x, narrowed(incx), &beta, y, narrowed(incy)));
}

}  // namespace thc
}  // namespace nvmend

#define NVMEND_THC_BLAS(state, form, T, product, ...) \
  NVMEND_THC_CALL(state, ::nvmend::thc::form<T, decltype(&product)>(product, __VA_ARGS__))

#define THCudaBlas_Sgemm(state, ...) NVMEND_THC_BLAS(state, gemm, float, cublasSgemm, __VA_ARGS__)
#define THCudaBlas_Dgemm(state, ...) NVMEND_THC_BLAS(state, gemm, double, cublasDgemm, __VA_ARGS__)
#define THCudaBlas_SgemmBatched(state, ...) NVMEND_THC_BLAS(state, gemm_batched, float, cublasSgemmBatched, __VA_ARGS__)
#define THCudaBlas_DgemmBatched(state, ...) \
  NVMEND_THC_BLAS(state, gemm_batched, double, cublasDgemmBatched, __VA_ARGS__)
#define THCudaBlas_SgemmStridedBatched(state, ...) \
  NVMEND_THC_BLAS(state, gemm_strided, float, cublasSgemmStridedBatched, __VA_ARGS__)
#define THCudaBlas_DgemmStridedBatched(state, ...) \
  NVMEND_THC_BLAS(state, gemm_strided, double, cublasDgemmStridedBatched, __VA_ARGS__)
#define THCudaBlas_Sgemv(state, ...) NVMEND_THC_BLAS(state, gemv, float, cublasSgemv, __VA_ARGS__)
#define THCudaBlas_Dgemv(state, ...) NVMEND_THC_BLAS(state, gemv, double, cublasDgemv, __VA_ARGS__)
