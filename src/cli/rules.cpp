#include <unistd.h>

#include "cli/commands.h"
#include "os/descriptor.h"
#include "remedy/apply.h"
#include "report/rule_pages.h"

namespace nvmend {

int list_rules(const Settings& settings, bool as_markdown) {
  const RuleSet set = load_rule_set(settings);
  if (as_markdown) {
    write_all(STDOUT_FILENO, format_reference(set));
    return report_problems(set.problems);
  }
  std::vector<Words> rows;
  for (const Rule& rule : set.rules) {
    Words grades;
    for (const Remedy& remedy : rule.remedies) {
      add_once(grades, std::string(name_of(remedy.grade)));
    }
    const std::string action = has(settings.disabled_rules, rule.id) ? "disabled"
                               : grades.empty()                      ? "explains"
                                                                     : join(grades, ", ");
    const std::string origin = rule.place.starts_with("config/rules/") ? "" : concat(" (", rule.place, ")");
    rows.push_back({rule.id, action, (rule.cause.empty() ? "" : rule.cause.back()) + origin});
  }
  print_table(rows);
  Words problems = settings.problems;
  append(problems, set.problems);
  return report_problems(problems);
}

}  // namespace nvmend
