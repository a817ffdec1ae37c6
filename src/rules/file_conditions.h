#pragma once

#include "rules/conditions.h"

namespace nvmend {

// Conditions that look at the files of the toolkit, or at those that the command names.

Bindings toolkit_has(const ConditionInput& input);
Bindings toolkit_library(const ConditionInput& input);
/// The argument is a symbol, and a shell pattern for the libraries that may have it. Gives `{exporter}`.
Bindings toolkit_exports(const ConditionInput& input);
Bindings linked_file_holds(const ConditionInput& input);
/// Gives `{object}`: one of the link that has this symbol, and device code that is not relocatable.
Bindings whole_program_object_holds(const ConditionInput& input);
/// Whether a source is such as a script writes to test the compiler.
Bindings may_be_test(const ConditionInput& input);
Bindings missing(const ConditionInput& input);

}  // namespace nvmend
