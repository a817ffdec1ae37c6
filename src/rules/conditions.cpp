#include "rules/conditions.h"

#include "command/standard.h"
#include "os/knowledge.h"
#include "rules/flag_conditions.h"
#include "rules/library_conditions.h"
#include "rules/slots.h"
#include "rules/target_faults.h"
#include "rules/text_conditions.h"
#include "toolchain/linked_code.h"

namespace nvmend {
namespace {

Answers only_if(bool holds) { return holds ? Answers(1) : Answers(); }

/// For conditions whose argument is `true` or `false`.
Answers is_as_asked(const Question& question, bool fact) {
  return only_if(fact == question.condition.argument.truth());
}

Answers defines(const Question& question) { return only_if(question.scene.command.defines(question.text)); }

Answers compiles_cuda(const Question& question) {
  return is_as_asked(question, question.scene.command.compiles_cuda());
}

Answers links(const Question& question) { return is_as_asked(question, question.scene.command.phase() == Phase::link); }

Answers in_system_header(const Question& question) {
  return is_as_asked(question,
                     !question.evidence.file.empty() && question.scene.facts.is_system_header(question.evidence.file));
}

Answers lookup(const Question& question) {
  const Scene& scene = question.scene;
  Slots columns;
  for (const Yaml& entry : question.condition.argument.entries()) {
    const auto name = fill(entry.text(), slot_source(question.slots, scene.command, scene.facts));
    const Slots* row = scene.rules.row(entry.key, name.value_or(""));
    if (row == nullptr) {
      return {};
    }
    columns.insert(row->begin(), row->end());
  }
  return {columns};
}

Answers details(const Question& question) {
  const Answers found = lookup(question);
  return found.empty() ? Answers(1) : found;
}

Answers first_folder_with(const Question& question, const Words& folders) {
  for (const std::string& folder : folders) {
    if (!contains(question.text, "..") && !question.scene.facts.find(concat(folder, "/", question.text)).empty()) {
      return {{{"folder", real_path(folder)}}};
    }
  }
  return {};
}

Answers toolkit_has(const Question& question) {
  return first_folder_with(question, question.scene.facts.toolkit().include_folders);
}

Answers toolkit_library(const Question& question) {
  Words folders = question.scene.facts.toolkit().library_folders;
  std::erase_if(folders, [](const std::string& folder) { return folder.ends_with("/stubs"); });
  for (const std::string& folder : built_in_knowledge("places.yaml").require("toolkit-libraries").texts()) {
    folders.push_back(question.scene.facts.toolkit().root / folder);
  }
  return first_folder_with(question, folders);
}

/// The argument is a symbol, and a shell pattern for the libraries that may have it. Gives `{exporter}`.
Answers toolkit_exports(const Question& question) {
  Facts& facts = question.scene.facts;
  const Words words = split(question.text, " ");
  // The stubs come first, and are far smaller.
  for (const std::string& folder : words.size() == 2 ? facts.toolkit().library_folders : Words{}) {
    const std::vector<Path> files = facts.find(concat(folder, "/lib", words[1], ".so"));
    for (const Path& file : files) {
      if (has(facts.strings_in(file, words[0]), "")) {
        return {{{"exporter", file.stem().string().substr(3)}}};
      }
    }
    if (!files.empty()) {
      break;
    }
  }
  return {};
}

Answers linked_file_holds(const Question& question) {
  Facts& facts = question.scene.facts;
  return only_if(
      std::ranges::any_of(LinkedFiles::of(question.scene.command, facts).all(),
                          [&](const std::string& file) { return !facts.strings_in(file, question.text).empty(); }));
}

Answers targets_named(const Question& question) {
  return is_as_asked(question, question.scene.facts.targets_of(question.scene.command).is_named());
}

Answers missing(const Question& question) { return only_if(question.scene.facts.find(question.text).empty()); }

/// The argument is two versions.
Answers below(const Question& question) {
  return only_if(Version::parse(question.text) < Version::parse(after(question.text, " ")));
}

Answers at_least(const Question& question) { return only_if(below(question).empty()); }

Answers toolkit_below(const Question& question) {
  return only_if(question.scene.facts.toolkit().version < Version::parse(question.text).value_or(Version{}));
}

Answers standard_below(const Question& question) {
  return only_if(question.scene.facts.standard_of(question.scene.command) < parse_standard(question.text).value_or(0));
}

/// An earlier `-std` asks for more than the one that wins. Gives `{standard}`.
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

/// A `-std` that nvcc rejects is `misspelt` if the toolkit has that standard, else `too-new`. Gives `{flag}`.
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

Answers host_missing(const Question& question) {
  Facts& facts = question.scene.facts;
  return is_as_asked(question, !facts.host_compiler(facts.host_compiler_name(question.scene.command)));
}

Answers host_below(const Question& question) {
  Facts& facts = question.scene.facts;
  const auto compiler = facts.host_compiler(facts.host_compiler_name(question.scene.command));
  return only_if(compiler && compiler->family == "GCC" &&
                 compiler->version < Version::parse(question.text).value_or(Version{}));
}

/// Tells a broken pairing from a mistake of the user's that shows inside a standard header. The argument is
/// `here`, in the header that the error is in, or `anywhere`.
Answers host_fails_test(const Question& question) {
  const Scene& scene = question.scene;
  const auto compiler = scene.facts.host_compiler(scene.facts.host_compiler_name(scene.command));
  Words flags;
  for (const Argument& argument : scene.command.arguments) {
    const bool may_be_shim = argument.id == Option::define || argument.id == Option::include_path ||
                             (argument.id == Option::host_options && (argument.value.starts_with("-include,") ||
                                                                      contains(argument.value, "--gcc-install-dir")));
    if (argument.id == Option::allow_unsupported || argument.id == Option::standard ||
        (may_be_shim && argument.origin == Origin::mend)) {
      append(flags, argument.words);
    }
  }
  const Trial trial = compiler ? scene.facts.test_compile(*compiler, flags) : Trial{Verdict::refused, {}};
  const bool is_same_header = has(trial.failing_headers, Path(question.evidence.file).filename().string());
  return only_if(trial.verdict == Verdict::fails && (question.text == "anywhere" || is_same_header));
}

constexpr ConditionKind kinds[] = {
    {"also-says", Takes::output_pattern, "", other_message_matches, true},
    {"at-least", Takes::text, "", at_least, true},
    {"below", Takes::text, "", below, true},
    {"compiles-cuda", Takes::text, "", compiles_cuda},
    {"defines", Takes::text, "", defines},
    {"details", Takes::table, "", details, true},
    {"flag", Takes::command_pattern, "flag", matching_flags},
    {"host-below", Takes::text, "", host_below},
    {"host-fails-test", Takes::text, "", host_fails_test},
    {"host-missing", Takes::text, "", host_missing},
    {"in-system-header", Takes::text, "", in_system_header},
    {"known", Takes::text, "", [](const Question&) { return Answers(1); }, true},
    {"library-in-use", Takes::text, "found found_in", library_in_use, true},
    {"linked-file-holds", Takes::text, "", linked_file_holds},
    {"links", Takes::text, "", links},
    {"lookup", Takes::table, "", lookup, true},
    {"message", Takes::output_pattern, "", message_matches, true},
    {"message-or-source", Takes::output_pattern, "", message_or_source_matches, true},
    {"missing", Takes::text, "", missing},
    {"misspelt-option", Takes::text, "flag meant", misspelt_options},
    {"moved-include", Takes::text, "flag meant", moved_includes},
    {"option-beyond-toolkit", Takes::text, "flag option", options_beyond_toolkit},
    {"package", Takes::text, "install", package_for, true},
    {"source", Takes::output_pattern, "", source_matches},
    {"source-line", Takes::output_pattern, "", source_line_matches},
    {"standard-below", Takes::text, "", standard_below},
    {"standard-fault", Takes::text, "flag", standard_fault},
    {"standard-overridden", Takes::text, "standard", standard_overridden},
    {"target-below", Takes::text, "target", targets_below},
    {"target-fault", Takes::text, "target", faulty_targets},
    {"targets-named", Takes::text, "", targets_named},
    {"toolkit-below", Takes::text, "", toolkit_below},
    {"toolkit-exports", Takes::text, "exporter", toolkit_exports},
    {"toolkit-has", Takes::text, "folder", toolkit_has},
    {"toolkit-library", Takes::text, "folder", toolkit_library},
    {"unknown-flag", Takes::command_pattern, "flag", unknown_flags},
};

}  // namespace

std::span<const ConditionKind> condition_kinds() { return kinds; }

const ConditionKind& kind_of(const Condition& condition) {
  return *std::ranges::find(kinds, condition.argument.key, &ConditionKind::name);
}

}  // namespace nvmend
