/* csrgemm and csrgemm2, by way of cusparseSpGEMM. That has no step that only counts, so a product is made twice. */
#pragma once
#pragma GCC system_header

#if defined(NVMEND_CUSPARSE_CSRGEMM) || defined(NVMEND_CUSPARSE_CSRGEMM2)
typedef struct {
  cusparseOperation_t operation;
  cusparseMatDescr_t form;
  int count;
  const void* values; /* Null while only the entries are counted. */
  const int* starts;
  const int* indices;
} nvmend_sparse_factor;

typedef struct {
  nvmend_sparse_call call;
  int rows, columns, inner;
  cudaDataType type;
  size_t value_bytes;
  nvmend_sparse_factor factors[2];
  void* memory[16];
  int memory_count;
} nvmend_sparse_product;

static __inline__ nvmend_sparse_factor nvmend_sparse_factor_of(cusparseOperation_t operation, cusparseMatDescr_t form,
                                                               int count, const void* values, const int* starts,
                                                               const int* indices) {
  const nvmend_sparse_factor factor = {operation, form, count, values, starts, indices};
  return factor;
}

static __inline__ nvmend_sparse_product nvmend_sparse_product_of(cusparseHandle_t handle, int rows, int columns,
                                                                 int inner, cudaDataType type, size_t value_bytes,
                                                                 nvmend_sparse_factor a, nvmend_sparse_factor b) {
  const nvmend_sparse_product product = {
      nvmend_sparse_begin("csrgemm", handle), rows, columns, inner, type, value_bytes, {a, b}, {NULL}, 0};
  return product;
}

/* It lasts until the product ends. */
static __inline__ void* nvmend_sparse_room(nvmend_sparse_product* product, size_t bytes) {
  void** room = &product->memory[product->memory_count++];
  nvmend_sparse_take(&product->call, room, bytes > 0 ? bytes : 1);
  return *room;
}

/* As it enters the product, with so many rows and columns. The successor transposes nothing. */
static __inline__ cusparseSpMatDescr_t nvmend_sparse_operand(nvmend_sparse_product* product, nvmend_sparse_factor from,
                                                             int rows, int columns) {
  nvmend_sparse_call* call = &product->call;
  const cusparseIndexBase_t base = cusparseGetMatIndexBase(from.form);
  const size_t bytes = from.count * product->value_bytes;
  cusparseSpMatDescr_t matrix = NULL;
  nvmend_sparse_require_general(call, from.form);
  if (nvmend_sparse_operation(from.operation, product->type) == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE) {
    nvmend_sparse_stop(call->name, "it cannot conjugate a matrix");
  }
  if (!from.values) {
    /* Each is about 0.75, so that no sum cancels. */
    void* values = nvmend_sparse_room(product, bytes);
    NVMEND_SPARSE_RUNTIME_STEP(*call, cudaMemsetAsync(values, 0x3f, bytes, nvmend_sparse_stream(call)));
    from.values = values;
  }
  if (from.operation != CUSPARSE_OPERATION_NON_TRANSPOSE) {
    void* values = nvmend_sparse_room(product, bytes);
    int* starts = (int*)nvmend_sparse_room(product, (rows + 1) * sizeof(int));
    int* indices = (int*)nvmend_sparse_room(product, from.count * sizeof(int));
    NVMEND_SPARSE_STEP(
        *call, cusparseCsr2cscEx2_bufferSize(call->handle, columns, rows, from.count, from.values, from.starts,
                                             from.indices, values, starts, indices, product->type,
                                             CUSPARSE_ACTION_NUMERIC, base, CUSPARSE_CSR2CSC_ALG1, &call->bytes));
    NVMEND_SPARSE_STEP(
        *call, cusparseCsr2cscEx2(call->handle, columns, rows, from.count, from.values, from.starts, from.indices,
                                  values, starts, indices, product->type, CUSPARSE_ACTION_NUMERIC, base,
                                  CUSPARSE_CSR2CSC_ALG1, nvmend_sparse_room(product, call->bytes)));
    from = nvmend_sparse_factor_of(from.operation, from.form, from.count, values, starts, indices);
  }
  NVMEND_SPARSE_STEP(
      *call, cusparseCreateCsr(&matrix, rows, columns, from.count, (void*)from.starts, (void*)from.indices,
                               (void*)from.values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, base, product->type));
  return matrix;
}

/* With `expected` below 0 it writes only the row starts. It returns the number of entries. */
static __inline__ int nvmend_sparse_multiply(nvmend_sparse_product* product, const void* alpha,
                                             cusparseIndexBase_t base, int expected, void* values, int* starts,
                                             int* indices) {
  const cuDoubleComplex zero = {0, 0};
  nvmend_sparse_call* call = &product->call;
  const cusparseSpMatDescr_t a = nvmend_sparse_operand(product, product->factors[0], product->rows, product->inner);
  const cusparseSpMatDescr_t b = nvmend_sparse_operand(product, product->factors[1], product->inner, product->columns);
  cusparseSpGEMMDescr_t plan = NULL;
  cusparsePointerMode_t mode = CUSPARSE_POINTER_MODE_HOST;
  size_t bytes[2] = {0, 0};
  int64_t rows = 0, columns = 0, count = 0;
  cusparseGetPointerMode(call->handle, &mode);
  cusparseSetPointerMode(call->handle, CUSPARSE_POINTER_MODE_HOST);
  NVMEND_SPARSE_STEP(*call, cusparseCreateCsr(&call->sparse, product->rows, product->columns, 0, starts, NULL, NULL,
                                              CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, base, product->type));
  NVMEND_SPARSE_STEP(*call, cusparseSpGEMM_createDescr(&plan));
#define NVMEND_PRODUCT                                                                                                \
  call->handle, CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE, alpha, a, b, &zero, call->sparse, \
      product->type, CUSPARSE_SPGEMM_DEFAULT, plan
  NVMEND_SPARSE_STEP(*call, cusparseSpGEMM_workEstimation(NVMEND_PRODUCT, &bytes[0], NULL));
  NVMEND_SPARSE_STEP(*call,
                     cusparseSpGEMM_workEstimation(NVMEND_PRODUCT, &bytes[0], nvmend_sparse_room(product, bytes[0])));
  NVMEND_SPARSE_STEP(*call, cusparseSpGEMM_compute(NVMEND_PRODUCT, &bytes[1], NULL));
  NVMEND_SPARSE_STEP(*call, cusparseSpGEMM_compute(NVMEND_PRODUCT, &bytes[1], nvmend_sparse_room(product, bytes[1])));
  NVMEND_SPARSE_STEP(*call, cusparseSpMatGetSize(call->sparse, &rows, &columns, &count));
  if (expected < 0) {
    values = nvmend_sparse_room(product, count * product->value_bytes);
    indices = (int*)nvmend_sparse_room(product, count * sizeof(int));
  } else if (call->status == CUSPARSE_STATUS_SUCCESS && count != expected) {
    nvmend_sparse_stop(call->name, "the product has another number of entries than its row starts say");
  }
  if (count > 0) {
    NVMEND_SPARSE_STEP(*call, cusparseCsrSetPointers(call->sparse, starts, indices, values));
    NVMEND_SPARSE_STEP(*call, cusparseSpGEMM_copy(NVMEND_PRODUCT));
  }
#undef NVMEND_PRODUCT
  nvmend_sparse_wait(call);
  cusparseSetPointerMode(call->handle, mode);
  if (call->status == CUSPARSE_STATUS_SUCCESS) {
    cusparseSpGEMM_destroyDescr(plan);
    cusparseDestroySpMat(a);
    cusparseDestroySpMat(b);
  }
  return (int)count;
}

static __inline__ cusparseStatus_t nvmend_sparse_end_product(nvmend_sparse_product* product) {
  while (product->memory_count > 0) {
    nvmend_sparse_give_back(&product->call, product->memory[--product->memory_count]);
  }
  return nvmend_sparse_end(&product->call);
}

static __inline__ cusparseStatus_t nvmend_sparse_count_product(cusparseHandle_t handle, int rows, int columns,
                                                               int inner, nvmend_sparse_factor a,
                                                               nvmend_sparse_factor b, cusparseMatDescr_t form,
                                                               int* starts, int* total) {
  const float one = 1;
  const cusparseIndexBase_t base = cusparseGetMatIndexBase(form);
  nvmend_sparse_product product = nvmend_sparse_product_of(handle, rows, columns, inner, CUDA_R_32F, sizeof one, a, b);
  int count = 0;
  if (rows < 0 || columns < 0 || inner < 0) {
    return CUSPARSE_STATUS_INVALID_VALUE;
  }
  if (a.count > 0 && b.count > 0) {
    count = nvmend_sparse_multiply(&product, &one, base, -1, NULL, starts, NULL);
  }
  if (count == 0) {
    const size_t bytes = (rows + 1) * sizeof(int);
    int* empty = (int*)nvmend_sparse_host_memory(&product.call, bytes);
    int row;
    for (row = 0; row <= rows; ++row) {
      empty[row] = base == CUSPARSE_INDEX_BASE_ONE;
    }
    nvmend_sparse_move(&product.call, starts, empty, bytes);
    free(empty);
  }
  if (total) {
    nvmend_sparse_move(&product.call, total, &count, sizeof count);
  }
  return nvmend_sparse_end_product(&product);
}

/* `alpha` may be on the host or the device. Null stands for 1. */
static __inline__ cusparseStatus_t nvmend_sparse_fill_product(nvmend_sparse_product product, const void* alpha,
                                                              cusparseMatDescr_t form, void* values, const int* starts,
                                                              int* indices) {
  const cusparseIndexBase_t base = cusparseGetMatIndexBase(form);
  union {
    cuDoubleComplex wide;
    cuComplex narrow;
  } factor = {{0, 0}};
  int count = 0;
  if (alpha) {
    nvmend_sparse_move(&product.call, &factor, alpha, product.value_bytes);
  } else if (product.type == CUDA_R_32F || product.type == CUDA_C_32F) {
    factor.narrow.x = 1;
  } else {
    factor.wide.x = 1;
  }
  nvmend_sparse_move(&product.call, &count, starts + product.rows, sizeof count);
  count -= base == CUSPARSE_INDEX_BASE_ONE;
  if (count > 0) {
    int* same_starts = (int*)nvmend_sparse_room(&product, (product.rows + 1) * sizeof(int));
    nvmend_sparse_multiply(&product, &factor, base, count, values, same_starts, indices);
  }
  return nvmend_sparse_end_product(&product);
}

#define NVMEND_PATTERN_OF(m) cusparseMatDescr_t m##_form, int m##_count, const int *m##_starts, const int *m##_indices
#define NVMEND_MATRIX_OF(m, Value) \
  cusparseMatDescr_t m##_form, int m##_count, const Value *m##_values, const int *m##_starts, const int *m##_indices
#define NVMEND_FACTOR(m, operation, values) \
  nvmend_sparse_factor_of(operation, m##_form, m##_count, values, m##_starts, m##_indices)
#endif

#ifdef NVMEND_CUSPARSE_CSRGEMM
static __inline__ cusparseStatus_t cusparseXcsrgemmNnz(cusparseHandle_t handle, cusparseOperation_t on_a,
                                                       cusparseOperation_t on_b, int rows, int columns, int inner,
                                                       NVMEND_PATTERN_OF(a), NVMEND_PATTERN_OF(b),
                                                       cusparseMatDescr_t c_form, int* c_starts, int* c_count) {
  return nvmend_sparse_count_product(handle, rows, columns, inner, NVMEND_FACTOR(a, on_a, NULL),
                                     NVMEND_FACTOR(b, on_b, NULL), c_form, c_starts, c_count);
}

#define NVMEND_DEFINE(T, Value, type)                                                                                 \
  static __inline__ cusparseStatus_t cusparse##T##csrgemm(                                                            \
      cusparseHandle_t handle, cusparseOperation_t on_a, cusparseOperation_t on_b, int rows, int columns, int inner,  \
      NVMEND_MATRIX_OF(a, Value), NVMEND_MATRIX_OF(b, Value), cusparseMatDescr_t c_form, Value* c_values,             \
      const int* c_starts, int* c_indices) {                                                                          \
    return nvmend_sparse_fill_product(                                                                                \
        nvmend_sparse_product_of(handle, rows, columns, inner, type, sizeof(Value), NVMEND_FACTOR(a, on_a, a_values), \
                                 NVMEND_FACTOR(b, on_b, b_values)),                                                   \
        NULL, c_form, c_values, c_starts, c_indices);                                                                 \
  }
NVMEND_SPARSE_TYPES(NVMEND_DEFINE)
#undef NVMEND_DEFINE
#endif

#ifdef NVMEND_CUSPARSE_CSRGEMM2
typedef struct csrgemm2Info* csrgemm2Info_t;

/* There is nothing to keep in it, but programs test it for null. */
static __inline__ cusparseStatus_t cusparseCreateCsrgemm2Info(csrgemm2Info_t* info) {
  *info = (csrgemm2Info_t)malloc(1);
  return *info ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ALLOC_FAILED;
}

static __inline__ cusparseStatus_t cusparseDestroyCsrgemm2Info(csrgemm2Info_t info) {
  free(info);
  return CUSPARSE_STATUS_SUCCESS;
}

static __inline__ void nvmend_sparse_require_plain_product(const void* alpha, const void* beta, int d_count) {
  if (!alpha || (beta && d_count > 0)) {
    nvmend_sparse_stop("csrgemm2", "it cannot add a third matrix to the product; csrgeam2 can");
  }
}

static __inline__ cusparseStatus_t cusparseXcsrgemm2Nnz(cusparseHandle_t handle, int rows, int columns, int inner,
                                                        NVMEND_PATTERN_OF(a), NVMEND_PATTERN_OF(b),
                                                        NVMEND_PATTERN_OF(d), cusparseMatDescr_t c_form, int* c_starts,
                                                        int* c_count, csrgemm2Info_t info, void* buffer) {
  const cusparseOperation_t plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  return nvmend_sparse_count_product(handle, rows, columns, inner, NVMEND_FACTOR(a, plain, NULL),
                                     NVMEND_FACTOR(b, plain, NULL), c_form, c_starts, c_count);
}

#define NVMEND_DEFINE(T, Value, type)                                                                                  \
  static __inline__ cusparseStatus_t cusparse##T##csrgemm2_bufferSizeExt(                                              \
      cusparseHandle_t handle, int rows, int columns, int inner, const Value* alpha, NVMEND_PATTERN_OF(a),             \
      NVMEND_PATTERN_OF(b), const Value* beta, NVMEND_PATTERN_OF(d), csrgemm2Info_t info, size_t* bytes) {             \
    nvmend_sparse_require_plain_product(alpha, beta, d_count);                                                         \
    *bytes = sizeof(Value);                                                                                            \
    return CUSPARSE_STATUS_SUCCESS;                                                                                    \
  }                                                                                                                    \
  static __inline__ cusparseStatus_t cusparse##T##csrgemm2(                                                            \
      cusparseHandle_t handle, int rows, int columns, int inner, const Value* alpha, NVMEND_MATRIX_OF(a, Value),       \
      NVMEND_MATRIX_OF(b, Value), const Value* beta, NVMEND_MATRIX_OF(d, Value), cusparseMatDescr_t c_form,            \
      Value* c_values, const int* c_starts, int* c_indices, csrgemm2Info_t info, void* buffer) {                       \
    const cusparseOperation_t plain = CUSPARSE_OPERATION_NON_TRANSPOSE;                                                \
    nvmend_sparse_require_plain_product(alpha, beta, d_count);                                                         \
    return nvmend_sparse_fill_product(                                                                                 \
        nvmend_sparse_product_of(handle, rows, columns, inner, type, sizeof(Value), NVMEND_FACTOR(a, plain, a_values), \
                                 NVMEND_FACTOR(b, plain, b_values)),                                                   \
        alpha, c_form, c_values, c_starts, c_indices);                                                                 \
  }
NVMEND_SPARSE_TYPES(NVMEND_DEFINE)
#undef NVMEND_DEFINE
#endif

#undef NVMEND_FACTOR
#undef NVMEND_MATRIX_OF
#undef NVMEND_PATTERN_OF
