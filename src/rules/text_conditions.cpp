#include "rules/text_conditions.h"

namespace nvmend {
namespace {

std::string source_line_of(const Question& question) {
  const Diagnostic& evidence = question.evidence;
  const std::string text = evidence.file.empty() ? "" : question.scene.facts.read(evidence.file).value_or("");
  const auto lines = lines_of(text);
  const bool is_in_file = evidence.line >= 1 && static_cast<size_t>(evidence.line) <= lines.size();
  // Where the file cannot be read, as with stdin or in a log, most compilers have quoted the line.
  return std::string(is_in_file ? lines[evidence.line - 1] : evidence.detail);
}

Answers first_match(const Question& question, const std::string& text) {
  const auto captures = question.condition.pattern->find(text);
  return captures ? Answers{*captures} : Answers{};
}

/// The message and the types that it lists, without the file's name and the quoted source.
std::string message_of(const Diagnostic& evidence) {
  const std::string_view types = after(evidence.detail, " types are:");
  return concat(std::string_view(evidence.text).substr(evidence.file.size()), types.substr(0, types.find('\n')));
}

}  // namespace

Answers other_message_matches(const Question& question) {
  for (const Diagnostic& diagnostic : question.scene.diagnostics) {
    if (const auto captures = question.condition.pattern->find(diagnostic.text)) {
      return {*captures};
    }
  }
  return {};
}

Answers source_line_matches(const Question& question) {
  return question.condition.pattern->find_all(source_line_of(question));
}

Answers source_matches(const Question& question) {
  return first_match(question, question.scene.facts.read(question.evidence.file).value_or(""));
}

Answers message_matches(const Question& question) { return first_match(question, message_of(question.evidence)); }

Answers message_or_source_matches(const Question& question) {
  return first_match(question, concat(message_of(question.evidence), "\n", source_line_of(question)));
}

}  // namespace nvmend
