#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "cli/commands.h"
#include "explain/diagnosis.h"
#include "explain/diagnosis_report.h"
#include "explain/log_file.h"
#include "os/descriptor.h"
#include "remedy/apply.h"
#include "report/rule_pages.h"
#include "toolchain/live_facts.h"

namespace nvmend {
namespace {

constexpr int nothing_found = 1;

}  // namespace

int explain_log_or_rule(const Settings& settings, const std::string& name, bool as_json) {
  const RuleSet rules = load_rule_set(settings);
  report_problems(settings.problems);
  report_problems(rules.problems);
  // As a note prints it.
  const bool is_bracketed = name.starts_with('[') && name.ends_with(']');
  const std::string id = is_bracketed ? name.substr(1, name.size() - 2) : name;
  const Words ids = current_ids_of(id);
  std::string stories;
  for (const Rule& rule : rules.rules) {
    if ((rule.id == id || has(ids, rule.id)) && (!file_exists(name) || is_folder(name))) {
      stories += concat(stories.empty() ? "" : "\n", format_rule_story(rule, rules));
    }
  }
  if (!stories.empty()) {
    return write_all(STDOUT_FILENO, stories) ? 0 : misuse;
  }

  const std::string shown = name == "-" ? "the standard input" : name;
  const Descriptor file(name == "-" ? dup(STDIN_FILENO) : open(name.c_str(), O_RDONLY | O_CLOEXEC));
  LogReader reader(rules);
  const auto take = [&](std::string_view text) { reader.feed(text); };
  const LogContent content = file ? read_log_file(file.number(), take) : LogContent::unreadable;
  if (content == LogContent::unreadable) {
    return report_problems({concat("cannot read ", shown, ": ", std::strerror(errno),
                                   "; expected a build log, -, or an id that `nvmend rules` lists")});
  }
  if (content == LogContent::archive) {
    return report_problems({concat(shown, " is a binary archive; unpack the log first, as only gzip is read")});
  }
  if (content == LogContent::binary) {
    return report_problems({concat(shown, " is a binary file; expected the text of a build log")});
  }
  Survey survey(settings);
  LiveFacts facts(survey);
  const auto [notes, first_error] = reader.diagnose(facts);
  if (notes.empty()) {
    print_line(content == LogContent::empty
                   ? concat(shown, " is empty; save both streams, as in: make > build.log 2>&1")
                   : concat("found no cause that has to do with CUDA in ", shown));
  }
  std::string text = format_diagnosis(notes);
  if (first_error) {
    text += notes.empty() ? format_first_error(*first_error) : format_earlier_error(*first_error);
  }
  write_all(STDOUT_FILENO, as_json ? format_diagnosis_as_json(notes, first_error) : text);
  return notes.empty() ? nothing_found : 0;
}

}  // namespace nvmend
