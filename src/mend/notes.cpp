#include "mend/notes.h"

#include "command/own_edit.h"
#include "command/ptx_work.h"
#include "command/source_edit.h"
#include "command/standard.h"
#include "command/tool.h"
#include "os/knowledge.h"
#include "rules/slots.h"

namespace nvmend {
namespace {

/// The compiler never gets these, so they would mean nothing to the user.
bool is_own_word(const std::string& word) {
  return word.starts_with(ptx_work_prefix) || word.starts_with(source_edit_prefix) || word.starts_with(own_edit_prefix);
}

/// The line that gives the remedy's standard to a compile that CMake has written. FindCUDA reads no such setting.
std::optional<std::string> standard_in_cmake(const AppliedRemedy& step) {
  const auto year = requested_standard(step.after);
  if (!year || year == requested_standard(step.before)) {
    return std::nullopt;
  }
  const Yaml knowledge = built_in_knowledge("patch.yaml");
  const Yaml& cmake = knowledge.require("cmake");
  const std::string output = step.before.last_value(Option::output).value_or("");
  const auto shows = [&](const Yaml& pattern) { return Pattern(pattern.text()).find(output).has_value(); };
  if (!shows(knowledge.require("made-by-cmake")) || shows(cmake.require("made-by-findcuda"))) {
    return std::nullopt;
  }
  const Slots slots{{"language", step.before.tool->is_cuda_compiler() ? "CUDA" : "CXX"},
                    {"number", standard_name(*year).substr(3)}};
  return fill(cmake.require("set-standard").text(), [&](const std::string& name) { return slots.at(name); });
}

Note note_on(const AppliedRemedy& step, Note::Kind kind, Facts& facts) {
  Edit whole;
  for (const Edit& edit : step.change.edits) {
    append(whole.removed, edit.removed);
    append(whole.added, edit.added);
  }
  std::erase_if(whole.added, is_own_word);
  std::erase_if(whole.removed, [](const Argument& argument) { return is_own_word(argument.words[0]); });
  Slots slots = step.finding.merged_slots();
  slots.insert(step.change.slots.begin(), step.change.slots.end());
  if (!whole.added.empty() || !whole.removed.empty()) {
    slots["edits"] = whole.describe();
  }
  std::string changed = step.change.description.empty() ? whole.describe() : step.change.description;
  // Flags alone would build another program.
  if (slots.contains("old_target")) {
    changed =
        concat(slots.contains("edits") ? changed + "; " : "", "the kernels are built as for ", slots["old_target"]);
    whole = {};
  }
  if (!step.change.flags.empty() || !whole.added.empty()) {
    slots["added"] = step.change.flags.empty() ? shell_line(whole.added) : step.change.flags;
  }
  const auto cmake_standard = standard_in_cmake(step);
  if (cmake_standard) {
    slots["cmake_standard"] = *cmake_standard;
  }
  const SlotSource value_of = slot_source(slots, step.before, facts);
  const auto first_of = [](const Words& texts) {
    return *std::find_if(texts.begin(), texts.end() - 1, [](const std::string& text) { return !text.empty(); });
  };
  const Rule& rule = *step.finding.rule;
  Words error_files;
  for (const auto& match : step.finding.matches) {
    add_once(error_files, match.evidence.file);
  }
  Note note{.kind = kind,
            .rule = rule.id,
            .subject = subject_of(step.after),
            .cause = fill_first(rule.cause, value_of),
            .changed = first_of({fill_first(step.remedy->changed, value_of), changed}),
            .assumed = fill_first(step.remedy->assumes, value_of),
            .cure = first_of({fill_first(step.remedy->cure, value_of), fill_first(rule.cure, value_of)}),
            .added_flags = step.change.flags.empty() ? whole.added : Words{step.change.flags},
            .removed_flags = Command{whole.removed}.words(),
            .error_files = error_files};
  // CMake writes those flags by itself.
  if (cmake_standard && contains(note.cure, *cmake_standard)) {
    note.added_flags.clear();
    note.removed_flags.clear();
  }
  return note;
}

/// A remedy that was used several times in a row gets one note.
std::vector<AppliedRemedy> with_repeats_merged(const std::vector<AppliedRemedy>& steps) {
  std::vector<AppliedRemedy> merged;
  for (const AppliedRemedy& step : steps) {
    if (merged.empty() || merged.back().remedy != step.remedy || !step.change.flags.empty()) {
      merged.push_back(step);
    } else {
      append(merged.back().finding.matches, step.finding.matches);
      append(merged.back().change.edits, step.change.edits);
    }
  }
  return merged;
}

}  // namespace

bool add_refusals(std::vector<Note>& notes, const std::vector<RefusedRemedy>& refused) {
  bool has_added = false;
  for (Note& note : notes) {
    const auto first =
        std::ranges::find(refused, note.rule, [](const RefusedRemedy& one) { return one.finding.rule->id; });
    if (first != refused.end()) {
      note.remarks = {"nvmend has a mend that builds, but does not use it: " + first->reason};
      has_added = true;
    }
  }
  return has_added;
}

std::vector<Note> notes_on(const std::vector<AppliedRemedy>& steps, Note::Kind kind, Facts& facts) {
  std::vector<Note> notes;
  for (const AppliedRemedy& step : with_repeats_merged(steps)) {
    notes.push_back(note_on(step, kind, facts));
  }
  if (!steps.empty() && steps.front().before.sources().size() > 1) {
    notes.back().remarks.emplace_back("the changes apply to every source of this command");
  }
  return notes;
}

}  // namespace nvmend
