#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace nvmend::ptx {

struct Operand {
  /// `a`, `{a, b}`, `a|p` and `[a+4]`. A vector of one is a scalar, and an address always has an offset.
  enum class Shape { scalar, vector, pair, address };

  Shape shape = Shape::scalar;
  std::string text;
  Words parts;
};

struct Instruction {
  std::string guard;  ///< `p`, `!p` or nothing.
  std::string name;
  Words modifiers;  ///< Without their dots.
  std::vector<Operand> operands;
};

/// Nothing if the brackets do not pair up, or an operand is empty.
std::optional<std::vector<Operand>> parse_operands(std::string_view text);

std::optional<Instruction> parse_instruction(std::string_view statement);

}  // namespace nvmend::ptx
