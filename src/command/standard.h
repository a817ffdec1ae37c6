#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "command/command.h"

namespace nvmend {

// A C++ standard is its year, such as 2017, so that standards compare.

/// Reads `c++17`, `gnu++1z`, `17` and the like.
std::optional<int> parse_standard(std::string_view spelling);
/// Such as `c++17`.
std::string standard_name(int year);
/// What the last `-Xcompiler -std=` asks for. It beats nvcc's own `-std`.
std::optional<int> standard_for_host(const Command& command);
/// The standard that the command asks for, if any.
std::optional<int> requested_standard(const Command& command);

}  // namespace nvmend
