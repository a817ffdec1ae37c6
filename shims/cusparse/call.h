/* What one call of the generic interface needs, and gives back at its end. */
#pragma once
#pragma GCC system_header

#include <cuda_runtime_api.h>
#include <string.h>

typedef struct {
  cusparseHandle_t handle;
  cusparseStatus_t status;
  cusparseSpMatDescr_t sparse;
  cusparseDnMatDescr_t matrices[2];
  cusparseDnVecDescr_t vectors[2];
  cusparseSpVecDescr_t sparse_vector;
  size_t bytes;
  void* scratch;
} nvmend_sparse_call;

/* Steps after the first that fails are left out. */
#define NVMEND_SPARSE_STEP(call, step) \
  ((call).status = (call).status == CUSPARSE_STATUS_SUCCESS ? (step) : (call).status)

#define NVMEND_SPARSE_TYPES(Define)                                                           \
  Define(S, float, CUDA_R_32F) Define(D, double, CUDA_R_64F) Define(C, cuComplex, CUDA_C_32F) \
      Define(Z, cuDoubleComplex, CUDA_C_64F)

static __inline__ nvmend_sparse_call nvmend_sparse_begin(cusparseHandle_t handle) {
  nvmend_sparse_call call;
  memset(&call, 0, sizeof call);
  call.handle = handle;
  return call;
}

static __inline__ cusparseStatus_t nvmend_sparse_status(cudaError_t error) {
  if (error == cudaSuccess) {
    return CUSPARSE_STATUS_SUCCESS;
  }
  return error == cudaErrorMemoryAllocation ? CUSPARSE_STATUS_ALLOC_FAILED : CUSPARSE_STATUS_EXECUTION_FAILED;
}

static __inline__ void nvmend_sparse_allocate(nvmend_sparse_call* call) {
  NVMEND_SPARSE_STEP(*call, nvmend_sparse_status(cudaMalloc(&call->scratch, call->bytes > 0 ? call->bytes : 1)));
}

/* The generic interface would read one triangle of a symmetric matrix as the whole. */
static __inline__ void nvmend_sparse_describe(nvmend_sparse_call* call, int rows, int columns, int count,
                                              cusparseMatDescr_t form, const void* values, const int* row_starts,
                                              const int* column_indices, cudaDataType type) {
  NVMEND_SPARSE_STEP(*call, cusparseGetMatType(form) == CUSPARSE_MATRIX_TYPE_GENERAL
                                ? cusparseCreateCsr(&call->sparse, rows, columns, count, (void*)row_starts,
                                                    (void*)column_indices, (void*)values, CUSPARSE_INDEX_32I,
                                                    CUSPARSE_INDEX_32I, cusparseGetMatIndexBase(form), type)
                                : CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED);
}

static __inline__ cusparseStatus_t nvmend_sparse_end(nvmend_sparse_call* call) {
  int which;
  if (call->scratch) {
    cudaStream_t stream = 0;
    NVMEND_SPARSE_STEP(*call, cusparseGetStream(call->handle, &stream));
    NVMEND_SPARSE_STEP(*call, nvmend_sparse_status(cudaStreamSynchronize(stream)));
    cudaFree(call->scratch);
  }
  for (which = 0; which < 2; ++which) {
    if (call->matrices[which]) {
      cusparseDestroyDnMat(call->matrices[which]);
    }
    if (call->vectors[which]) {
      cusparseDestroyDnVec(call->vectors[which]);
    }
  }
  if (call->sparse) {
    cusparseDestroySpMat(call->sparse);
  }
  if (call->sparse_vector) {
    cusparseDestroySpVec(call->sparse_vector);
  }
  return call->status;
}

/* The generic interface refuses to conjugate real numbers. */
static __inline__ cusparseOperation_t nvmend_sparse_operation(cusparseOperation_t operation, cudaDataType type) {
  const int is_real = type == CUDA_R_32F || type == CUDA_R_64F;
  return is_real && operation == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE ? CUSPARSE_OPERATION_TRANSPOSE : operation;
}
