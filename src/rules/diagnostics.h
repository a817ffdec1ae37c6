#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nvmend {

/// One message in a compiler's output.
struct Diagnostic {
  std::string text;    ///< Its first line.
  std::string detail;  ///< The lines that belong to it, such as the operand types.
  std::string file;    ///< Empty unless it names a place in a source.
  int line = 0;

  /// What stays the same if the error is still there after a remedy.
  std::string identity() const;
};

/// Leaves out warnings about sources and the commands that `-v` prints. Colours and curly quotes are undone.
std::vector<Diagnostic> read_diagnostics(std::string_view output);

}  // namespace nvmend
