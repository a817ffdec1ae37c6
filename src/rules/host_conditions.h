#pragma once

#include "rules/conditions.h"

namespace nvmend {

// Conditions on the host compiler.

Answers host_missing(const Question& question);
Answers host_below(const Question& question);
/// Tells a broken pairing from a mistake of the user's that shows inside a standard header. The argument is
/// `here`, in the header that the error is in, or `anywhere`.
Answers host_fails_test(const Question& question);

}  // namespace nvmend
