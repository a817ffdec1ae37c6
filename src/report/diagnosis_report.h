#pragma once

#include <string>
#include <vector>

#include "report/note.h"

namespace nvmend {

/// What `nvmend explain` prints for a log.
std::string format_diagnosis(const std::vector<Note>& notes);
std::string format_diagnosis_as_json(const std::vector<Note>& notes);

}  // namespace nvmend
