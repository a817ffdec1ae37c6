#pragma once

#include <optional>

#include "ptx/form.h"
#include "ptx/instruction.h"
#include "ptx/registers.h"

namespace nvmend::ptx {

/// The values of the form's slots, if the instruction is of that form.
std::optional<Slots> match(const Form& form, const Instruction& instruction, const Registers& registers);

}  // namespace nvmend::ptx
