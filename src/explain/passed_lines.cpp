#include "explain/passed_lines.h"

#include <utility>

namespace nvmend {
namespace {

// A pasted log may have lost the line that ends a warning.
constexpr int most_warning_lines = 30;
constexpr size_t most_spans = 4096;
constexpr size_t most_mends = 256;

std::string passed_expression(std::string_view key) {
  return join(log_knowledge().require("passed").require(key).texts(), "|");
}

}  // namespace

PassedLines::PassedLines(const RuleSet& rules)
    : rules_(rules),
      warning_(passed_expression("warning")),
      warning_start_(passed_expression("warning-start")),
      step_end_(passed_expression("step-end")),
      configure_end_(passed_expression("configure-end")),
      link_end_(passed_expression("link-end")),
      script_warning_(passed_expression("script-warning")),
      note_(passed_expression("note")),
      got_past_(passed_expression("got-past")),
      restart_(passed_expression("restart")) {}

Pattern PassedLines::lines_of_interest() {
  Words expressions;
  for (const std::string_view key :
       {"warning-start", "step-end", "configure-end", "link-end", "script-warning", "note", "got-past", "restart"}) {
    expressions.push_back(concat("(?:", passed_expression(key), ")"));
  }
  return Pattern(join(expressions, "|"));
}

bool PassedLines::take(const LogLine& line) {
  if (line.is_rejoined) {
    return false;
  }
  if (link_end_.find(line.text)) {
    last_link_end_ = line.number;
    return false;
  }
  if (script_warning_.find(line.text)) {
    return take_script_warning(line);
  }
  if (!warnings_.empty()) {
    warnings_.back().end = std::min(warnings_.back().end, line.number);
  }
  if (warning_start_.find(line.text) && warnings_.size() < most_spans) {
    warnings_.push_back({line.number, line.number + most_warning_lines});
  }
  if (configure_end_.find(line.text)) {
    last_configure_end_ = line.number;
  }
  if (restart_.find(line.text)) {
    last_restart_ = line.number;
  }
  if (const auto note = note_.find(line.text)) {
    take_note(line, note->at("rule"));
    return true;
  }
  const bool got_past = got_past_.find(line.text).has_value();
  if (got_past && mended_.size() < most_spans) {
    mended_.push_back({step_start_, line.number});
  }
  if (got_past || step_end_.find(line.text)) {
    step_start_ = line.number;
  }
  return got_past;
}

bool PassedLines::take_script_warning(const LogLine& line) {
  const int start = std::max(step_start_, std::exchange(last_script_warning_, line.number));
  const bool follows_link = last_link_end_ != 0 && line.number == last_link_end_ + 1;
  if (follows_link && mended_.size() < most_spans) {
    mended_.push_back({start, line.number});
  }
  return follows_link;
}

void PassedLines::take_note(const LogLine& line, const std::string& id) {
  // Without a note, the later attempts were given up, and the first one's errors stand.
  if (last_restart_ != 0 && mended_.size() < most_spans) {
    mended_.push_back({0, std::exchange(last_restart_, 0)});
  }
  for (const std::vector<Rule>* forms : {&rules_.rules, &rules_.log_rules}) {
    const auto rule = std::ranges::find(*forms, id, &Rule::id);
    if (rule != forms->end() && mends_.size() < most_mends) {
      mends_.push_back({&*rule, std::string(line.text), line.number});
    }
  }
}

/// A rule's pattern may fit many errors. The note is about one if it names all that the pattern takes from it.
bool PassedLines::answers(const Mend& mend, std::string_view error) {
  const auto is_named = [&](const auto& slot) { return contains(mend.note, slot.second); };
  return std::ranges::any_of(mend.rule->patterns, [&](const Pattern& pattern) {
    const auto captures = pattern.find(error);
    if (!captures) {
      return false;
    }
    return captures->empty() ? mend.rule->conditions.empty() : std::ranges::all_of(*captures, is_named);
  });
}

bool PassedLines::is_warning(const Diagnostic& line) const {
  const auto holds_line = [&](const Span& span) { return span.holds(line.log_line); };
  return warning_.find(line.text) || std::ranges::any_of(warnings_, holds_line);
}

bool PassedLines::is_mended(std::string_view text, int line) const {
  return std::ranges::any_of(mended_, [&](const Span& span) { return span.holds(line); }) ||
         std::ranges::any_of(mends_, [&](const Mend& mend) { return line < mend.line && answers(mend, text); });
}

bool PassedLines::was_test_of_configure(int line, int error_line) const {
  return line < last_configure_end_ && last_configure_end_ < error_line;
}

}  // namespace nvmend
