#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/note.h"

namespace nvmend {

/// Where a build went wrong. What the log does not tell is empty.
struct FirstError {
  std::string text;
  int log_line = 0;
  std::string file;
  std::string step;  ///< The target that the build tool was making.
  std::string command;
};

/// What `nvmend explain` prints for a log.
std::string format_diagnosis(const std::vector<Note>& notes);
std::string format_first_error(const FirstError& error);
/// To follow a diagnosis whose causes all come after that error.
std::string format_earlier_error(const FirstError& error);
std::string format_diagnosis_as_json(const std::vector<Note>& notes, const std::optional<FirstError>& first_error);

}  // namespace nvmend
