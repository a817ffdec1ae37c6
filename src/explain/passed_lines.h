// The lines of a log that look like errors, and did not stop its build. `LogScan` keeps them from being named as
// causes.
#pragma once

#include <vector>

#include "command/diagnostics.h"
#include "command/log_lines.h"
#include "rules/rule.h"

namespace nvmend {

/// Follows a log line by line, and learns which lines are warnings, and which errors nvmend says that it has mended.
class PassedLines {
 public:
  explicit PassedLines(const RuleSet& rules);

  /// Matches each line that `take` must see.
  static Pattern lines_of_interest();
  /// True if the line says that earlier errors were mended, or were only those of a test.
  bool take(const LogLine& line);
  bool is_warning(const Diagnostic& line) const;
  bool is_mended(std::string_view text, int line) const;
  /// Whether a configure step ended well between that line and the later error.
  bool was_test_of_configure(int line, int error_line) const;

 private:
  /// From `first` up to the line before `end`.
  struct Span {
    int first;
    int end;
    bool holds(int line) const { return line >= first && line < end; }
  };
  struct Mend {
    const Rule* rule;
    std::string note;
    int line;
  };

  bool take_script_warning(const LogLine& line);
  void take_note(const LogLine& line, const std::string& id);
  static bool answers(const Mend& mend, std::string_view error);

  const RuleSet& rules_;
  Pattern warning_;
  Pattern warning_start_;
  Pattern step_end_;
  Pattern configure_end_;
  Pattern link_end_;
  Pattern script_warning_;
  Pattern note_;
  Pattern got_past_;
  Pattern restart_;
  std::vector<Span> warnings_;
  std::vector<Span> mended_;
  std::vector<Mend> mends_;
  int step_start_ = 0;
  int last_restart_ = 0;
  int last_configure_end_ = 0;
  int last_link_end_ = 0;
  int last_script_warning_ = 0;
};

}  // namespace nvmend
