# The 16-bit types. minimum: the lowest target with their arithmetic. guard: the same, as __CUDA_ARCH__ spells it.
- table: half-types
  rows:
    - names: __half half __nv_half nv_half
      scalar: __half
      header: cuda_fp16.h
      to-float: __half2float
      operators: __CUDA_NO_HALF_OPERATORS__
      conversions: __CUDA_NO_HALF_CONVERSIONS__
      shim: half/half_operators.h
      minimum: '53'
      guard: '530'
      atomic-minimum: '70'
    - names: __half2 half2 __nv_half2 nv_half2
      header: cuda_fp16.h
      operators: __CUDA_NO_HALF2_OPERATORS__
      shim: half/half_operators.h
      minimum: '53'
      guard: '530'
      atomic-minimum: '60'
    - names: __nv_bfloat16 nv_bfloat16
      scalar: __nv_bfloat16
      header: cuda_bf16.h
      to-float: __bfloat162float
      operators: __CUDA_NO_BFLOAT16_OPERATORS__
      conversions: __CUDA_NO_BFLOAT16_CONVERSIONS__
      shim: half/bfloat16_operators.h
      minimum: '80'
      guard: '800'
      atomic-minimum: '80'
    - names: __nv_bfloat162 nv_bfloat162
      header: cuda_bf16.h
      operators: __CUDA_NO_BFLOAT162_OPERATORS__
      shim: half/bfloat16_operators.h
      minimum: '80'
      guard: '800'
      atomic-minimum: '80'
