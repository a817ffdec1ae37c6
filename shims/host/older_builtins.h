// libstdc++ asks the host compiler which built-ins there are, but nvcc's front end, which is older, must then read
// them. Only those that every front end from CUDA 11.2 on has are left visible; the library has code for the rest.
#pragma GCC system_header

#undef __has_builtin
#define __has_builtin(name) NVMEND_HAS_##name
// Clang's other way to ask.
#undef __is_identifier

#define NVMEND_HAS___builtin_addressof 1
#define NVMEND_HAS___builtin_expect 1
#define NVMEND_HAS___builtin_is_constant_evaluated 1
#define NVMEND_HAS___builtin_launder 1
#define NVMEND_HAS___builtin_trap 1
#define NVMEND_HAS___builtin_unreachable 1
#define NVMEND_HAS___has_unique_object_representations 1
#define NVMEND_HAS___is_aggregate 1

#ifdef __clang__
#define NVMEND_HAS___make_integer_seq 1
#else
#define NVMEND_HAS___integer_pack 1
#endif

// Clang offers C++26's packs in structured bindings in every standard, and libstdc++ then wants more built-ins.
#if __cpp_structured_bindings > 201606L
#undef __cpp_structured_bindings
#define __cpp_structured_bindings 201606L
#endif

#if __CUDACC_VER_MAJOR__ >= 12
#define NVMEND_HAS___builtin_bit_cast 1
#define NVMEND_HAS___builtin_source_location 1
#endif
