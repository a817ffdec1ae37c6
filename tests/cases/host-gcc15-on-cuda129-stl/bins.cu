#include <chrono>
#include <cstdio>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

__global__ void idle() {}

int main() {
  const auto start = std::chrono::steady_clock::now();
  std::map<std::string, std::vector<int>> bins;
  const std::function<void(int)> add = [&](int n) { bins[n % 2 ? "odd" : "even"].push_back(n); };
  for (int n = 0; n < 5; ++n) add(n);
  const auto evens = std::make_shared<std::size_t>(bins["even"].size());
  std::cout << *evens << " gcc " << __GNUC__ << '\n';
  return std::chrono::steady_clock::now() < start;
}
