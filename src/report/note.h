#pragma once

#include <string>
#include <vector>

#include "rules/match.h"

namespace nvmend {

/// What nvmend has to say about one finding.
struct Note {
  enum class Kind {
    mended,
    passed,  ///< The remedy got the build past this error, to another.
    explained,
    warning,
  };

  Kind kind = Kind::explained;
  std::string rule;
  std::string subject;
  std::string cause;
  std::string changed;
  std::string assumed;
  std::string cure;
  Words remarks;
  /// What makes the mend permanent, where flags can.
  Words added_flags;
  Words removed_flags;
  // For a cause in a log.
  int line = 0;
  std::string evidence;
  bool mended_by_run = false;
};

/// The cause and the cure of a finding that was not mended.
Note explain(const Finding& finding, Note::Kind kind, const Command& command, Facts& facts);
/// The sources of a command, or what else it is about.
std::string subject_of(const Command& command);

std::string format_notes(const std::vector<Note>& notes);
/// Without control characters: text may quote a source file, which must not drive the terminal.
std::string printable(std::string_view text);
/// One `nvmend:` line.
std::string format_line(std::string_view text);
void print_line(std::string_view text);

}  // namespace nvmend
