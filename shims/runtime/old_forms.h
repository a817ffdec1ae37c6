// Lets a function take its old parameters as well as its present ones. C++ gets an overload. C gets a function of
// another name, and a macro that chooses between the two.
#pragma once
#pragma GCC system_header

#include <stddef.h>

#define NVMEND_REPORT(place, value) \
  if ((place) != NULL)              \
  *(place) = (value)

// A batch's way to say that an error belongs to no single copy.
#define NVMEND_NO_INDEX ((size_t)-1)

#ifdef __cplusplus
#define NVMEND_DEFAULT(value) = value
#define NVMEND_OLD_FORM(result, name, parameters) static inline result name parameters
#else
#define NVMEND_DEFAULT(value)

// The toolkit's name is often a macro for a versioned one, and is about to be replaced by ours.
#define NVMEND_KEEP_AS(alias, name) \
  static __inline__ __typeof__(name)* alias(void) { return name; }
#define NVMEND_KEEP(name) NVMEND_KEEP_AS(nvmend_present_##name, name)
#define NVMEND_OLD_FORM(result, name, parameters) \
  NVMEND_KEEP_AS(nvmend_present_##name, name) static __inline__ result nvmend_old_##name parameters

#define NVMEND_SEVENTEENTH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, ...) q
#define NVMEND_COUNT(...) NVMEND_SEVENTEENTH(__VA_ARGS__, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)

#define NVMEND_SECOND(a, b, ...) b
#define NVMEND_SECOND_IS(type, ...) \
  __builtin_types_compatible_p(__typeof__((void)0, NVMEND_SECOND(__VA_ARGS__, 0, 0)), type)

#define NVMEND_BY_COUNT(old_count, name, ...) \
  __builtin_choose_expr(NVMEND_COUNT(__VA_ARGS__) == old_count, nvmend_old_##name, nvmend_present_##name())(__VA_ARGS__)
#define NVMEND_BY_THREE_OR_SIX(name, ...)                \
  __builtin_choose_expr(                                 \
      NVMEND_COUNT(__VA_ARGS__) == 3, nvmend_old_##name, \
      __builtin_choose_expr(NVMEND_COUNT(__VA_ARGS__) == 6, nvmend_six_##name, nvmend_present_##name()))(__VA_ARGS__)
#define NVMEND_BY_TYPE(present_type, name, ...)                                                                       \
  __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(__VA_ARGS__), present_type), nvmend_present_##name(), \
                        nvmend_old_##name)
#endif
