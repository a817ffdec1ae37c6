#include <chrono>

using Time = std::chrono::time_point<std::chrono::steady_clock>;

Time start_timer() { return std::chrono::high_resolution_clock::now(); }
