#include "ptx/instruction.h"

#include <algorithm>

#include "ptx/scanner.h"

namespace nvmend::ptx {
namespace {

/// Splits at the commas outside brackets.
std::optional<Words> split_list(std::string_view text) {
  Words items;
  size_t start = 0;
  size_t depth = 0;
  for (size_t at = 0; at <= text.size(); ++at) {
    const char letter = at < text.size() ? text[at] : ',';
    if (has(std::string_view("([{"), letter)) {
      ++depth;
    } else if (has(std::string_view(")]}"), letter) && depth-- == 0) {
      return std::nullopt;
    } else if (letter == ',' && depth == 0) {
      items.emplace_back(trim(text.substr(start, at - start)));
      start = at + 1;
    }
  }
  return depth == 0 && !has(items, "") ? std::optional(items) : std::nullopt;
}

Words halves(std::string_view text, size_t at) {
  return {std::string(trim(text.substr(0, at))), std::string(trim(text.substr(at + 1)))};
}

std::optional<Operand> parse_operand(const std::string& text) {
  using Shape = Operand::Shape;
  if (text.starts_with('{') && text.ends_with('}')) {
    const auto parts = split_list(std::string_view(text).substr(1, text.size() - 2));
    if (!parts) {
      return std::nullopt;
    }
    return Operand{parts->size() == 1 ? Shape::scalar : Shape::vector, text, *parts};
  }
  if (text.starts_with('[') && text.ends_with(']')) {
    const std::string inside(trim(std::string_view(text).substr(1, text.size() - 2)));
    const size_t plus = inside.find('+');
    return Operand{Shape::address, text, plus == std::string::npos ? Words{inside, "0"} : halves(inside, plus)};
  }
  // Between numbers, a bar is arithmetic.
  const size_t bar = text.find('|');
  if (bar != std::string::npos && is_name_letter(text.front()) && !leading_number(text)) {
    return Operand{Shape::pair, text, halves(text, bar)};
  }
  return Operand{Shape::scalar, text, {text}};
}

/// Takes a name or a modifier, such as `L2::128B`, off the front.
std::string take_word(std::string_view& text) {
  size_t length = 0;
  // A register may follow with no space: `neg.f32%f1`.
  while (length < text.size() && (is_name_letter(text[length]) || text[length] == ':') &&
         (length == 0 || text[length] != '%')) {
    ++length;
  }
  std::string word(text.substr(0, length));
  text = trim(text.substr(length));
  return word;
}

bool take_letter(std::string_view& text, char letter) {
  const bool found = text.starts_with(letter);
  text = trim(text.substr(found ? 1 : 0));
  return found;
}

}  // namespace

std::optional<std::vector<Operand>> parse_operands(std::string_view text) {
  const auto items = trim(text).empty() ? Words{} : split_list(text);
  if (!items) {
    return std::nullopt;
  }
  std::vector<Operand> operands;
  for (const std::string& item : *items) {
    auto operand = parse_operand(item);
    if (!operand) {
      return std::nullopt;
    }
    operands.push_back(std::move(*operand));
  }
  return operands;
}

std::optional<Instruction> parse_instruction(std::string_view statement) {
  const std::string plain = plain_text(statement);
  std::string_view text = trim(plain);
  Instruction instruction;
  if (take_letter(text, '@')) {
    instruction.guard = take_letter(text, '!') ? "!" : "";
    instruction.guard += take_word(text);
  }
  instruction.name = take_word(text);
  while (take_letter(text, '.')) {
    instruction.modifiers.push_back(take_word(text));
  }
  auto operands = parse_operands(text);
  if (!operands || contains(text, "\"")) {
    return std::nullopt;
  }
  instruction.operands = std::move(*operands);
  return instruction;
}

}  // namespace nvmend::ptx
