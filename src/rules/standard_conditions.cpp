#include "rules/standard_conditions.h"

#include "command/standard.h"
#include "rules/answers.h"

namespace nvmend {

Answers standard_below(const Question& question) {
  return only_if(question.scene.facts.standard_of(question.scene.command) < parse_standard(question.text).value_or(0));
}

Answers standard_overridden(const Question& question) {
  const Command& command = question.scene.command;
  int newest = 0;
  for (const Argument& argument : command.all(Option::standard)) {
    newest = std::max(newest, parse_standard(argument.value).value_or(0));
  }
  return newest > requested_standard(command).value_or(newest)
             ? Answers{{{"standard", standard_name(newest).substr(3)}}}
             : Answers{};
}

Answers standard_fault(const Question& question) {
  const std::vector<int>& known = question.scene.facts.toolkit().standards;
  Answers answers;
  for (const Argument& argument : question.scene.command.all(Option::standard)) {
    const auto year = parse_standard(argument.value);
    const bool is_accepted = year && has(known, *year) && argument.value == standard_name(*year);
    if (year && !is_accepted && question.text == (has(known, *year) ? "misspelt" : "too-new")) {
      answers.push_back({{"flag", argument.text()}});
    }
  }
  return answers;
}

}  // namespace nvmend
