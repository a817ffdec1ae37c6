#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace nvmend::ptx {

/// The families of instructions that can be lowered: one for each file of `config/ptx/`.
Words family_names();

/// Replaces the instructions of `families` that the text's `.target` or `.version` lacks. All else stays byte for
/// byte, and on its line: so does a form with no faithful lowering, and the whole of a text that cannot be read.
std::string lower(std::string_view text, const Words& families);

}  // namespace nvmend::ptx
