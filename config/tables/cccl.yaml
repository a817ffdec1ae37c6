# The old names of CUB and Thrust are declared from inside one of the library's own headers. So they follow the source's
# settings, such as THRUST_CUB_WRAPPED_NAMESPACE; a project's own older CUB gets none; and a project's own cub::Sum
# stays its own. A name that the error does not spell out, as after `using namespace thrust`, is mended at grade likely.
#
# The old meaning is kept where the successor differs:
# - cub::Max returns its first operand if either is NaN. CUB no longer knows Max and Min, and takes its general path.
# - TransformInputIterator<T, ...> and identity<T> convert to T.
# - The result type that unary_function or binary_function names is used, where today's Thrust goes by the call.
#   Otherwise a count with unary_function<float, int> and a call that returns bool would stop at 1. transform_iterator
#   always uses it, also from a functor's own result_type. The scans, their transform_ forms and reduce_by_key use it
#   for the running value only if it is wider than today's choice, since they stopped reading it in CUDA 11.1.
# - thrust::null_type needs NVMEND_MEND=all if the project uses tuple_size, or compares, specialises or overloads on a
#   padded tuple.
#
# Members that a surviving class lost, and `map` and `take` of thrust::optional, get only the compiler's error. So that
# Thrust works, a project's own CUB is taken off the include path if its folder is named for CUB, and the file declares
# no extern variable of a CUB type. A function with such a parameter that an unmended file shares then fails to link.
#
# Measured by tests/gpu/run (cccl-*) on an H100, with CUDA 13.0 and 13.2 against 12.1: 24 uses of functors and macros,
# 23 of instructions, and 3 block reductions and scans, in 2^20 threads, on all triples of 8 edge values and then random
# bits, with half and mixed types; the iterators and Thrust's names on 2^20 elements; GridBarrier for 2,000 rounds.

# What shims/cccl brings back. part: the header in shims/cccl/parts, as the macro NVMEND_{part} that asks for it.
# gone-in: the first release known to lack the name. assumes: where the old meaning is kept only so.
# checked: a rule of its own checks the source first.
- table: shimmed-cccl
  rows:
    - {names: cub::Sum, part: CUB_FUNCTORS, gone-in: '13.0', successor: cuda::std::plus<>}
    - {names: cub::Difference, part: CUB_FUNCTORS, gone-in: '13.0', successor: cuda::std::minus<>}
    - {names: cub::Division, part: CUB_FUNCTORS, gone-in: '13.0', successor: cuda::std::divides<>}
    - {names: cub::Equality, part: CUB_FUNCTORS, gone-in: '13.0', successor: cuda::std::equal_to<>}
    - {names: cub::Inequality, part: CUB_FUNCTORS, gone-in: '13.0', successor: cuda::std::not_equal_to<>}
    - {names: cub::Max, part: CUB_FUNCTORS, gone-in: '13.0', successor: cuda::maximum<>}
    - {names: cub::Min, part: CUB_FUNCTORS, gone-in: '13.0', successor: cuda::minimum<>}
    - {names: cub::BinaryFlip cub::MakeBinaryFlip, part: CUB_FUNCTORS, gone-in: '13.0'}
    - {names: cub::min, part: CUB_MIN_MAX, gone-in: '13.0', successor: cuda::std::min}
    - {names: cub::max, part: CUB_MIN_MAX, gone-in: '13.0', successor: cuda::std::max}
    - {names: cub::CountingInputIterator, part: CUB_ITERATORS, gone-in: '13.0', successor: thrust::counting_iterator}
    - {names: cub::ConstantInputIterator, part: CUB_ITERATORS, gone-in: '13.0', successor: thrust::constant_iterator}
    - {names: cub::TransformInputIterator, part: CUB_ITERATORS, gone-in: '13.0', successor: thrust::transform_iterator}
    - {names: cub::DiscardOutputIterator, part: CUB_ITERATORS, gone-in: '13.0', successor: thrust::discard_iterator}
    - names: cub::TexRefInputIterator
      part: CUB_TEXTURE_ITERATOR
      gone-in: '12.9'
      successor: cub::TexObjInputIterator
    - {names: cub::LaneId, part: CUB_INTRINSICS, gone-in: '13.0', successor: cuda::ptx::get_sreg_laneid}
    - {names: cub::WarpId, part: CUB_INTRINSICS, gone-in: '13.0', successor: cuda::ptx::get_sreg_warpid}
    - names: cub::LaneMaskLt cub::LaneMaskLe cub::LaneMaskGt cub::LaneMaskGe
      part: CUB_INTRINSICS
      gone-in: '13.0'
      successor: cuda::ptx::get_sreg_lanemask_*
    - {names: cub::CTA_SYNC, part: CUB_INTRINSICS, gone-in: '13.0', successor: __syncthreads}
    - {names: cub::CTA_SYNC_AND, part: CUB_INTRINSICS, gone-in: '13.0', successor: __syncthreads_and}
    - {names: cub::CTA_SYNC_OR, part: CUB_INTRINSICS, gone-in: '13.0', successor: __syncthreads_or}
    - {names: cub::WARP_SYNC, part: CUB_INTRINSICS, gone-in: '13.0', successor: __syncwarp}
    - {names: cub::WARP_ANY, part: CUB_INTRINSICS, gone-in: '13.0', successor: __any_sync}
    - {names: cub::WARP_ALL, part: CUB_INTRINSICS, gone-in: '13.0', successor: __all_sync}
    - {names: cub::WARP_BALLOT, part: CUB_INTRINSICS, gone-in: '13.0', successor: __ballot_sync}
    - {names: cub::SHFL_IDX_SYNC, part: CUB_INTRINSICS, gone-in: '13.0', successor: __shfl_sync}
    - {names: cub::ThreadTrap, part: CUB_INTRINSICS, gone-in: '13.0', successor: cuda::std::terminate}
    - names: cub::BAR cub::BFI cub::FFMA_RZ cub::FMUL_RZ cub::IADD3 cub::PRMT cub::SHL_ADD cub::SHR_ADD
      part: CUB_INTRINSICS
      gone-in: '13.0'
    - {names: cub::If, part: CUB_TRAITS, gone-in: '12.9', successor: std::conditional}
    - {names: cub::Equals, part: CUB_TRAITS, gone-in: '12.9', successor: std::is_same}
    - {names: cub::IsPointer, part: CUB_TRAITS, gone-in: '12.9', successor: std::is_pointer}
    - {names: cub::IsVolatile, part: CUB_TRAITS, gone-in: '12.9', successor: std::is_volatile}
    - {names: cub::RemoveQualifiers, part: CUB_TRAITS, gone-in: '12.9', successor: std::remove_cv}
    - {names: cub::EnableIf, part: CUB_TRAITS, gone-in: '12.9', successor: std::enable_if}
    - {names: cub::FpLimits, part: CUB_UTILITIES, gone-in: '13.0', successor: cuda::std::numeric_limits}
    - {names: cub::Int2Type, part: CUB_UTILITIES, gone-in: '13.0', successor: cuda::std::integral_constant}
    - {names: cub::ArrayWrapper, part: CUB_UTILITIES, gone-in: '13.0', successor: cuda::std::array}
    - {names: cub::Swap, part: CUB_UTILITIES, gone-in: '13.0', successor: cuda::std::swap}
    - {names: cub::DivideAndRoundUp, part: CUB_UTILITIES, gone-in: '13.0', successor: cuda::ceil_div}
    - {names: cub::AliasTemporaries, part: CUB_UTILITIES, gone-in: '13.0'}
    - names: cub::GridBarrier cub::GridBarrierLifetime
      part: CUB_GRID_BARRIER
      gone-in: '13.0'
      successor: cooperative groups
    - {names: cub::Mutex, part: CUB_MUTEX, gone-in: '13.0', successor: std::mutex}
    - {names: CUB_MAX, part: CUB_MACROS, gone-in: '13.0', successor: cuda::std::max}
    - {names: CUB_MIN, part: CUB_MACROS, gone-in: '13.0', successor: cuda::std::min}
    - {names: CUB_QUOTIENT_CEILING, part: CUB_MACROS, gone-in: '13.0', successor: cuda::ceil_div}
    - {names: CUB_ROUND_UP_NEAREST, part: CUB_MACROS, gone-in: '13.0', successor: cuda::round_up}
    - {names: CUB_ROUND_DOWN_NEAREST, part: CUB_MACROS, gone-in: '13.0', successor: cuda::round_down}
    - {names: CUB_QUOTIENT_FLOOR, part: CUB_MACROS, gone-in: '13.0'}
    - names: CUB_ALIGN CUB_STATIC_ASSERT CUB_DEPRECATED CUB_DEPRECATED_BECAUSE CUB_IF_CONSTEXPR CUB_ELSE_IF_CONSTEXPR
      part: CUB_MACROS
      gone-in: '12.9'
      successor: standard C++
    - {names: CUB_CAT CUB_CAT_ CUB_PREVENT_MACRO_SUBSTITUTION, part: CUB_MACROS, gone-in: '12.9'}
    - names: THRUST_ALIGNOF THRUST_TRAILING_RETURN THRUST_DEPRECATED THRUST_IF_CONSTEXPR
      part: THRUST_MACROS
      gone-in: '12.9'
      successor: standard C++
    - {names: __thrust_forceinline__ __thrust_exec_check_disable__, part: THRUST_MACROS, gone-in: '12.9'}
    - names: THRUST_NODISCARD THRUST_INLINE_CONSTANT THRUST_INLINE_INTEGRAL_MEMBER_CONSTANT
      part: THRUST_MACROS
      gone-in: '13.0'
      successor: standard C++
    - {names: thrust::identity, part: THRUST_FUNCTORS, gone-in: '13.0', successor: cuda::std::identity}
    - names: thrust::not1 thrust::not2 thrust::unary_negate thrust::binary_negate
      part: THRUST_FUNCTORS
      gone-in: '13.0'
      successor: thrust::not_fn
    - names: >
        thrust::optional thrust::make_optional thrust::nullopt thrust::nullopt_t thrust::in_place thrust::in_place_t
        thrust::monostate
      part: THRUST_OPTIONAL
      gone-in: '13.0'
      successor: the same name in cuda::std
    - names: thrust::numeric_limits thrust::remove_cvref thrust::remove_cvref_t thrust::void_t
      part: THRUST_TRAITS
      gone-in: '13.0'
      successor: the same name in cuda::std
    - {names: thrust::voider, part: THRUST_TRAITS, gone-in: '13.0', successor: cuda::std::void_t}
    - names: thrust::conjunction_value thrust::disjunction_value thrust::negation_value
      part: THRUST_TRAITS
      gone-in: '13.0'
      successor: cuda::std::bool_constant
    - names: thrust::conjunction_value_v thrust::disjunction_value_v thrust::negation_value_v
      part: THRUST_TRAITS
      gone-in: '13.0'
      successor: a plain expression
    - names: thrust::unary_function thrust::binary_function
      part: THRUST_FUNCTION_BASES
      gone-in: '13.0'
      successor: a function object with no base class
      assumes: a transform_iterator is meant to give the result type that the base names, as it did in CUDA 12.1
    - names: thrust::null_type
      part: THRUST_NULL_TYPE
      gone-in: '13.0'
      successor: a tuple without it
      assumes: no code counts on a tuple ignoring its null_type elements
      checked: 'yes'

# The headers in shims/cccl/stand_ins.
- table: shimmed-cccl-headers
  rows:
    - {names: cub/iterator/constant_input_iterator.cuh, gone-in: '13.0', successor: thrust/iterator/constant_iterator.h}
    - {names: cub/iterator/counting_input_iterator.cuh, gone-in: '13.0', successor: thrust/iterator/counting_iterator.h}
    - {names: cub/iterator/discard_output_iterator.cuh, gone-in: '13.0', successor: thrust/iterator/discard_iterator.h}
    - names: cub/iterator/transform_input_iterator.cuh
      gone-in: '13.0'
      successor: thrust/iterator/transform_iterator.h
    - {names: cub/grid/grid_barrier.cuh, gone-in: '13.0', successor: cooperative_groups.h}
    - {names: cub/host/mutex.cuh, gone-in: '13.0', successor: mutex}
    - {names: thrust/detail/minmax.h, gone-in: '13.0', successor: thrust/extrema.h}
    - {names: thrust/detail/swap.h, gone-in: '12.9', successor: thrust/swap.h}
    - {names: thrust/optional.h, gone-in: '13.0', successor: cuda/std/optional}
    - {names: thrust/limits.h, gone-in: '13.0', successor: cuda/std/limits}
    - names: thrust/type_traits/void_t.h thrust/type_traits/remove_cvref.h
      gone-in: '13.0'
      successor: cuda/std/type_traits
    - names: cub/iterator/tex_ref_input_iterator.cuh
      gone-in: '12.9'
      successor: cub/iterator/tex_obj_input_iterator.cuh
    - {names: cub/util_deprecated.cuh, gone-in: '12.9'}
    - names: thrust/system/cuda/experimental/pinned_allocator.h thrust/experimental/cuda/pinned_allocator.h
      gone-in: '12.0'
      successor: thrust/system/cuda/memory_resource.h
