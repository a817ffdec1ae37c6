#pragma once

#include <optional>
#include <string>

#include "command/edit.h"
#include "rules/match.h"

namespace nvmend {

/// What a verb is asked to do.
struct Order {
  const Command& command;   ///< With the edits so far.
  const Command& original;  ///< As the user gave it.
  const Yaml& argument;     ///< With its slots filled.
  const Match& match;
  const RuleSet& rules;
  Facts& facts;
  size_t choice;  ///< Which of its alternatives, for a verb that has several.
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
};

/// Nothing if the verb cannot help; no edits if there is nothing left to do.
using Proposal = std::optional<Change>;

// flag_verbs.cpp
Proposal add_flags(const Order& order);
Proposal replace_flag(const Order& order);
Proposal remove_define(const Order& order);
Proposal split_flag(const Order& order);
Proposal escape_commas(const Order& order);
Proposal keep_last_option(const Order& order);
Proposal pass_to_host(const Order& order);
Proposal pass_to_linker(const Order& order);

// standard_verbs.cpp
Proposal set_standard(const Order& order);
Proposal respell_standard(const Order& order);

// host_verbs.cpp
Proposal use_spare_compiler(const Order& order);
Proposal use_spare_library(const Order& order);
Proposal link_with_compiler_of_objects(const Order& order);

// target_verbs.cpp and ptx_verbs.cpp
Proposal retarget(const Order& order);
Proposal raise_targets(const Order& order);
Proposal suffix_targets(const Order& order);
Proposal lower_ptx(const Order& order);
Proposal add_local_code(const Order& order);
Proposal build_for_local_gpus(const Order& order);

// link_verbs.cpp
Proposal link_library(const Order& order);
Proposal remove_library(const Order& order);
Proposal link_device_code(const Order& order);

// header_verbs.cpp
Proposal force_include(const Order& order);
Proposal force_shim(const Order& order);
Proposal force_shim_first(const Order& order);
Proposal shadow_headers(const Order& order);
Proposal link_shim(const Order& order);
Proposal force_code(const Order& order);
Proposal patch_header(const Order& order);
Proposal skip_header(const Order& order);

}  // namespace nvmend
