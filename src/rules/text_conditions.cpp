#include "rules/text_conditions.h"

#include "rules/bindings.h"

namespace nvmend {
namespace {

std::string source_line_of(const ConditionInput& input) {
  const Diagnostic& evidence = input.evidence;
  const std::string text = evidence.file.empty() ? "" : input.context.facts.read(evidence.file).value_or("");
  const auto lines = lines_of(text);
  const bool is_in_file = evidence.line >= 1 && static_cast<size_t>(evidence.line) <= lines.size();
  // Where the file cannot be read, as with stdin or in a log, most compilers have quoted the line.
  return std::string(is_in_file ? lines[evidence.line - 1] : evidence.detail);
}

Bindings first_match(const ConditionInput& input, const std::string& text) {
  const auto captures = input.condition.pattern->find(text);
  return captures ? Bindings{*captures} : Bindings{};
}

/// The message and the types that it lists, without the file's name and the quoted source.
std::string message_of(const Diagnostic& evidence) {
  const std::string_view types = after(evidence.detail, " types are:");
  return concat(std::string_view(evidence.text).substr(evidence.file.size()), types.substr(0, types.find('\n')));
}

}  // namespace

Bindings other_message_matches(const ConditionInput& input) {
  for (const Diagnostic& diagnostic : input.context.diagnostics) {
    if (const auto captures = input.condition.pattern->find(diagnostic.text)) {
      return {*captures};
    }
  }
  return {};
}

Bindings every_error_matches(const ConditionInput& input) {
  const auto is_other = [&](const Diagnostic& error) {
    return !error.file.empty() && !input.condition.pattern->find(error.text);
  };
  return std::ranges::any_of(input.context.diagnostics, is_other) ? Bindings{} : Bindings(1);
}

Bindings is_first_error(const ConditionInput& input) {
  const auto line = input.slots.find(std::string(first_error_slot));
  if (line == input.slots.end()) {
    return is_as_asked(input, false);
  }
  return is_as_asked(input, line->second.empty() || line->second == std::to_string(input.evidence.log_line));
}

Bindings source_line_matches(const ConditionInput& input) {
  return input.condition.pattern->find_all(source_line_of(input));
}

Bindings source_matches(const ConditionInput& input) {
  return first_match(input, input.context.facts.read(input.evidence.file).value_or(""));
}

Bindings project_text_matches(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  for (const std::string& file : facts.project_files(input.context.command)) {
    if (auto captures = input.condition.pattern->find(facts.read(file).value_or(""))) {
      (*captures)["file"] = Path(file).lexically_normal();
      return {*captures};
    }
  }
  return {};
}

Bindings message_matches(const ConditionInput& input) { return first_match(input, message_of(input.evidence)); }

Bindings message_or_notes_match(const ConditionInput& input) {
  return first_match(input, concat(message_of(input.evidence), "\n", input.evidence.detail));
}

Bindings message_or_source_matches(const ConditionInput& input) {
  return first_match(input, concat(message_of(input.evidence), "\n", source_line_of(input)));
}

}  // namespace nvmend
