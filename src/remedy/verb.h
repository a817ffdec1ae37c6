#pragma once

#include <optional>
#include <string>

#include "command/edit.h"
#include "rules/match.h"

namespace nvmend {

/// What a verb is asked to do.
struct VerbContext {
  const Command& command;   ///< With the edits so far.
  const Command& original;  ///< As the user gave it.
  const Yaml& argument;     ///< With its slots filled.
  const Match& match;
  const RuleSet& rules;
  Facts& facts;
  size_t choice;  ///< Which of its alternatives, for a verb that has several.
  /// All of the rule's, for a verb that deals in one go with those that have the file and the slots of `match`.
  std::span<const Match> matches{};
};

/// How nvcc's `-v` output should name the linker, where `-ccbin` is a script of ours.
struct LinkerAlias {
  std::string script_folder;
  std::string linker;
};

struct Change {
  Edits edits;
  std::string description;  ///< In place of the list of edits.
  std::string flags;        ///< What the user would add, if that is not what the edits add.
  bool swaps_compiler = false;
  std::optional<LinkerAlias> linker_alias;
  bool may_cause_errors = false;  ///< It takes something from the source, so a new error need not be the source's.
  Slots slots;                    ///< For the wording of its note.
  /// Each with a pattern for its symbols.
  std::map<std::string, std::string> dropped_libraries;
};

/// Nothing if the verb cannot help; no edits if there is nothing left to do.
using Proposal = std::optional<Change>;

// flag_verbs.cpp
Proposal add_flags(const VerbContext& context);
Proposal add_host_flag(const VerbContext& context);
Proposal replace_flag(const VerbContext& context);
Proposal define_anew(const VerbContext& context);
Proposal remove_define(const VerbContext& context);
Proposal expand_response_file(const VerbContext& context);
Proposal split_flag(const VerbContext& context);
Proposal escape_commas(const VerbContext& context);
Proposal keep_last_option(const VerbContext& context);
Proposal pass_to_host(const VerbContext& context);
Proposal pass_to_linker(const VerbContext& context);

// arm_verbs.cpp
Proposal remove_host_flags(const VerbContext& context);
Proposal keep_char_signed(const VerbContext& context);
Proposal use_arm_paths(const VerbContext& context);

// standard_verbs.cpp
Proposal set_standard(const VerbContext& context);
Proposal respell_standard(const VerbContext& context);

// host_verbs.cpp
Proposal use_spare_compiler(const VerbContext& context);
Proposal use_spare_library(const VerbContext& context);
Proposal link_with_compiler_of_objects(const VerbContext& context);

// old_target_verbs.cpp
Proposal replace_retired_targets(const VerbContext& context);
Proposal build_for_lockstep(const VerbContext& context);

// source_verbs.cpp
/// `subject` is what `header-settings` in checks.yaml is held against, and `header` has its brackets or quotes.
bool sets_macros_for(const std::string& subject, const VerbContext& context);
Proposal include_after_settings(const std::string& header, const std::string& subject, const VerbContext& context);
Proposal include_before_error(const std::string& header, const std::string& subject, const VerbContext& context);
Proposal replace_member(const VerbContext& context);

// source_token_verbs.cpp and source_copy_verbs.cpp
Proposal edit_source(const VerbContext& context);
Proposal prefer_toolkit_headers(const VerbContext& context);
Proposal share_changed_headers(const VerbContext& context);

// target_verbs.cpp and ptx_verbs.cpp
Proposal drop_targets(const VerbContext& context);
Proposal retarget(const VerbContext& context);
Proposal raise_targets(const VerbContext& context);
Proposal suffix_targets(const VerbContext& context);
Proposal lower_ptx(const VerbContext& context);
Proposal add_local_code(const VerbContext& context);
Proposal build_for_local_gpus(const VerbContext& context);

// link_verbs.cpp
Proposal link_newer_cxx_library(const VerbContext& context);
Proposal link_library(const VerbContext& context);
Proposal keep_early_libraries(const VerbContext& context);
Proposal remove_library(const VerbContext& context);
Proposal link_device_code(const VerbContext& context);

// place_verbs.cpp
Proposal include_from_elsewhere(const VerbContext& context);
Proposal link_from_elsewhere(const VerbContext& context);
Proposal load_from_elsewhere(const VerbContext& context);
Proposal name_cmake_libraries(const VerbContext& context);

// object_verbs.cpp
Proposal compile_again(const VerbContext& context);
Proposal outdate_stale_objects(const VerbContext& context);

// folder_verbs.cpp
Proposal make_output_folder(const VerbContext& context);

// environment_verbs.cpp
Proposal set_variables(const VerbContext& context);
Proposal use_other_toolkit(const VerbContext& context);
Proposal repair_variable(const VerbContext& context);
Proposal put_nvcc_on_path(const VerbContext& context);
Proposal put_on_path(const VerbContext& context);
Proposal put_alias_on_path(const VerbContext& context);
Proposal stand_in_for_gcc(const VerbContext& context);
Proposal use_compiler_in_range(const VerbContext& context);
Proposal limit_jobs(const VerbContext& context);

// python_verbs.cpp and torch_target_verbs.cpp
Proposal repair_in_python(const VerbContext& context);
Proposal name_torch_targets(const VerbContext& context);
Proposal respell_torch_targets(const VerbContext& context);
Proposal lower_torch_target(const VerbContext& context);

// cmake_verbs.cpp
Proposal forget_cuda_toolkit(const VerbContext& context);
Proposal forget_cmake_compilers(const VerbContext& context);
Proposal add_cmake_hook(const VerbContext& context);
Proposal replace_gone_paths(const VerbContext& context);
Proposal name_cmake_targets(const VerbContext& context);
Proposal supply_cmake_library(const VerbContext& context);
Proposal use_older_cmake(const VerbContext& context);

// version_gate_verbs.cpp
Proposal use_accepted_toolkit(const VerbContext& context);

// header_verbs.cpp
Proposal force_include(const VerbContext& context);
Proposal force_shim(const VerbContext& context);
Proposal force_shim_first(const VerbContext& context);
Proposal shadow_headers(const VerbContext& context);
Proposal link_shim(const VerbContext& context);
Proposal force_code(const VerbContext& context);
Proposal force_macro(const VerbContext& context);
Proposal supply_headers(const VerbContext& context);
Proposal forward_headers(const VerbContext& context);
Proposal patch_header(const VerbContext& context);
Proposal skip_header(const VerbContext& context);

// include_verbs.cpp
Proposal turn_backslashes(const VerbContext& context);
Proposal correct_include_case(const VerbContext& context);

}  // namespace nvmend
