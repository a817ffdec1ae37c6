#pragma once

#include "rules/conditions.h"

namespace nvmend {

// Conditions that go through the command's arguments. Each gives `{flag}`, the argument as written.

/// Where an earlier condition has given `{flag}`, these two look at that argument alone.
Answers matching_flags(const Question& question);
Answers unknown_flags(const Question& question);
/// Options that other toolkits have and this one lacks. Gives `{option}`, the long name.
Answers options_beyond_toolkit(const Question& question);
/// Options with the wrong dashes, underscores or case. Gives `{meant}`.
Answers misspelt_options(const Question& question);
/// Include paths that lead nowhere, but would with the given folder put in after `include/` or taken out.
/// Gives `{meant}`.
Answers moved_includes(const Question& question);

}  // namespace nvmend
