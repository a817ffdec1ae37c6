// Finds what older toolkits accepted and newer ones still compile, but refuse when the program runs, such as a device
// variable that is named by a string. config/checks.yaml lists these.
#pragma once

#include "command/diagnostics.h"
#include "os/yaml.h"
#include "verify/inspection.h"

namespace nvmend {

/// It reads each file once, and nothing until it is asked.
class SilentFaultScan {
 public:
  /// Whether the project's text, as this compile may read it, has one.
  bool suspects(const Command& command, Facts& facts) { return !in_project(command, facts).empty(); }

  /// A message for each that the preprocessor leaves in, in nvmend's own words, for rules to match.
  std::vector<Diagnostic> messages_for(const Inspection& inspection);

 private:
  struct Fault {
    std::string file;
    int line = 0;
    std::string text;  ///< The part that its pattern marks.
    std::string says;
  };

  std::vector<Fault> in_text(const std::string& file, const std::string& text);
  std::vector<Fault> in_project(const Command& command, Facts& facts);

  std::vector<Yaml> kinds_;
  std::map<std::string, std::vector<Fault>> by_file_;
};

}  // namespace nvmend
