#pragma once

#include "rules/conditions.h"

namespace nvmend {

// Conditions that match a pattern against the output or the source. Each gives the pattern's captures.

Bindings other_message_matches(const ConditionInput& input);
Bindings message_matches(const ConditionInput& input);
Bindings message_or_notes_match(const ConditionInput& input);
Bindings message_or_source_matches(const ConditionInput& input);
Bindings every_error_matches(const ConditionInput& input);
/// Once for each match in the line.
Bindings source_line_matches(const ConditionInput& input);
Bindings source_matches(const ConditionInput& input);
/// In any source of the command, or a header of the project that it may include. Also gives `{file}`.
Bindings project_text_matches(const ConditionInput& input);

/// The slot in which a log's reader gives the line of its first error. It is empty if no line stands out as that.
constexpr std::string_view first_error_slot = "first_error_line";
Bindings is_first_error(const ConditionInput& input);

}  // namespace nvmend
