// CUB's macros.
#pragma once

#ifndef CUB_MAX
#define CUB_MAX(first, second) ((second) > (first) ? (second) : (first))
#endif

#ifndef CUB_MIN
#define CUB_MIN(first, second) ((second) < (first) ? (second) : (first))
#endif

#ifndef CUB_QUOTIENT_FLOOR
#define CUB_QUOTIENT_FLOOR(value, step) ((value) / (step))
#endif

#ifndef CUB_QUOTIENT_CEILING
#define CUB_QUOTIENT_CEILING(value, step) (((value) + (step)-1) / (step))
#endif

// The last `step` has no brackets, as it had none then: a sum in its place gives the same result as before.
#ifndef CUB_ROUND_UP_NEAREST
#define CUB_ROUND_UP_NEAREST(value, step) (CUB_QUOTIENT_CEILING(value, step) * step)
#endif

#ifndef CUB_ROUND_DOWN_NEAREST
#define CUB_ROUND_DOWN_NEAREST(value, step) (CUB_QUOTIENT_FLOOR(value, step) * step)
#endif

#ifndef CUB_ALIGN
#define CUB_ALIGN(bytes) __attribute__((aligned(bytes)))
#endif

#ifndef CUB_STATIC_ASSERT
#define CUB_STATIC_ASSERT(condition, message) static_assert(condition, #message)
#endif

#ifndef CUB_PREVENT_MACRO_SUBSTITUTION
#define CUB_PREVENT_MACRO_SUBSTITUTION
#endif

#ifndef CUB_CAT_
#define CUB_CAT_(left, right) left##right
#endif

#ifndef CUB_CAT
#define CUB_CAT(left, right) CUB_CAT_(left, right)
#endif

#ifndef CUB_DEPRECATED
#define CUB_DEPRECATED __attribute__((deprecated))
#endif

#ifndef CUB_DEPRECATED_BECAUSE
#define CUB_DEPRECATED_BECAUSE(reason) __attribute__((deprecated(reason)))
#endif

#ifndef CUB_IF_CONSTEXPR
#if __cplusplus >= 201703L
#define CUB_IF_CONSTEXPR if constexpr
#else
#define CUB_IF_CONSTEXPR if
#endif
#define CUB_ELSE_IF_CONSTEXPR else CUB_IF_CONSTEXPR
#endif
