# Helpers that projects wrote before a CUDA library had them.
- table: names-since-taken
  rows:
    - {names: cusparseGetErrorString cusparseGetErrorName, header: cusparse.h, since: '10.1'}
    - {names: cublasGetStatusString cublasGetStatusName, header: cublas_v2.h, since: '11.4'}

# The same for GCC's intrinsics and the C library.
- table: system-names-since-taken
  rows:
    - header: x86intrin.h
      names: >-
        __rdtsc __rdtscp _rdtsc _rotl _rotr _lrotl _lrotr _bswap _bswap64 _popcnt32 _popcnt64 _xgetbv _mm256_set_m128
        _mm256_set_m128i _mm256_set_m128d _mm256_setr_m128 _mm256_setr_m128i _mm256_setr_m128d _mm256_loadu2_m128
        _mm256_loadu2_m128i _mm256_loadu2_m128d _mm256_storeu2_m128 _mm256_storeu2_m128i _mm256_storeu2_m128d
    - {names: gettid copy_file_range, header: unistd.h}
    - {names: getcpu, header: sched.h}
    - {names: getrandom, header: sys/random.h}
    - {names: memfd_create, header: sys/mman.h}
    - {names: strlcpy strlcat explicit_bzero, header: string.h}
    - {names: reallocarray, header: stdlib.h}
    - {names: roundeven nextup nextdown, header: math.h}
