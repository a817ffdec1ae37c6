#include "cli/commands.h"
#include "remedy/apply.h"

namespace nvmend {

int show_config(const Settings& settings) {
  std::vector<Words> rows;
  rows.reserve(settings.written.size());
  for (const Written& setting : settings.written) {
    rows.push_back({setting.key, setting.value, concat("(", setting.origin, ")")});
  }
  print_table(rows);
  Words problems = settings.problems;
  append(problems, load_rule_set(settings).problems);
  return report_problems(problems);
}

}  // namespace nvmend
