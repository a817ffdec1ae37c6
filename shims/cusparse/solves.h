/* The triangular solves csrsv, csrsm, csrsv2 and csrsm2, and the factorisation csrilu0. */
#pragma once
#pragma GCC system_header

#if defined NVMEND_CUSPARSE_CSRSV || defined NVMEND_CUSPARSE_CSRILU0 || defined NVMEND_CUSPARSE_CSRSV2 || \
    defined NVMEND_CUSPARSE_CSRSM2 || defined NVMEND_CUSPARSE_HYBSV
#include "solver.h"

#define NVMEND_SPARSE_SOLVER(info) ((info) ? &(info)->solver : NULL)
/* The caller's buffer is not used, but a size of 0 might pass for a failure. */
#define NVMEND_SPARSE_BUFFER_BYTES 128

/* The type that holds an analysis, and the functions that make and destroy one. */
#define NVMEND_SPARSE_INFO(tag, Info, create, destroy)                     \
  struct tag {                                                             \
    nvmend_sparse_solver solver;                                           \
  };                                                                       \
  typedef struct tag* Info;                                                \
  static __inline__ cusparseStatus_t create(Info* info) {                  \
    *info = (Info)calloc(1, sizeof **info);                                \
    return *info ? CUSPARSE_STATUS_SUCCESS : CUSPARSE_STATUS_ALLOC_FAILED; \
  }                                                                        \
  static __inline__ cusparseStatus_t destroy(Info info) {                  \
    if (info) {                                                            \
      nvmend_sparse_forget(&info->solver);                                 \
    }                                                                      \
    free(info);                                                            \
    return CUSPARSE_STATUS_SUCCESS;                                        \
  }
#endif

#if defined NVMEND_CUSPARSE_CSRSV || defined NVMEND_CUSPARSE_CSRILU0 || defined NVMEND_CUSPARSE_HYBSV
NVMEND_SPARSE_INFO(cusparseSolveAnalysisInfo, cusparseSolveAnalysisInfo_t, cusparseCreateSolveAnalysisInfo,
                   cusparseDestroySolveAnalysisInfo)
#endif

#ifdef NVMEND_CUSPARSE_CSRSV
#define NVMEND_DEFINE(T, Value, type)                                                                                \
  static __inline__ cusparseStatus_t cusparse##T##csrsv_analysis(                                                    \
      cusparseHandle_t handle, cusparseOperation_t operation, int rows, int count, cusparseMatDescr_t form,          \
      const Value* values, const int* starts, const int* indices, cusparseSolveAnalysisInfo_t info) {                \
    return nvmend_sparse_note(                                                                                       \
        NVMEND_SPARSE_SOLVER(info),                                                                                  \
        nvmend_sparse_triangle_of(operation, rows, form, values, sizeof(Value), starts, indices, type));             \
  }                                                                                                                  \
  static __inline__ cusparseStatus_t cusparse##T##csrsm_analysis(                                                    \
      cusparseHandle_t handle, cusparseOperation_t operation, int rows, int count, cusparseMatDescr_t form,          \
      const Value* values, const int* starts, const int* indices, cusparseSolveAnalysisInfo_t info) {                \
    return cusparse##T##csrsv_analysis(handle, operation, rows, count, form, values, starts, indices, info);         \
  }                                                                                                                  \
  static __inline__ cusparseStatus_t cusparse##T##csrsm_solve(                                                       \
      cusparseHandle_t handle, cusparseOperation_t operation, int rows, int columns, const Value* alpha,             \
      cusparseMatDescr_t form, const Value* values, const int* starts, const int* indices,                           \
      cusparseSolveAnalysisInfo_t info, const Value* b, int b_pitch, Value* x, int x_pitch) {                        \
    return nvmend_sparse_solve(                                                                                      \
        "csrsv_solve or csrsm_solve", handle, NVMEND_SPARSE_SOLVER(info),                                            \
        nvmend_sparse_triangle_of(operation, rows, form, values, sizeof(Value), starts, indices, type), alpha,       \
        columns, nvmend_sparse_vectors_at(b, b_pitch, 0), nvmend_sparse_vectors_at(x, x_pitch, 0));                  \
  }                                                                                                                  \
  static __inline__ cusparseStatus_t cusparse##T##csrsv_solve(                                                       \
      cusparseHandle_t handle, cusparseOperation_t operation, int rows, const Value* alpha, cusparseMatDescr_t form, \
      const Value* values, const int* starts, const int* indices, cusparseSolveAnalysisInfo_t info, const Value* b,  \
      Value* x) {                                                                                                    \
    return cusparse##T##csrsm_solve(handle, operation, rows, 1, alpha, form, values, starts, indices, info, b, rows, \
                                    x, rows);                                                                        \
  }
NVMEND_SPARSE_TYPES(NVMEND_DEFINE)
#undef NVMEND_DEFINE
#endif

#ifdef NVMEND_CUSPARSE_CSRILU0
/* The successor makes an analysis of its own. */
#define NVMEND_DEFINE(T, Value, type)                                                                                  \
  static __inline__ cusparseStatus_t cusparse##T##csrilu0(                                                             \
      cusparseHandle_t handle, cusparseOperation_t operation, int rows, cusparseMatDescr_t form, Value* values,        \
      const int* starts, const int* indices, cusparseSolveAnalysisInfo_t info) {                                       \
    nvmend_sparse_call call = nvmend_sparse_begin("csrilu0", handle);                                                  \
    csrilu02Info_t analysis = NULL;                                                                                    \
    int count = 0, bytes = 0;                                                                                          \
    if (rows <= 0) {                                                                                                   \
      return rows < 0 ? CUSPARSE_STATUS_INVALID_VALUE : call.status;                                                   \
    }                                                                                                                  \
    if (operation != CUSPARSE_OPERATION_NON_TRANSPOSE) {                                                               \
      nvmend_sparse_stop(call.name, "it cannot factorise the transpose");                                              \
    }                                                                                                                  \
    nvmend_sparse_require_general(&call, form);                                                                        \
    nvmend_sparse_move(&call, &count, starts + rows, sizeof count);                                                    \
    count -= cusparseGetMatIndexBase(form) == CUSPARSE_INDEX_BASE_ONE;                                                 \
    NVMEND_SPARSE_STEP(call, cusparseCreateCsrilu02Info(&analysis));                                                   \
    NVMEND_SPARSE_STEP(                                                                                                \
        call, cusparse##T##csrilu02_bufferSize(handle, rows, count, form, values, starts, indices, analysis, &bytes)); \
    call.bytes = (size_t)bytes;                                                                                        \
    nvmend_sparse_allocate(&call);                                                                                     \
    NVMEND_SPARSE_STEP(call, cusparse##T##csrilu02_analysis(handle, rows, count, form, values, starts, indices,        \
                                                            analysis, CUSPARSE_SOLVE_POLICY_USE_LEVEL, call.scratch)); \
    NVMEND_SPARSE_STEP(call, cusparse##T##csrilu02(handle, rows, count, form, values, starts, indices, analysis,       \
                                                   CUSPARSE_SOLVE_POLICY_USE_LEVEL, call.scratch));                    \
    nvmend_sparse_wait(&call);                                                                                         \
    if (analysis) {                                                                                                    \
      cusparseDestroyCsrilu02Info(analysis);                                                                           \
    }                                                                                                                  \
    return nvmend_sparse_end(&call);                                                                                   \
  }
NVMEND_SPARSE_TYPES(NVMEND_DEFINE)
#undef NVMEND_DEFINE
#endif

#ifdef NVMEND_CUSPARSE_HYBSV
#define NVMEND_DEFINE(T, Value, type)                                                                                \
  static __inline__ cusparseStatus_t cusparse##T##hybsv_analysis(                                                    \
      cusparseHandle_t handle, cusparseOperation_t operation, cusparseMatDescr_t form, cusparseHybMat_t packed,      \
      cusparseSolveAnalysisInfo_t info) {                                                                            \
    if (!packed || !info) {                                                                                          \
      return CUSPARSE_STATUS_INVALID_VALUE;                                                                          \
    }                                                                                                                \
    nvmend_sparse_forget(&info->solver);                                                                             \
    return CUSPARSE_STATUS_SUCCESS;                                                                                  \
  }                                                                                                                  \
  static __inline__ cusparseStatus_t cusparse##T##hybsv_solve(                                                       \
      cusparseHandle_t handle, cusparseOperation_t operation, const Value* alpha, cusparseMatDescr_t form,           \
      cusparseHybMat_t packed, cusparseSolveAnalysisInfo_t info, const Value* b, Value* x) {                         \
    nvmend_sparse_triangle matrix;                                                                                   \
    if (!nvmend_hyb_holds(packed, type) || packed->rows != packed->columns || !info) {                               \
      return CUSPARSE_STATUS_INVALID_VALUE;                                                                          \
    }                                                                                                                \
    matrix = nvmend_sparse_triangle_of(operation, packed->rows, form, packed->values, sizeof(Value), packed->starts, \
                                       packed->indices, type);                                                       \
    matrix.base = 0;                                                                                                 \
    return nvmend_sparse_solve("hybsv_solve", handle, &info->solver, matrix, alpha, 1,                               \
                               nvmend_sparse_vectors_at(b, 0, 0), nvmend_sparse_vectors_at(x, 0, 0));                \
  }
NVMEND_SPARSE_TYPES(NVMEND_DEFINE)
#undef NVMEND_DEFINE
#endif

#ifdef NVMEND_CUSPARSE_CSRSV2
NVMEND_SPARSE_INFO(csrsv2Info, csrsv2Info_t, cusparseCreateCsrsv2Info, cusparseDestroyCsrsv2Info)

static __inline__ cusparseStatus_t cusparseXcsrsv2_zeroPivot(cusparseHandle_t handle, csrsv2Info_t info,
                                                             int* position) {
  return nvmend_sparse_zero_pivot(handle, NVMEND_SPARSE_SOLVER(info), position);
}

#define NVMEND_DEFINE(T, Value, type)                                                                              \
  static __inline__ cusparseStatus_t cusparse##T##csrsv2_bufferSize(                                               \
      cusparseHandle_t handle, cusparseOperation_t operation, int rows, int count, cusparseMatDescr_t form,        \
      Value* values, const int* starts, const int* indices, csrsv2Info_t info, int* bytes) {                       \
    *bytes = NVMEND_SPARSE_BUFFER_BYTES;                                                                           \
    return CUSPARSE_STATUS_SUCCESS;                                                                                \
  }                                                                                                                \
  static __inline__ cusparseStatus_t cusparse##T##csrsv2_bufferSizeExt(                                            \
      cusparseHandle_t handle, cusparseOperation_t operation, int rows, int count, cusparseMatDescr_t form,        \
      Value* values, const int* starts, const int* indices, csrsv2Info_t info, size_t* bytes) {                    \
    *bytes = NVMEND_SPARSE_BUFFER_BYTES;                                                                           \
    return CUSPARSE_STATUS_SUCCESS;                                                                                \
  }                                                                                                                \
  static __inline__ cusparseStatus_t cusparse##T##csrsv2_analysis(                                                 \
      cusparseHandle_t handle, cusparseOperation_t operation, int rows, int count, cusparseMatDescr_t form,        \
      const Value* values, const int* starts, const int* indices, csrsv2Info_t info, cusparseSolvePolicy_t policy, \
      void* buffer) {                                                                                              \
    return nvmend_sparse_note(                                                                                     \
        NVMEND_SPARSE_SOLVER(info),                                                                                \
        nvmend_sparse_triangle_of(operation, rows, form, values, sizeof(Value), starts, indices, type));           \
  }                                                                                                                \
  static __inline__ cusparseStatus_t cusparse##T##csrsv2_solve(                                                    \
      cusparseHandle_t handle, cusparseOperation_t operation, int rows, int count, const Value* alpha,             \
      cusparseMatDescr_t form, const Value* values, const int* starts, const int* indices, csrsv2Info_t info,      \
      const Value* b, Value* x, cusparseSolvePolicy_t policy, void* buffer) {                                      \
    return nvmend_sparse_solve(                                                                                    \
        "csrsv2_solve", handle, NVMEND_SPARSE_SOLVER(info),                                                        \
        nvmend_sparse_triangle_of(operation, rows, form, values, sizeof(Value), starts, indices, type), alpha, 1,  \
        nvmend_sparse_vectors_at(b, 0, 0), nvmend_sparse_vectors_at(x, 0, 0));                                     \
  }
NVMEND_SPARSE_TYPES(NVMEND_DEFINE)
#undef NVMEND_DEFINE
#endif

#ifdef NVMEND_CUSPARSE_CSRSM2
NVMEND_SPARSE_INFO(csrsm2Info, csrsm2Info_t, cusparseCreateCsrsm2Info, cusparseDestroyCsrsm2Info)

static __inline__ cusparseStatus_t cusparseXcsrsm2_zeroPivot(cusparseHandle_t handle, csrsm2Info_t info,
                                                             int* position) {
  return nvmend_sparse_zero_pivot(handle, NVMEND_SPARSE_SOLVER(info), position);
}

/* The solution takes the place of B, and is transposed if B is. */
#define NVMEND_DEFINE(T, Value, type)                                                                                  \
  static __inline__ cusparseStatus_t cusparse##T##csrsm2_bufferSizeExt(                                                \
      cusparseHandle_t handle, int algorithm, cusparseOperation_t on_a, cusparseOperation_t on_b, int rows,            \
      int columns, int count, const Value* alpha, cusparseMatDescr_t form, const Value* values, const int* starts,     \
      const int* indices, const Value* b, int pitch, csrsm2Info_t info, cusparseSolvePolicy_t policy, size_t* bytes) { \
    *bytes = NVMEND_SPARSE_BUFFER_BYTES;                                                                               \
    return CUSPARSE_STATUS_SUCCESS;                                                                                    \
  }                                                                                                                    \
  static __inline__ cusparseStatus_t cusparse##T##csrsm2_analysis(                                                     \
      cusparseHandle_t handle, int algorithm, cusparseOperation_t on_a, cusparseOperation_t on_b, int rows,            \
      int columns, int count, const Value* alpha, cusparseMatDescr_t form, const Value* values, const int* starts,     \
      const int* indices, const Value* b, int pitch, csrsm2Info_t info, cusparseSolvePolicy_t policy, void* buffer) {  \
    return nvmend_sparse_note(                                                                                         \
        NVMEND_SPARSE_SOLVER(info),                                                                                    \
        nvmend_sparse_triangle_of(on_a, rows, form, values, sizeof(Value), starts, indices, type));                    \
  }                                                                                                                    \
  static __inline__ cusparseStatus_t cusparse##T##csrsm2_solve(                                                        \
      cusparseHandle_t handle, int algorithm, cusparseOperation_t on_a, cusparseOperation_t on_b, int rows,            \
      int columns, int count, const Value* alpha, cusparseMatDescr_t form, const Value* values, const int* starts,     \
      const int* indices, Value* b, int pitch, csrsm2Info_t info, cusparseSolvePolicy_t policy, void* buffer) {        \
    const nvmend_sparse_vectors vectors =                                                                              \
        nvmend_sparse_vectors_at(b, pitch, on_b != CUSPARSE_OPERATION_NON_TRANSPOSE);                                  \
    if (nvmend_sparse_operation(on_b, type) == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE) {                               \
      nvmend_sparse_stop("csrsm2_solve", "it cannot conjugate the right-hand sides");                                  \
    }                                                                                                                  \
    return nvmend_sparse_solve(                                                                                        \
        "csrsm2_solve", handle, NVMEND_SPARSE_SOLVER(info),                                                            \
        nvmend_sparse_triangle_of(on_a, rows, form, values, sizeof(Value), starts, indices, type), alpha, columns,     \
        vectors, vectors);                                                                                             \
  }
NVMEND_SPARSE_TYPES(NVMEND_DEFINE)
#undef NVMEND_DEFINE
#endif
