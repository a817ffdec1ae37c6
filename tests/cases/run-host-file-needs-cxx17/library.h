#if __cplusplus < 201703L
#error C++17 or later is required by this library
#endif

inline constexpr int success = 0;
