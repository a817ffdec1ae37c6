#pragma once

#include <string>
#include <vector>

#include "explain/log_scan.h"
#include "report/note.h"

namespace nvmend {

/// The notes on a log from any machine. Of this one, only the way to install packages is assumed.
std::vector<Note> diagnose_log(LogScan& scan, Facts& facts);

struct LogDiagnosis {
  std::vector<Note> notes;
  std::optional<FirstError> first_error;  ///< Where there are no notes, or a source has an error before them.
};

/// Reads a log as it stands, and a short one also as it may have been before a terminal wrapped it.
class LogReader {
 public:
  explicit LogReader(const RuleSet& rules) : rules_(rules), scan_(rules) {}

  void feed(std::string_view text);
  LogDiagnosis diagnose(Facts& facts);

 private:
  const RuleSet& rules_;
  LogScan scan_;
  std::string start_;
};

/// The notes on the output of a command that has just failed under `nvmend run`, less those that nvcc calls gave.
std::vector<Note> diagnose_run(std::string_view output, const RuleSet& rules, Facts& facts);

}  // namespace nvmend
