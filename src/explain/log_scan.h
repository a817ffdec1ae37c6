#pragma once

#include <map>
#include <vector>

#include "command/log_lines.h"
#include "explain/first_error.h"
#include "explain/passed_lines.h"
#include "rules/match.h"

namespace nvmend {

struct LogPattern {
  Pattern pattern;
  const Rule* brings_up = nullptr;  ///< None for the pattern of a fact or a condition.
};

/// What each line of a log is held against: the patterns of the facts, those of the rules, those of
/// `PassedLines`, and the first error's.
std::vector<LogPattern> patterns_for_logs(const RuleSet& rules);

/// Reads a log once, in bounded memory, and keeps the lines that a rule could care about.
class LogScan {
 public:
  explicit LogScan(const RuleSet& rules);
  LogScan(const LogScan&) = delete;
  LogScan& operator=(const LogScan&) = delete;

  void feed(std::string_view bytes) { lines_.feed(bytes); }
  /// For the output of a build that has just failed, whatever its last lines say. Nobody has asked about it, so the
  /// rules for whole classes of errors stay silent.
  void mark_failed_run();
  /// The causes, the root first. What the log tells of its machine outranks `assumed`.
  std::vector<Finding> findings(Facts& facts, const Slots& assumed);
  /// After `findings`. Nothing if the log ends in success.
  std::optional<FirstError> first_error() const;
  /// The same, if it is a compiler's error at a line of a source.
  std::optional<FirstError> first_error_in_source() const;

 private:
  struct FactPattern {
    std::string slot;
    Pattern pattern;
    std::string value;
    std::string found;
  };

  void take(const LogLine& line);
  void learn(FactPattern& fact, const LogLine& line);
  void follow_passed_lines(const LogLine& line);
  bool did_not_stop_build(const Rule& rule, const Diagnostic& line, int source_error_line) const;

  const RuleSet& rules_;
  std::vector<FactPattern> fact_patterns_;
  std::vector<LogPattern> log_patterns_;
  PatternSet patterns_;  ///< The same, compiled into one.
  std::map<int, int> hits_;
  Pattern quoted_source_;
  Pattern ignored_;
  Pattern weak_;
  Pattern in_source_;
  std::vector<Diagnostic> diagnostics_;
  size_t long_lines_ = 0;
  int last_success_ = 0;
  int last_failure_ = 0;
  bool is_of_run_ = false;
  FirstErrorFinder first_error_;
  PassedLines passed_;
  LogLines lines_;
};

}  // namespace nvmend
