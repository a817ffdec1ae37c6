#include "ptx/match.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace nvmend::ptx {
namespace {

/// ptxas takes modifiers in any order, save among the types, among the layouts and among the state spaces.
enum class Sequence { none, types, layouts, spaces };

Sequence sequence_of(std::string_view modifier) {
  if (modifier == "row" || modifier == "col") {
    return Sequence::layouts;
  }
  if (modifier == "global" || modifier.starts_with("shared")) {
    return Sequence::spaces;
  }
  constexpr std::array<std::string_view, 7> types = {"b", "s", "u", "f", "e", "bf", "tf"};
  const size_t digit = modifier.find_first_of("0123456789");
  return digit != std::string_view::npos && has(types, modifier.substr(0, digit)) ? Sequence::types : Sequence::none;
}

/// Gives `$before` and `$after`: the opcode on either side of one modifier.
void split_opcode(const Instruction& instruction, size_t at, Slots& slots) {
  std::string& before = slots["before"] = instruction.name;
  std::string& behind = slots["after"];
  for (size_t index = 0; index < instruction.modifiers.size(); ++index) {
    if (index != at) {
      (index < at ? before : behind) += "." + instruction.modifiers[index];
    }
  }
}

bool match_modifiers(const Form& form, const Instruction& instruction, Slots& slots) {
  const Words& modifiers = instruction.modifiers;
  std::vector<bool> taken(modifiers.size());
  std::array<size_t, 4> starts = {};
  size_t at = 0;
  for (const Choice& choice : form.modifiers) {
    const Sequence sequence = sequence_of(choice.spellings.front());
    size_t& start = starts.at(static_cast<size_t>(sequence));
    for (at = start; at < modifiers.size() && (taken[at] || !has(choice.spellings, modifiers[at]));) {
      ++at;
    }
    if (at < modifiers.size()) {
      taken[at] = true;
      start = sequence == Sequence::none ? 0 : at;
      slots[choice.slot] = "." + modifiers[at];
    } else if (!choice.optional) {
      return false;
    }
  }
  if (form.takes_other_modifiers) {
    split_opcode(instruction, at, slots);
  }
  return form.takes_other_modifiers || !has(taken, false);
}

/// `0x10U` gives `16`; what is not an integer stays.
std::string in_decimal(const std::string& text) {
  char* end = nullptr;
  const auto value = std::strtoull(text.c_str(), &end, 0);
  const std::string_view rest = end;
  return leading_number(text) && (rest.empty() || rest == "U") ? std::to_string(value) : text;
}

/// The pattern is a literal, `$slot`, or `$slot:a/b`, where each choice is a kind of operand or a literal.
bool match_part(std::string_view pattern, const std::string& part, const Registers& registers, Slots& slots) {
  if (!pattern.starts_with('$')) {
    return pattern == part;
  }
  std::string& value = slots[std::string(pattern.substr(1, pattern.find(':') - 1))] = part;
  const Words choices = split(after(pattern, ":"), "/");
  if (choices.empty() || has(choices, registers.kind_of(part))) {
    return !part.empty();
  }
  value = in_decimal(part);
  return leading_number(value) && has(choices, value);
}

bool match_operand(const Operand& pattern, const Operand& operand, const Registers& registers, Slots& slots) {
  const auto matches = [&](const std::string& wanted, const std::string& part) {
    return match_part(wanted, part, registers, slots);
  };
  return pattern.shape == operand.shape &&
         std::equal(pattern.parts.begin(), pattern.parts.end(), operand.parts.begin(), operand.parts.end(), matches);
}

/// A first pattern `$slot...` takes all the operands that the others leave.
bool match_operands(const Form& form, const Instruction& instruction, const Registers& registers, Slots& slots) {
  const bool is_open = !form.operands.empty() && form.operands.front().text.ends_with("...");
  const size_t named = form.operands.size() - (is_open ? 1 : 0);
  const size_t given = instruction.operands.size();
  if (given < named || (given > named && !is_open)) {
    return false;
  }
  if (is_open) {
    const std::string& pattern = form.operands.front().text;
    std::string& leading = slots[pattern.substr(1, pattern.find('.') - 1)];
    for (size_t index = 0; index < given - named; ++index) {
      leading += concat(index == 0 ? "" : ", ", instruction.operands[index].text);
    }
  }
  for (size_t back = 1; back <= named; ++back) {
    const Operand& pattern = form.operands[form.operands.size() - back];
    if (!match_operand(pattern, instruction.operands[given - back], registers, slots)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Slots> match(const Form& form, const Instruction& instruction, const Registers& registers) {
  Slots slots;
  if (!has(form.name.spellings, instruction.name) || !match_modifiers(form, instruction, slots) ||
      !match_operands(form, instruction, registers, slots)) {
    return std::nullopt;
  }
  slots[form.name.slot] = instruction.name;
  slots["guard"] = instruction.guard.empty() ? "" : "@" + instruction.guard;
  return slots;
}

}  // namespace nvmend::ptx
