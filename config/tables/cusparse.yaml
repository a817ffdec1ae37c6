# How the shims for cuSPARSE differ from the old functions.
#
# csrmv, csrmm, csrmm2, csrgeam, csr2csc, csr2dense, dense2csr and gthr, for all four types:
# - If the file sets a symmetric, Hermitian or triangular type for a product, it is only explained. If another file sets
#   it, the program stops with a message.
# - For some rows of a larger matrix, whose starts do not begin at the index base, the products, csr2csc and csr2dense
#   work on a shifted copy of the starts.
# - A function that reads the row starts waits for its stream first. Captured into a graph it does not wait, and its
#   memory belongs to the graph; a slice of rows, csr2dense and dense2csr then stop the program.
# - If the successor refuses a call or lacks memory, the program stops with a message, since old code seldom checks.
# - dense2csr sorts each row afterwards, since its successor leaves them out of order.
#
# csrgemm and csrgemm2 make each product twice, since their successor cannot only count, and it needs more memory. A
# conjugate, or a third matrix to add, stops the program with a message.
#
# HYB and the triangular solves, which need CUDA 11.3:
# - cusparseHybMat_t, hybmv, hybsv and the conversions keep a private copy in CSR. It has CSR's speed; the host
#   converts.
# - csrsv, csrsm, csrsv2 and csrsm2 use cusparseSpSV. The first solve does the analysis, and right-hand sides are solved
#   one by one. Each solve takes the matrix's values anew, so a program may factorise after the analysis. Before CUDA
#   12.1.1, and for a complex conjugate, that repeats the analysis.
# - The zeroPivot functions copy the matrix to the host and look at its diagonal.
# - csrilu0 uses csrilu02. csric0 and the other removed functions are only explained.
#
# Measured by tests/gpu/run (cusparse-solves): all 4,184 checks against the CPU pass.

# What shims/cusparse brings back. part: the family, as the macro NVMEND_CUSPARSE_{part} that asks for it.
# took: the matrix types that the old function also took, and its stand-in does not.
# needs: the first toolkit that has the successor.
- table: shimmed-cusparse
  rows:
    - names: cusparseScsrmv cusparseDcsrmv cusparseCcsrmv cusparseZcsrmv
      part: CSRMV
      took: one triangle of a symmetric or Hermitian matrix
      gone-in: '11.0'
      successor: cusparseSpMV
    - names: >
        cusparseScsrmm cusparseDcsrmm cusparseCcsrmm cusparseZcsrmm cusparseScsrmm2 cusparseDcsrmm2 cusparseCcsrmm2
        cusparseZcsrmm2
      part: CSRMM
      took: one triangle of a symmetric or Hermitian matrix
      gone-in: '11.0'
      successor: cusparseSpMM
    - names: cusparseScsr2csc cusparseDcsr2csc cusparseCcsr2csc cusparseZcsr2csc
      part: CSR2CSC
      gone-in: '11.0'
      successor: cusparseCsr2cscEx2
    - names: cusparseScsrgeam cusparseDcsrgeam cusparseCcsrgeam cusparseZcsrgeam cusparseXcsrgeamNnz
      part: CSRGEAM
      gone-in: '11.0'
      successor: the csrgeam2 functions
    - names: cusparseScsrgemm cusparseDcsrgemm cusparseCcsrgemm cusparseZcsrgemm cusparseXcsrgemmNnz
      part: CSRGEMM
      gone-in: '11.0'
      successor: cusparseSpGEMM
      assumes: &twice its matrices are of the general type, and a product may take twice the time of cusparseSpGEMM
    - names: >
        csrgemm2Info_t cusparseCreateCsrgemm2Info cusparseDestroyCsrgemm2Info cusparseXcsrgemm2Nnz cusparseScsrgemm2
        cusparseDcsrgemm2 cusparseCcsrgemm2 cusparseZcsrgemm2 cusparseScsrgemm2_bufferSizeExt
        cusparseDcsrgemm2_bufferSizeExt cusparseCcsrgemm2_bufferSizeExt cusparseZcsrgemm2_bufferSizeExt
      part: CSRGEMM2
      gone-in: '12.0'
      successor: cusparseSpGEMM
      assumes: *twice
    - names: cusparseScsr2dense cusparseDcsr2dense cusparseCcsr2dense cusparseZcsr2dense
      part: DENSE
      gone-in: '12.0'
      successor: cusparseSparseToDense
    - names: cusparseSdense2csr cusparseDdense2csr cusparseCdense2csr cusparseZdense2csr
      part: DENSE
      gone-in: '12.0'
      successor: cusparseDenseToSparse
    - {names: cusparseSgthr cusparseDgthr cusparseCgthr cusparseZgthr, part: GTHR, gone-in: '12.0', successor: cusparseGather}
    - names: >
        cusparseHybMat_t cusparseCreateHybMat cusparseDestroyHybMat cusparseHybPartition_t CUSPARSE_HYB_PARTITION_AUTO
        CUSPARSE_HYB_PARTITION_USER CUSPARSE_HYB_PARTITION_MAX cusparseScsr2hyb cusparseDcsr2hyb cusparseCcsr2hyb
        cusparseZcsr2hyb cusparseScsc2hyb cusparseDcsc2hyb cusparseCcsc2hyb cusparseZcsc2hyb cusparseSdense2hyb
        cusparseDdense2hyb cusparseCdense2hyb cusparseZdense2hyb cusparseShyb2csr cusparseDhyb2csr cusparseChyb2csr
        cusparseZhyb2csr cusparseShyb2csc cusparseDhyb2csc cusparseChyb2csc cusparseZhyb2csc cusparseShyb2dense
        cusparseDhyb2dense cusparseChyb2dense cusparseZhyb2dense cusparseShybmv cusparseDhybmv cusparseChybmv
        cusparseZhybmv
      part: HYB
      gone-in: '11.0'
      successor: a CSR matrix and cusparseSpMV
      assumes: its matrices are of the general type, and may have the speed of CSR
    - names: >
        cusparseShybsv_analysis cusparseDhybsv_analysis cusparseChybsv_analysis cusparseZhybsv_analysis
        cusparseShybsv_solve cusparseDhybsv_solve cusparseChybsv_solve cusparseZhybsv_solve
      part: HYBSV
      gone-in: '11.0'
      needs: '11.3'
      successor: cusparseSpSV
    - names: >
        cusparseSolveAnalysisInfo_t cusparseCreateSolveAnalysisInfo cusparseDestroySolveAnalysisInfo
        cusparseScsrsv_analysis cusparseDcsrsv_analysis cusparseCcsrsv_analysis cusparseZcsrsv_analysis
        cusparseScsrsv_solve cusparseDcsrsv_solve cusparseCcsrsv_solve cusparseZcsrsv_solve cusparseScsrsm_analysis
        cusparseDcsrsm_analysis cusparseCcsrsm_analysis cusparseZcsrsm_analysis cusparseScsrsm_solve
        cusparseDcsrsm_solve cusparseCcsrsm_solve cusparseZcsrsm_solve
      part: CSRSV
      gone-in: '11.0'
      needs: '11.3'
      successor: cusparseSpSV
    - names: >
        cusparseScsrilu0 cusparseDcsrilu0 cusparseCcsrilu0 cusparseZcsrilu0
      part: CSRILU0
      gone-in: '11.0'
      needs: '11.3'
      successor: the csrilu02 functions
    - names: >
        csrsv2Info_t cusparseCreateCsrsv2Info cusparseDestroyCsrsv2Info cusparseXcsrsv2_zeroPivot
        cusparseScsrsv2_bufferSize cusparseDcsrsv2_bufferSize cusparseCcsrsv2_bufferSize cusparseZcsrsv2_bufferSize
        cusparseScsrsv2_bufferSizeExt cusparseDcsrsv2_bufferSizeExt cusparseCcsrsv2_bufferSizeExt
        cusparseZcsrsv2_bufferSizeExt cusparseScsrsv2_analysis cusparseDcsrsv2_analysis cusparseCcsrsv2_analysis
        cusparseZcsrsv2_analysis cusparseScsrsv2_solve cusparseDcsrsv2_solve cusparseCcsrsv2_solve cusparseZcsrsv2_solve
      part: CSRSV2
      gone-in: '12.0'
      successor: cusparseSpSV
    - names: >
        csrsm2Info_t cusparseCreateCsrsm2Info cusparseDestroyCsrsm2Info cusparseXcsrsm2_zeroPivot
        cusparseScsrsm2_bufferSizeExt cusparseDcsrsm2_bufferSizeExt cusparseCcsrsm2_bufferSizeExt
        cusparseZcsrsm2_bufferSizeExt cusparseScsrsm2_analysis cusparseDcsrsm2_analysis cusparseCcsrsm2_analysis
        cusparseZcsrsm2_analysis cusparseScsrsm2_solve cusparseDcsrsm2_solve cusparseCcsrsm2_solve cusparseZcsrsm2_solve
      part: CSRSM2
      gone-in: '12.0'
      successor: cusparseSpSV
      assumes: it may solve for one right-hand side after another, which is slower
