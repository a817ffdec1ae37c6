// Shows whether nvcc can use a host compiler. The headers are those that its front end most often trips over.
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#if __cplusplus >= 201103L
#include <chrono>
#include <unordered_map>
#endif

__global__ void mark(int* cell) { *cell = 1; }

std::size_t count_words() {
  std::map<std::string, std::vector<int>> words;
  words["nvcc"].push_back(1);
  return words.size();
}
