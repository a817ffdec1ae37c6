#pragma once

#include "rules/conditions.h"

namespace nvmend {

// Conditions that match a pattern against the output or the source. Each gives the pattern's captures.

Answers other_message_matches(const Question& question);
Answers message_matches(const Question& question);
Answers message_or_source_matches(const Question& question);
/// Once for each match in the line.
Answers source_line_matches(const Question& question);
Answers source_matches(const Question& question);

}  // namespace nvmend
