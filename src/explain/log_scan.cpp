#include "explain/log_scan.h"

#include <limits>

#include "command/tool.h"
#include "rules/slots.h"
#include "rules/text_conditions.h"

namespace nvmend {
namespace {

// A pattern such as that of an undefined name may match all through a log.
constexpr int most_hits_per_pattern = 2000;
constexpr int most_detail_lines = 24;
constexpr size_t most_kept_bytes = 2048;
// For the lines whose message may come later than that, such as after a template's name.
constexpr size_t most_long_lines = 256;

Pattern any_of(std::string_view key) { return Pattern(join(log_knowledge().require(key).texts(), "|")); }

int first_line(const Finding& finding) { return finding.matches.front().evidence.log_line; }

}  // namespace

std::vector<LogPattern> patterns_for_logs(const RuleSet& rules) {
  std::vector<LogPattern> patterns;
  const Yaml knowledge = log_knowledge();
  for (const Yaml& fact : knowledge.require("facts").items()) {
    patterns.push_back({Pattern(fact.require("match").text())});
  }
  for (const Rule& rule : rules.log_rules) {
    for (const Pattern& pattern : rule.patterns) {
      patterns.push_back({pattern, &rule});
    }
    for (const Condition& condition : rule.conditions) {
      if (condition.argument.key == "also-says" && condition.pattern) {
        patterns.push_back({*condition.pattern});
      }
    }
  }
  patterns.push_back({PassedLines::lines_of_interest()});
  patterns.push_back({FirstErrorFinder::lines_of_interest()});
  return patterns;
}

LogScan::LogScan(const RuleSet& rules)
    : rules_(rules),
      log_patterns_(patterns_for_logs(rules)),
      quoted_source_(any_of("quoted-source")),
      ignored_(any_of("ignored")),
      weak_(any_of("weak")),
      in_source_(any_of("in-source")),
      passed_(rules),
      lines_([this](const LogLine& line) { take(line); }) {
  const Yaml knowledge = log_knowledge();
  for (const Yaml& fact : knowledge.require("facts").items()) {
    fact_patterns_.push_back(
        {fact.require("slot").text(), Pattern(fact.require("match").text()), fact.require("value").text(), ""});
  }
  for (const LogPattern& entry : log_patterns_) {
    patterns_.add(entry.pattern);
  }
  patterns_.compile();
}

void LogScan::mark_failed_run() {
  last_failure_ = std::numeric_limits<int>::max();
  is_of_run_ = true;
}

void LogScan::learn(FactPattern& fact, const LogLine& line) {
  if (fact.slot == "success") {
    last_success_ = line.number;
  } else if (fact.slot == "failure") {
    last_failure_ = weak_.find(line.text) ? last_failure_ : std::max(last_failure_, line.number);
  } else if (fact.found.empty()) {
    Slots captures = fact.pattern.find(line.text).value_or(Slots{});
    fact.found = fill(fact.value, [&](const std::string& name) { return captures[name]; }).value_or("");
  }
}

void LogScan::follow_passed_lines(const LogLine& line) {
  const bool tells_of_mend = passed_.take(line);
  const std::optional<FirstError>& first = first_error_.found();
  if (tells_of_mend && first && passed_.is_mended(first->text, first->log_line)) {
    first_error_.forget();
  }
}

void LogScan::take(const LogLine& line) {
  bool is_wanted = false;
  bool brings_up_rule = false;
  bool is_for_first_error = first_error_.wants_next_line();
  const bool is_source = quoted_source_.length_at_start(line.text) > 0;
  for (const int index : is_source ? std::vector<int>{} : patterns_.matches(line.text)) {
    if (static_cast<size_t>(index) + 1 == log_patterns_.size()) {
      is_for_first_error = true;
    } else if (static_cast<size_t>(index) + 2 == log_patterns_.size()) {
      follow_passed_lines(line);
    } else if (static_cast<size_t>(index) >= fact_patterns_.size()) {
      is_wanted |= ++hits_[index] <= most_hits_per_pattern;
      brings_up_rule |= log_patterns_[index].brings_up != nullptr;
    } else if (!line.is_rejoined) {
      learn(fact_patterns_[index], line);
    }
  }
  if (is_for_first_error) {
    first_error_.take(line);
  }
  const std::string_view kept = line.text.substr(0, most_kept_bytes);
  // What follows a message belongs to it, up to the next message that has a place in a source.
  for (auto open = diagnostics_.rbegin();
       open != diagnostics_.rend() && !line.is_rejoined && line.number - open->log_line <= most_detail_lines; ++open) {
    open->is_complete |=
        contains(kept, "): error") || contains(kept, ": error: ") || open->detail.size() > most_kept_bytes;
    open->detail += open->is_complete ? "" : concat(kept, "\n");
  }
  if (is_wanted && !ignored_.find(kept)) {
    const bool stays_whole = brings_up_rule && line.text != kept && ++long_lines_ <= most_long_lines;
    diagnostics_.push_back({.text = std::string(stays_whole ? line.text : kept), .log_line = line.number});
  }
}

bool LogScan::did_not_stop_build(const Rule& rule, const Diagnostic& line, int source_error_line) const {
  if (last_failure_ != 0 && passed_.is_warning(line) && !in_source_.find(line.text)) {
    return true;
  }
  if (line.log_line >= source_error_line) {
    return false;
  }
  // The build went on to compile. An envelope comes after the error that it wraps.
  return rule.is_envelope || passed_.was_test_of_configure(line.log_line, source_error_line);
}

std::vector<Finding> LogScan::findings(Facts& facts, const Slots& assumed) {
  lines_.finish();
  Slots known;
  for (const FactPattern& fact : fact_patterns_) {
    if (!fact.found.empty()) {
      known.emplace(fact.slot, fact.found);
    }
  }
  known.insert(assumed.begin(), assumed.end());
  if (!is_of_run_) {
    const std::optional<FirstError>& first = first_error_.found();
    known.emplace(first_error_slot, first && first_error_.is_telling() ? std::to_string(first->log_line) : "");
  }
  std::erase_if(diagnostics_, [&](const Diagnostic& line) { return last_failure_ != 0 && weak_.find(line.text); });
  std::erase_if(diagnostics_, [&](const Diagnostic& line) { return passed_.is_mended(line.text, line.log_line); });
  std::ranges::stable_sort(diagnostics_, {}, &Diagnostic::log_line);
  std::set<const Rule*> brought_up;
  for (const auto& hit : hits_) {
    brought_up.insert(log_patterns_[hit.first].brings_up);
  }
  const Command no_command{.tool = &log_tool()};
  std::vector<Finding> found = match_rules({no_command, diagnostics_, rules_, facts, known, &brought_up});
  const int source_error_line = first_error_in_source().value_or(FirstError{}).log_line;
  for (Finding& finding : found) {
    std::erase_if(finding.matches, [&](const Match& match) {
      return did_not_stop_build(*finding.rule, match.evidence, source_error_line);
    });
  }
  found = distinct_causes(std::move(found));
  // Builds try things and go on. If the log ends in success, what failed before did not matter.
  const auto is_before_success = [&](const Finding& finding) {
    return finding.matches.back().evidence.log_line < last_success_;
  };
  if (last_success_ > last_failure_) {
    std::erase_if(found, is_before_success);
  }
  std::ranges::stable_sort(found, {}, first_line);
  return found;
}

std::optional<FirstError> LogScan::first_error() const {
  const std::optional<FirstError>& error = first_error_.found();
  return error && last_success_ > std::max(last_failure_, error->log_line) ? std::nullopt : error;
}

std::optional<FirstError> LogScan::first_error_in_source() const {
  const std::optional<FirstError> error = first_error();
  return error && first_error_.is_telling() && in_source_.find(error->text) ? error : std::nullopt;
}

}  // namespace nvmend
