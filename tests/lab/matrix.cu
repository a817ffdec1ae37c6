// The source of run-matrix. It uses the standard library as programs do, in C++14, and checks its results on the host.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

__global__ void roots(float* values) { values[threadIdx.x] = std::sqrt(values[threadIdx.x]); }

int main() {
  std::vector<std::string> words{"pear", "fig", "pear"};
  std::sort(words.begin(), words.end());
  std::map<std::string, int> counts;
  std::unordered_map<int, std::shared_ptr<std::string>> by_count;
  const std::function<void(const std::string&)> count = [&](const std::string& word) {
    by_count[++counts[word]] = std::make_shared<std::string>(word);
  };
  std::for_each(words.begin(), words.end(), count);
  const std::chrono::milliseconds time = std::chrono::seconds(counts.size());
  std::cout << words[0] << ' ' << *by_count.at(2) << ' ' << time.count() << ' ' << std::abs(-1.5) << '\n';
}
