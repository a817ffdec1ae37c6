#include "ptx/form.h"

#include <algorithm>
#include <cctype>

#include "base/error.h"

namespace nvmend::ptx {
namespace {

Choice read_choice(std::string_view text) {
  const bool optional = text.ends_with('?');
  text.remove_suffix(optional ? 1 : 0);
  const size_t equals = text.find('=');
  return {std::string(text.substr(0, equals)), split(text.substr(equals + 1), "|"), optional};
}

bool read_limit(const Words& words, Form& form) {
  if (words.size() == 3 && words[0] == "below") {
    form.native = {target_number(words[1]), version_number(words[2])};
    return form.native.target != 0 && form.native.version != 0;
  }
  form.lowest = words.size() == 2 && words[0] == "from" ? target_number(words[1]) : 0;
  return form.lowest != 0;
}

Form read_head(std::string_view family, std::string_view line) {
  const Words clauses = split(after(line, "lower "), ";");
  const std::string_view pattern = clauses.empty() ? std::string_view() : clauses.front();
  Words parts = split(pattern.substr(0, pattern.find(' ')), ".");
  const auto operands = parse_operands(after(pattern, " "));
  Form form{.family = std::string(family)};
  const auto is_limit = [&](const std::string& clause) { return read_limit(split(clause, " "), form); };
  if (parts.empty() || !operands || !std::all_of(clauses.begin() + 1, clauses.end(), is_limit)) {
    throw Error(concat("the lowerings of ", family, " have a malformed line: ", line));
  }
  form.name = read_choice(parts.front());
  form.operands = *operands;
  for (size_t index = 1; index < parts.size(); ++index) {
    if (parts[index] == "*") {
      form.takes_other_modifiers = true;
    } else {
      form.modifiers.push_back(read_choice(parts[index]));
    }
  }
  return form;
}

std::string_view value_of(const Slots& slots, std::string_view name) {
  const auto slot = slots.find(name);
  return slot == slots.end() ? std::string_view() : slot->second;
}

/// `relu`, `!relu` or `round=.rn`.
bool holds(std::string_view condition, const Slots& slots) {
  if (condition.starts_with('!')) {
    return !holds(condition.substr(1), slots);
  }
  const std::string_view value = value_of(slots, condition.substr(0, condition.find('=')));
  return contains(condition, "=") ? value == after(condition, "=") : !value.empty();
}

void fill(std::string_view line, const Slots& slots, std::string_view prefix, std::string& text) {
  for (size_t at = 0; at < line.size();) {
    const char letter = line[at++];
    if (letter == '$') {
      const size_t start = at;
      while (at < line.size() && std::isalnum(static_cast<unsigned char>(line[at])) != 0) {
        ++at;
      }
      text += value_of(slots, line.substr(start, at - start));
    } else if (letter == '#') {
      text += prefix;
    } else {
      text += letter;
    }
  }
}

}  // namespace

int target_number(std::string_view text) { return leading_number(after(text, "sm_")).value_or(0); }

int version_number(std::string_view text) {
  const auto major = leading_number(text);
  const auto minor = leading_number(after(text, "."));
  return major && minor && *major < 100 && *minor < 100 ? *major * 100 + *minor : 0;
}

bool Form::applies_to(Level level) const {
  return level.target >= lowest &&
         (native.target == 0 || level.target < native.target || level.version < native.version);
}

std::vector<Form> read_forms(std::string_view family, std::string_view text) {
  std::vector<Form> forms;
  size_t first_of_group = 0;
  bool follows_head = false;
  for (const std::string_view written : lines_of(text)) {
    const std::string_view line = trim(written.substr(0, written.find("//")));
    const bool is_head = !line.empty() && !written.starts_with(' ');
    if (is_head) {
      first_of_group = follows_head ? first_of_group : forms.size();
      forms.push_back(read_head(family, line));
    } else if (!line.empty()) {
      for (size_t index = first_of_group; index < forms.size(); ++index) {
        forms[index].body.push_back(line);
      }
    }
    follows_head = is_head;
  }
  return forms;
}

std::string expand(const Form& form, const Slots& slots, std::string_view prefix) {
  std::string text;
  for (std::string_view line : form.body) {
    bool wanted = true;
    for (; line.starts_with('['); line = trim(after(line, "]"))) {
      wanted = wanted && holds(line.substr(1, line.find(']') - 1), slots);
    }
    if (wanted) {
      text += text.empty() ? "" : " ";
      fill(line, slots, prefix, text);
    }
  }
  return std::string(trim(text));
}

}  // namespace nvmend::ptx
