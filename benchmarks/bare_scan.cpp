// bare-scan LOG: the least that reading a log can cost, which is one pass of an RE2::Set with the same patterns.

#include <cstdio>
#include <fstream>

#include "explain/log_scan.h"
#include "remedy/apply.h"

int main(int count, char** words) {
  const nvmend::RuleSet rules = nvmend::load_rule_set({});
  nvmend::PatternSet patterns;
  for (const nvmend::LogPattern& entry : nvmend::patterns_for_logs(rules)) {
    patterns.add(entry.pattern);
  }
  patterns.compile();
  std::ifstream log(words[count - 1]);
  size_t matches = 0;
  for (std::string line; std::getline(log, line);) {
    matches += patterns.matches(line).size();
  }
  std::printf("%zu matches\n", matches);
  return matches > 0 ? 0 : 1;
}
