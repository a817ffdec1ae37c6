#pragma once

#include "rules/conditions.h"

namespace nvmend {

// Conditions on the C++ standard.

Answers standard_below(const Question& question);
/// An earlier `-std` asks for more than the one that wins. Gives `{standard}`.
Answers standard_overridden(const Question& question);
/// A `-std` that nvcc rejects is `misspelt` if the toolkit has that standard, else `too-new`. Gives `{flag}`.
Answers standard_fault(const Question& question);

}  // namespace nvmend
