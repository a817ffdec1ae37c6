#include "explain/first_error.h"

#include <utility>

namespace nvmend {
namespace {

// As many as may run side by side.
constexpr size_t most_commands = 64;
constexpr size_t most_command_bytes = 8192;

std::string expression_for(std::string_view key) { return join(log_knowledge().require(key).texts(), "|"); }

std::vector<Pattern> patterns_for(std::string_view key) {
  std::vector<Pattern> patterns;
  for (const std::string& expression : log_knowledge().require(key).texts()) {
    patterns.emplace_back(expression);
  }
  return patterns;
}

std::optional<Slots> captures_of_first(const std::vector<Pattern>& patterns, std::string_view text) {
  for (const Pattern& pattern : patterns) {
    if (auto captures = pattern.find(text)) {
      return captures;
    }
  }
  return std::nullopt;
}

std::string_view slot_or_nothing(const Slots& slots, const std::string& name) {
  const auto found = slots.find(name);
  return found == slots.end() ? std::string_view() : found->second;
}

std::string command_in(std::string_view line, const Pattern& command) {
  return std::string(slot_or_nothing(command.find(line).value_or(Slots{}), "command"));
}

}  // namespace

FirstErrorFinder::FirstErrorFinder()
    : kinds_(patterns_for("errors")),
      verdicts_(patterns_for("verdicts")),
      places_(patterns_for("places")),
      ignored_(expression_for("ignored")),
      wrapper_(expression_for("wrappers")),
      command_(expression_for("command")),
      fresh_start_(expression_for("fresh-start")),
      best_kind_(kinds_.size()) {}

Pattern FirstErrorFinder::lines_of_interest() {
  Words expressions;
  for (const std::string_view key : {"errors", "command", "verdicts", "fresh-start"}) {
    expressions.push_back(concat("(?:", expression_for(key), ")"));
  }
  return Pattern(join(expressions, "|"));
}

void FirstErrorFinder::take(const LogLine& line) {
  if (line.is_rejoined || line.text.empty()) {
    return;
  }
  if (std::exchange(wants_rest_, false) && first_) {
    first_->text += concat(" ", line.text);
  }
  // Captures are slow, and few of a log's many commands are ever wanted.
  if (command_.length_at_start(line.text) > 0) {
    commands_.emplace_back(line.text.substr(0, most_command_bytes));
    if (commands_.size() > most_commands) {
      commands_.pop_front();
    }
    if (!announced_step_.empty() && announced_command_.empty()) {
      announced_command_ = command_in(commands_.back(), command_);
    }
    return;
  }
  if (fresh_start_.find(line.text)) {
    if (!has_verdict_) {
      forget();
    }
    return;
  }
  const size_t first_kind = wrapper_.find(line.text) ? kinds_.size() - 1 : 0;
  for (size_t kind = first_kind; kind < best_kind_; ++kind) {
    if (kinds_[kind].find(line.text) && !ignored_.find(line.text)) {
      begin_with(line, kind);
    }
  }
  if (const auto verdict = captures_of_first(verdicts_, line.text)) {
    take_verdict(*verdict);
  }
}

void FirstErrorFinder::forget() {
  first_.reset();
  best_kind_ = kinds_.size();
  has_verdict_ = false;
}

void FirstErrorFinder::begin_with(const LogLine& line, size_t kind) {
  const Slots place = captures_of_first(places_, line.text).value_or(Slots{});
  FirstError error{.text = std::string(line.text),
                   .log_line = line.number,
                   .file = std::string(slot_or_nothing(place, "file")),
                   .step = announced_step_,
                   .command = announced_command_};
  if (error.command.empty()) {
    error.command = latest_command_with(error.file.substr(error.file.find_last_of("/\\") + 1));
  }
  first_ = std::move(error);
  best_kind_ = kind;
  wants_rest_ = line.text.ends_with(':');
  has_verdict_ = false;
}

void FirstErrorFinder::take_verdict(const Slots& verdict) {
  if (verdict.contains("next_step")) {
    announced_step_ = verdict.at("next_step");
    announced_command_.clear();
    return;
  }
  if (!first_ || std::exchange(has_verdict_, true)) {
    return;
  }
  if (first_->step.empty()) {
    first_->step = slot_or_nothing(verdict, "step");
  }
  if (first_->command.empty()) {
    first_->command = latest_command_with(first_->step);
  }
  if (first_->command.empty()) {
    first_->command = slot_or_nothing(verdict, "failed").substr(0, most_command_bytes);
  }
}

std::string FirstErrorFinder::latest_command_with(std::string_view word) const {
  const Pattern between_words(R"([\s/\\"'=]+)");
  const std::string wanted = concat(" ", between_words.replace_all(std::string(word), " "), " ");
  for (auto line = commands_.rbegin(); line != commands_.rend() && !word.empty(); ++line) {
    std::string command = contains(*line, word) ? command_in(*line, command_) : "";
    if (contains(between_words.replace_all(concat(" ", command, " "), " "), wanted)) {
      return command;
    }
  }
  return {};
}

std::optional<FirstError> find_first_error(std::string_view log) {
  FirstErrorFinder finder;
  LogLines lines([&](const LogLine& line) { finder.take(line); });
  lines.feed(log);
  lines.finish();
  return finder.found();
}

std::string without_ignored_failures(std::string_view log) {
  const Pattern verdict_of_make(R"(^g?make(\[\d+\])?: .*Error \d+)");
  std::string kept;
  std::string since_verdict;
  for (const std::string_view line : lines_of(log)) {
    since_verdict += concat(line, "\n");
    if (verdict_of_make.find(line)) {
      kept += line.ends_with("(ignored)") ? "" : since_verdict;
      since_verdict.clear();
    }
  }
  return kept + since_verdict;
}

}  // namespace nvmend
