#pragma once

#include "rules/conditions.h"

namespace nvmend {

// Conditions that look at the files of the toolkit, or at those that the command names.

Answers toolkit_has(const Question& question);
Answers toolkit_library(const Question& question);
/// The argument is a symbol, and a shell pattern for the libraries that may have it. Gives `{exporter}`.
Answers toolkit_exports(const Question& question);
Answers linked_file_holds(const Question& question);
/// Gives `{object}`: one of the link that has this symbol, and device code that is not relocatable.
Answers whole_program_object_holds(const Question& question);
Answers missing(const Question& question);

}  // namespace nvmend
