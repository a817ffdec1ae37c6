// Conditions on where a missing name or header is to be had, and on whether the source means the library's name.
#pragma once

#include "rules/conditions.h"

namespace nvmend {

/// `config/declared-names.txt` has the name, and the project uses it as the library's. Gives `{header}`.
Bindings header_declares(const ConditionInput& input);
/// The same list has the name, and no variable is likely to be called so. Gives `{header}`, and `{in_toolkit}` if it is
/// the toolkit's. It needs no source, so it works on a log.
Bindings declared_in(const ConditionInput& input);
/// An error of the attempt is about a variable that has the name of a library's function, such as `link`. With one
/// more header, that mistake might compile.
Bindings function_as_variable(const ConditionInput& input);
/// In each message that matches, `{variable}` is a const variable or parameter that the message's file declares.
Bindings all_are_const(const ConditionInput& input);
Bindings error_in_c(const ConditionInput& input);
/// The project or the machine has that header of the CUDA samples. Gives `{folder}`.
Bindings samples_have(const ConditionInput& input);

}  // namespace nvmend
