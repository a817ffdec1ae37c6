// The line of a log at which its build went wrong, for when no rule knows why.
#pragma once

#include <deque>
#include <optional>

#include "command/diagnostics.h"
#include "command/log_lines.h"
#include "explain/diagnosis_report.h"

namespace nvmend {

/// Follows a log line by line. A compiler's or a linker's error comes before a tool's word that something has failed.
class FirstErrorFinder {
 public:
  FirstErrorFinder();

  /// Matches each line that `take` must see, besides those that `wants_next_line` asks for.
  static Pattern lines_of_interest();
  bool wants_next_line() const { return wants_rest_; }
  void take(const LogLine& line);
  /// For an error that turns out not to have stopped the build.
  void forget();
  const std::optional<FirstError>& found() const { return first_; }
  /// Whether what was found is more than a line with a word such as "error" in it.
  bool is_telling() const { return best_kind_ + 1 < kinds_.size(); }

 private:
  void begin_with(const LogLine& line, size_t kind);
  void take_verdict(const Slots& verdict);
  std::string latest_command_with(std::string_view word) const;

  std::vector<Pattern> kinds_;
  std::vector<Pattern> verdicts_;
  std::vector<Pattern> places_;
  Pattern ignored_;
  Pattern wrapper_;
  Pattern command_;
  Pattern fresh_start_;
  std::deque<std::string> commands_;
  std::string announced_step_;  ///< ninja names a step, and its command, before its errors.
  std::string announced_command_;
  std::optional<FirstError> first_;
  size_t best_kind_ = 0;
  bool wants_rest_ = false;
  bool has_verdict_ = false;
};

std::optional<FirstError> find_first_error(std::string_view log);

/// Without the output of the commands whose failure make was told to ignore.
std::string without_ignored_failures(std::string_view log);

}  // namespace nvmend
