#include "mend/call_record.h"

#include "command/partial_compile.h"
#include "mend/recompile.h"
#include "toolchain/arm.h"
#include "toolchain/fetched.h"

namespace nvmend {
namespace {

std::string first_error_in(const std::string& errors) {
  const std::vector<Diagnostic> diagnostics = read_diagnostics(errors);
  const Pattern says_error("(?i)error|fatal|undefined|cannot |multiple def|relocation");
  const auto found =
      std::ranges::find_if(diagnostics, [&](const Diagnostic& one) { return says_error.find(one.text).has_value(); });
  return found == diagnostics.end() ? "" : found->text;
}

/// What was read from stdin could not be made again.
bool goes_into_later_link(const Command& command) {
  const bool makes_object = command.phase() == Phase::compile || command.phase() == Phase::device_link;
  return (makes_object || command.makes_shared_library()) && !has(command.inputs(), "-");
}

/// g++ has no toolkit of its own, so only one that nvmend has given it counts.
void add_toolkit(RecordEntry& entry, const Invocation& invocation, bool is_mended, LiveFacts& facts) {
  const bool is_nvcc = invocation.command().tool->is_cuda_compiler();
  const bool is_switched = invocation.toolkit_switch().is_on();
  if (is_nvcc) {
    entry.nvcc = invocation.program().path;
  }
  if ((!is_nvcc && !is_mended && !is_switched) || !facts.has_toolkit()) {
    return;
  }
  entry.toolkit = real_path(facts.toolkit().root);
  if (is_switched) {
    entry.toolkit_choice = RecordEntry::ToolkitChoice::switched;
    return;
  }
  const auto names_toolkit = [&](const Words& words) {
    return contains(join(words, " "), real_path(facts.toolkit().include_folders.front()).string());
  };
  // Which of several fetched toolkits a build gets is nvmend's choice too.
  if (is_fetched(facts.toolkit()) || (!is_nvcc && names_toolkit(entry.mended) && !names_toolkit(entry.arguments))) {
    entry.toolkit_choice = RecordEntry::ToolkitChoice::guessed;
  }
}

/// So that `nvmend patch` can tell whether they are still what was mended.
std::map<std::string, std::string> hashes_of_sources(const Command& command, LiveFacts& facts) {
  std::map<std::string, std::string> hashes;
  for (const std::string& file : command.sources().empty() ? Words{} : facts.project_files(command)) {
    if (const auto content = contains(file, "/site-packages/") ? std::nullopt : read_file(file)) {
      hashes[real_path(std::filesystem::absolute(file))] = hash_of(*content);
    }
  }
  return hashes;
}

}  // namespace

RecordEntry record_entry_of(const Invocation& invocation, const CallResult& result, LiveFacts& facts) {
  const Command& asked = invocation.asked();
  RecordEntry entry{.tool = std::string(asked.tool->name()),
                    .program = asked.program,
                    .arguments = asked.words(),
                    .mended = result.built ? result.built->words() : Words{},
                    .variables = variables_to_record(facts.settings().environment),
                    .is_old_source = result.is_old_source,
                    .has_signed_char = result.built && was_given_signed_char(asked, *result.built),
                    .is_probe = invocation.probe().purpose != Purpose::build,
                    .has_failed = !result.outcome.succeeded(),
                    .notes = result.notes};
  add_toolkit(entry, invocation, result.built.has_value(), facts);
  if (entry.has_failed) {
    entry.error = first_error_in(result.last_errors.empty() ? result.outcome.errors : result.last_errors);
    entry.are_notes_shown = true;
    return entry;
  }
  if (result.built && !entry.is_probe) {
    entry.sources = hashes_of_sources(asked, facts);
  }
  for (const std::string& object : goes_into_later_link(asked) ? products_of(asked) : Words{}) {
    if (const auto content = read_file(object)) {
      entry.objects[std::filesystem::absolute(object).lexically_normal()] = hash_of(*content);
      entry.made_at = std::max(entry.made_at, time_of_change(object));
    }
  }
  return entry;
}

}  // namespace nvmend
