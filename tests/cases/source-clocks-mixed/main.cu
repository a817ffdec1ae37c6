#include <chrono>

using namespace std::chrono;
steady_clock::time_point start_timer();

int main() {
  const steady_clock::time_point start = start_timer();
  const auto passed = high_resolution_clock::now() - start;
  return passed >= seconds(0) && passed < hours(1) ? 0 : 1;
}
