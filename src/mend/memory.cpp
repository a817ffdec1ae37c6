#include "mend/memory.h"

#include "base/error.h"
#include "rules/diagnostics.h"

namespace nvmend {
namespace {

constexpr size_t most_saved_bytes = size_t{1} << 20;

std::string key_of(const Command& command) {
  return concat(command.tool == Tool::gcc ? "gcc attempt 1 " : "attempt 1 ", working_folder().string(), "\n",
                join(command.words(), "\n"));
}

/// The command for no file in particular.
Command for_any_source(Command command) {
  std::erase_if(command.arguments, [](const Argument& argument) {
    return argument.id == Option::input || argument.id == Option::output || argument.id == Option::dependency_output ||
           argument.id == Option::dependency_target;
  });
  append(command.arguments, Command::parse({"*.cu"}).arguments);
  return command;
}

/// The toolkit refuses a host compiler before it reads a line of the source.
bool is_so_for_any_source(const Command& command, const Outcome& outcome) {
  const auto diagnostics = read_diagnostics(outcome.errors);
  return command.compiles_cuda() && !diagnostics.empty() &&
         std::ranges::all_of(diagnostics,
                             [](const Diagnostic& error) { return error.file.ends_with("/crt/host_config.h"); });
}

}  // namespace

std::optional<Outcome> Memory::recall(const Command& command) {
  if (const auto seen = noted_.find(command.words()); seen != noted_.end()) {
    return seen->second.second;
  }
  try {
    auto outcome = is_doubted_ ? std::nullopt : recall_saved(command);
    if (!outcome && !is_doubted_ && command.compiles_cuda()) {
      outcome = recall_saved(for_any_source(command));
    }
    has_recalled_ |= outcome && !outcome->succeeded();
    return outcome;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<Outcome> Memory::recall_saved(const Command& command) {
  const auto saved = store_.recall(key_of(command), [&] { return fingerprinter_.of(command); });
  if (!saved) {
    return std::nullopt;
  }
  return Outcome{.exit_code = leading_number(*saved).value_or(0), .errors = std::string(after(*saved, "\n"))};
}

void Memory::note(const Command& command, const Outcome& outcome) {
  if (outcome.signal == 0 && !outcome.overflowed && outcome.errors.size() <= most_saved_bytes) {
    noted_.insert_or_assign(command.words(), std::pair(command, outcome));
  }
}

void Memory::keep() {
  for (const auto& [words, attempt] : noted_) {
    const auto& [command, outcome] = attempt;
    // nvcc rejects a flag sooner than the files can be looked at.
    if (!outcome.errors.starts_with("nvcc fatal")) {
      save(is_so_for_any_source(command, outcome) ? for_any_source(command) : command, outcome);
    }
  }
}

void Memory::save(const Command& command, const Outcome& outcome) {
  if (const auto fingerprint = fingerprinter_.of(command)) {
    store_.save(key_of(command), *fingerprint, concat(std::to_string(outcome.exit_code), "\n", outcome.errors));
  }
}

bool Memory::doubt() {
  is_doubted_ = true;
  return std::exchange(has_recalled_, false);
}

}  // namespace nvmend
