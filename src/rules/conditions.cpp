#include "rules/conditions.h"

#include "rules/bindings.h"
#include "rules/build_conditions.h"
#include "rules/cmake_conditions.h"
#include "rules/file_conditions.h"
#include "rules/flag_conditions.h"
#include "rules/gate_conditions.h"
#include "rules/host_conditions.h"
#include "rules/library_conditions.h"
#include "rules/name_conditions.h"
#include "rules/python_conditions.h"
#include "rules/slots.h"
#include "rules/standard_conditions.h"
#include "rules/target_faults.h"
#include "rules/text_conditions.h"

namespace nvmend {
namespace {

Bindings defines(const ConditionInput& input) { return only_if(input.context.command.defines(input.text)); }

Bindings compiles_cuda(const ConditionInput& input) {
  return is_as_asked(input, input.context.command.compiles_cuda());
}

Bindings links(const ConditionInput& input) { return is_as_asked(input, input.context.command.phase() == Phase::link); }

Bindings in_system_header(const ConditionInput& input) {
  return is_as_asked(input, !input.evidence.file.empty() && input.context.facts.is_system_header(input.evidence.file));
}

Bindings lookup(const ConditionInput& input) {
  const MatchContext& context = input.context;
  Slots columns;
  for (const Yaml& entry : input.condition.argument.entries()) {
    const auto name = fill(entry.text(), slot_source(input.slots, context.command, context.facts));
    const Slots* row = context.rules.row(entry.key, name.value_or(""));
    if (row == nullptr) {
      return {};
    }
    columns.insert(row->begin(), row->end());
  }
  return {columns};
}

Bindings details(const ConditionInput& input) {
  const Bindings found = lookup(input);
  return found.empty() ? Bindings(1) : found;
}

Bindings targets_named(const ConditionInput& input) {
  return is_as_asked(input, input.context.facts.targets_of(input.context.command).is_named());
}

Bindings builds_old_target(const ConditionInput& input) {
  return is_as_asked(input, input.context.facts.targets_of(input.context.command).old_target.has_value());
}

Bindings gpu_below(const ConditionInput& input) {
  const std::vector<int> gpus = input.context.facts.machine().gpus;
  return only_if(!gpus.empty() && gpus.front() < leading_number(input.text));
}

/// Only the driver can count them: a setting names kinds of GPU, and the variable may hide some.
Bindings single_gpu(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  const bool can_count = !facts.settings().gpus && facts.settings().environment.get("CUDA_VISIBLE_DEVICES").empty();
  return is_as_asked(input, can_count && facts.probed_machine().gpus.size() == 1);
}

/// The argument is two versions.
Bindings below(const ConditionInput& input) {
  return only_if(Version::parse(input.text) < Version::parse(after(input.text, " ")));
}

Bindings at_least(const ConditionInput& input) { return only_if(below(input).empty()); }

Bindings toolkit_below(const ConditionInput& input) {
  return only_if(input.context.facts.toolkit().version < Version::parse(input.text).value_or(Version{}));
}

constexpr ConditionKind kinds[] = {
    {"all-are-const", {Takes::output_pattern}, "", all_are_const},
    {"also-says", {Takes::output_pattern}, "", other_message_matches, true},
    {"at-least", {Takes::two_versions}, "", at_least, true},
    {"at-point-of-failure", {Takes::truth}, "", at_point_of_failure, true},
    {"below", {Takes::two_versions}, "", below, true},
    {"build-was-mended", {Takes::truth}, "", build_was_mended},
    {"builds-old-target", {Takes::truth}, "", builds_old_target},
    {"cmake-cache", {Takes::output_pattern}, "", cmake_cache_matches},
    {"cmake-tree-half-made", {Takes::truth}, "", cmake_tree_half_made},
    {"compiles-cuda", {Takes::truth}, "", compiles_cuda},
    {"declared-in", {Takes::text}, "header in_toolkit", declared_in, true},
    {"defines", {Takes::text}, "", defines},
    {"details", {Takes::table}, "", details, true},
    {"empty-search", {Takes::choice, "find_library find_path"}, "variable name", empty_searches},
    {"error-in-c", {Takes::truth}, "", error_in_c},
    {"first-error", {Takes::truth}, "", is_first_error, true},
    {"flag", {Takes::command_pattern}, "flag", matching_flags},
    {"failed-search", {Takes::choice, "find_library find_path"}, "variable name", failed_searches},
    {"for-arm", {Takes::truth}, "", for_arm},
    {"function-as-variable", {Takes::truth}, "", function_as_variable},
    {"gone-path", {Takes::choice, "toolkit compiler nvcc"}, "variable value", gone_paths},
    {"gone-toolkit", {Takes::choice, "said written"}, "folder", gone_toolkit},
    {"gpu-below", {Takes::number}, "", gpu_below},
    {"header-elsewhere", {Takes::path}, "folder place unshared_folder", header_elsewhere},
    {"header-declares", {Takes::text}, "header", header_declares},
    {"host-below", {Takes::version}, "", host_below},
    {"host-fails-test", {Takes::choice, "here anywhere"}, "", host_fails_test},
    {"host-flag", {Takes::command_pattern}, "flag", host_flags},
    {"host-missing", {Takes::truth}, "", host_missing},
    {"in-cmake-warning", {Takes::truth}, "", in_cmake_warning},
    {"in-running-program", {Takes::truth}, "", in_running_program},
    {"in-system-header", {Takes::truth}, "", in_system_header},
    {"inline-in-c", {Takes::text}, "stem", inline_in_c},
    {"known", {Takes::text}, "", [](const ConditionInput&) { return Bindings(1); }, true},
    {"library-elsewhere", {Takes::path}, "folder place library_file", library_elsewhere},
    {"library-in-use", {Takes::choice, "CUDA cuDNN NCCL"}, "found found_in", library_in_use, true},
    {"linked-file-holds", {Takes::text}, "", linked_file_holds},
    {"links", {Takes::truth}, "", links},
    {"lookup", {Takes::table}, "", lookup, true},
    {"may-be-test", {Takes::truth}, "", may_be_test},
    {"message", {Takes::output_pattern}, "", message_matches, true},
    {"message-or-notes", {Takes::output_pattern}, "", message_or_notes_match},
    {"message-or-setup", {Takes::output_pattern}, "", message_or_setup_matches},
    {"message-or-source", {Takes::output_pattern}, "", message_or_source_matches, true},
    {"missing", {Takes::path}, "", missing},
    {"misspelt-option", {Takes::truth}, "flag meant", misspelt_options},
    {"moved-include", {Takes::text}, "flag meant", moved_includes},
    {"names-toolkit-version", {Takes::truth}, "", names_toolkit_version},
    {"nvcc-reached", {Takes::truth}, "", nvcc_reached},
    {"option-beyond-toolkit", {Takes::truth}, "flag option", options_beyond_toolkit},
    {"other-source-holds", {Takes::text}, "", other_source_holds},
    {"other-object-retargeted", {Takes::truth}, "target", retargeted_object},
    {"other-string-abi", {Takes::text}, "library abi", other_string_abi},
    {"other-thrust-targets", {Takes::text}, "", other_thrust_targets},
    {"package", {Takes::text}, "install", package_for, true},
    {"project-text", {Takes::output_pattern}, "file", project_text_matches},
    {"says-only", {Takes::output_pattern}, "", every_error_matches},
    {"searched-library", {Takes::text}, "library", searched_libraries},
    {"python-has-torch", {Takes::truth}, "python packages torch_cuda torch_version", python_has_torch},
    {"relative-include-holds", {Takes::text}, "flag meant", includes_relative_to_setup},
    {"samples-have", {Takes::path}, "folder", samples_have},
    {"setup-text", {Takes::output_pattern}, "", python_build_text_matches},
    {"single-gpu", {Takes::truth}, "", single_gpu},
    {"source", {Takes::output_pattern}, "", source_matches},
    {"source-line", {Takes::output_pattern}, "", source_line_matches},
    {"stale-variable", {Takes::truth}, "variable value problem", stale_variables},
    {"standard-below", {Takes::standards}, "", standard_below},
    {"standard-fault", {Takes::choice, "misspelt too-new"}, "flag", standard_fault},
    {"standard-overridden", {Takes::truth}, "standard", standard_overridden},
    {"target-below", {Takes::number}, "target", targets_below},
    {"target-fault",
     {Takes::choice, "misspelt blank keyword overridden renamed suffix too-new unknown retired retired-but-needed"},
     "target",
     faulty_targets},
    {"targets-named", {Takes::truth}, "", targets_named},
    {"toolkit-below", {Takes::version}, "", toolkit_below},
    {"toolkit-compiles", {Takes::truth}, "", toolkit_compiles},
    {"toolkit-exports", {Takes::path}, "exporter", toolkit_exports},
    {"toolkit-has", {Takes::path}, "folder", toolkit_has},
    {"toolkit-in-bounds", {Takes::truth}, "", toolkit_in_bounds},
    {"toolkit-library", {Takes::path}, "folder", toolkit_library},
    {"under-run", {Takes::truth}, "", under_run},
    {"unknown-flag", {Takes::command_pattern}, "flag", unknown_flags},
    {"unset-variable", {Takes::truth}, "variable", unset_variables},
    {"variable", {Takes::text}, "value", variable_is_set},
    {"whole-program-object-holds", {Takes::text}, "object", whole_program_object_holds},
    {"x86-path", {Takes::truth}, "flag", x86_paths},
};

}  // namespace

std::span<const ConditionKind> condition_kinds() { return kinds; }

const ConditionKind& kind_of(const Condition& condition) {
  return *std::ranges::find(kinds, condition.argument.key, &ConditionKind::name);
}

}  // namespace nvmend
