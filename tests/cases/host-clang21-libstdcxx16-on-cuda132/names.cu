#include <functional>
#include <string>
#include <vector>

__global__ void idle() {}

std::size_t count(const std::function<std::vector<std::string>()>& names) { return names().size(); }
