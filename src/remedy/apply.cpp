#include "remedy/apply.h"

#include "rules/slots.h"

namespace nvmend {
namespace {

enum class Reach {
  once,          ///< It has one thing to propose.
  alternatives,  ///< It has several, which `VerbContext::choice` counts.
  each_place,    ///< It edits a source at each error.
};

struct Verb {
  std::string_view name;
  Proposal (*propose)(const VerbContext&);
  ArgumentType type;
  Reach reach = Reach::once;
};

constexpr ArgumentType on_flag(Takes takes, std::string_view names = "") {
  return {takes, names, !names.empty(), true};
}

constexpr std::string_view target_faults =
    "misspelt blank keyword overridden renamed suffix too-new unknown retired retired-by-lowest twice";
constexpr ArgumentType source_of_code{Takes::choice, "from-request from-own", true};

constexpr Verb verbs[] = {
    {"add-cmake-hook", add_cmake_hook, {Takes::fields, "name with?"}},
    {"add-flags", add_flags, {Takes::words}},
    {"add-host-flag", add_host_flag, {Takes::text}},
    {"add-local-code", add_local_code, source_of_code},
    {"build-for-local-gpus", build_for_local_gpus, source_of_code},
    {"build-for-lockstep", build_for_lockstep, {Takes::target, "", true}, Reach::alternatives},
    {"compile-again",
     compile_again,
     {Takes::fields,
      "add? add-for-host? holding? cuda-holding? ~with-flag? ~without-flag? defining? named-by-error? signed-char?"}},
    {"correct-include-case", correct_include_case, {Takes::nothing}},
    {"define-anew", define_anew, {Takes::text}},
    {"drop-targets", drop_targets, {Takes::choice, target_faults}},
    {"edit-source",
     edit_source,
     {Takes::fields,
      "find put where:error,each-in-turn,line,function,file,project? "
      "needs:inherited,inherited-type,inherited-static,library-base,global,declared,own-class,function-end,"
      "no-statement,returns-value? "
      "name? ~files?"},
     Reach::alternatives},
    {"escape-commas", escape_commas, on_flag(Takes::text)},
    {"expand-response-file", expand_response_file, on_flag(Takes::nothing)},
    {"force-code", force_code, {Takes::text}},
    {"force-include", force_include, {Takes::text}, Reach::alternatives},
    {"force-macro", force_macro, {Takes::text}},
    {"force-shim", force_shim, {Takes::shim}},
    {"force-shim-first", force_shim_first, {Takes::shim}},
    {"forget-cmake-compilers", forget_cmake_compilers, {Takes::nothing}},
    {"forget-cuda-toolkit", forget_cuda_toolkit, {Takes::nothing}},
    {"include-from-elsewhere", include_from_elsewhere, {Takes::text}},
    {"forward-headers", forward_headers, {Takes::text}},
    {"keep-char-signed", keep_char_signed, {Takes::nothing}},
    {"keep-last-option", keep_last_option, {Takes::nothing}},
    {"keep-early-libraries", keep_early_libraries, {Takes::nothing}},
    {"limit-jobs", limit_jobs, {Takes::nothing}, Reach::alternatives},
    {"link-device-code", link_device_code, {Takes::nothing}},
    {"link-from-elsewhere", link_from_elsewhere, {Takes::text}},
    {"link-library", link_library, {Takes::text}},
    {"link-newer-cxx-library", link_newer_cxx_library, {Takes::nothing}},
    {"link-shim", link_shim, {Takes::shim}},
    {"link-with-compiler-of-objects", link_with_compiler_of_objects, {Takes::nothing}},
    {"load-from-elsewhere", load_from_elsewhere, {Takes::text}},
    {"lower-ptx", lower_ptx, {Takes::ptx_families}},
    {"make-output-folder", make_output_folder, {Takes::nothing}},
    {"name-cmake-libraries", name_cmake_libraries, {Takes::nothing}},
    {"name-cmake-targets", name_cmake_targets, {Takes::nothing}},
    {"lower-torch-target", lower_torch_target, {Takes::nothing}},
    {"name-torch-targets", name_torch_targets, {Takes::nothing}, Reach::alternatives},
    {"outdate-stale-objects", outdate_stale_objects, {Takes::nothing}},
    {"pass-to-host", pass_to_host, on_flag(Takes::choice, "with-value")},
    {"pass-to-linker", pass_to_linker, {Takes::fields, "~positional ~needless"}},
    {"patch-header", patch_header, {Takes::fields, "header ~find put along-with?"}},
    {"prefer-toolkit-headers", prefer_toolkit_headers, {Takes::text, "", true}},
    {"put-alias-on-path", put_alias_on_path, {Takes::fields, "name of"}},
    {"put-nvcc-on-path", put_nvcc_on_path, {Takes::nothing}},
    {"put-on-path", put_on_path, {Takes::text}},
    {"raise-targets", raise_targets, {Takes::number}, Reach::alternatives},
    {"remove-define", remove_define, {Takes::words}},
    {"remove-host-flags", remove_host_flags, {Takes::command_pattern}},
    {"remove-library", remove_library, {Takes::text}},
    {"repair-in-python", repair_in_python, {Takes::words}},
    {"repair-variable", repair_variable, {Takes::text}},
    {"replace-flag", replace_flag, on_flag(Takes::words)},
    {"replace-gone-paths", replace_gone_paths, {Takes::choice, "toolkit compiler"}},
    {"replace-member", replace_member, {Takes::fields, "name as-value as-place"}, Reach::each_place},
    {"respell-standard", respell_standard, {Takes::nothing}},
    {"respell-torch-targets", respell_torch_targets, {Takes::nothing}},
    {"retarget", retarget, {Takes::choice, target_faults}, Reach::alternatives},
    {"set-standard", set_standard, {Takes::standards}, Reach::alternatives},
    {"set-variables", set_variables, {Takes::words}},
    {"shadow-headers", shadow_headers, {Takes::shim}},
    {"share-changed-headers", share_changed_headers, {Takes::nothing}},
    {"skip-header", skip_header, {Takes::output_pattern}},
    {"split-flag", split_flag, on_flag(Takes::nothing)},
    {"stand-in-for-gcc", stand_in_for_gcc, {Takes::nothing}},
    {"suffix-targets", suffix_targets, {Takes::target}},
    {"supply-cmake-library", supply_cmake_library, {Takes::fields, "name as"}},
    {"supply-headers", supply_headers, {Takes::shim}},
    {"turn-backslashes", turn_backslashes, {Takes::nothing}},
    {"use-accepted-toolkit", use_accepted_toolkit, {Takes::nothing}, Reach::alternatives},
    {"use-arm-paths", use_arm_paths, {Takes::nothing}},
    {"use-compiler-in-range", use_compiler_in_range, {Takes::fields, "at-least? below?"}, Reach::alternatives},
    {"use-older-cmake", use_older_cmake, {Takes::nothing}, Reach::alternatives},
    {"use-other-toolkit",
     use_other_toolkit,
     {Takes::fields, "near? exactly? at-least? below?", true},
     Reach::alternatives},
    {"use-spare-compiler", use_spare_compiler, {Takes::choice, "newer", true}, Reach::alternatives},
    {"use-spare-library", use_spare_library, {Takes::nothing}, Reach::alternatives},
};

const Verb& verb_of(const Step& step) { return *std::ranges::find(verbs, step.key, &Verb::name); }

/// nvcc gives its arguments to a shell, so text from a source or an error enters them only as a name or a version.
bool is_harmless(const std::string& text) { return is_identifier(replace_all(text, ".", "")) && !contains(text, ".."); }

bool fill_in(Yaml& argument, const SlotSource& value_of) {
  const auto filled = fill(argument.scalar, value_of);
  argument.scalar = filled.value_or("");
  return filled && std::ranges::all_of(argument.children, [&](Yaml& child) { return fill_in(child, value_of); });
}

Proposal propose(const Step& step, const Match& match, std::span<const Match> matches, size_t choice,
                 const AppliedRemedy& applied, const RemedyContext& context) {
  const SlotSource any_value = slot_source(match.slots, applied.before, context.facts);
  const auto safe_value = [&](const std::string& name) {
    const auto value = any_value(name);
    return value && has(applied.finding.rule->untrusted_slots, name) && !is_harmless(*value) ? std::nullopt : value;
  };
  Yaml argument = step;
  if (!fill_in(argument, safe_value)) {
    return std::nullopt;
  }
  return verb_of(step).propose(
      {applied.after, context.original, argument, match, context.rules, context.facts, choice, matches});
}

void take(AppliedRemedy& applied, const Change& change) {
  for (const Edit& edit : change.edits) {
    Command edited = apply_edit(applied.after, edit);
    if (edited.words() == applied.after.words()) {
      continue;
    }
    applied.after = std::move(edited);
    applied.change.edits.push_back(edit);
    applied.change.swaps_compiler |= change.swaps_compiler;
    // A later verb that has no wording of its own only helps the one before it, unless it changes a compiler's flags.
    if (!change.description.empty() || !applied.after.tool->is_build_tool()) {
      applied.change.description = change.description;
      applied.change.flags = change.flags;
    }
    applied.change.linker_alias = change.linker_alias;
    applied.change.may_cause_errors |= change.may_cause_errors;
    applied.change.slots.insert(change.slots.begin(), change.slots.end());
    applied.change.dropped_libraries.insert(change.dropped_libraries.begin(), change.dropped_libraries.end());
  }
}

}  // namespace

RuleSet load_rule_set(const Settings& settings) {
  VerbTypes types;
  for (const Verb& verb : verbs) {
    types.emplace(verb.name, verb.type);
  }
  return load_rules(settings, types);
}

std::optional<AppliedRemedy> apply_remedy(const Finding& finding, const Remedy& remedy, size_t choice,
                                          const Command& command, const RemedyContext& context) {
  if (choice > 0 &&
      std::ranges::none_of(remedy.steps, [](const Step& step) { return verb_of(step).reach == Reach::alternatives; })) {
    return std::nullopt;
  }
  AppliedRemedy applied{finding, &remedy, command, command, {}};
  std::vector<std::pair<Slots, std::string>> done;
  bool helps = false;
  // An edit is made at each error, and from the last one back, so that it moves none of the others.
  const bool is_per_place =
      std::ranges::any_of(remedy.steps, [](const Step& step) { return verb_of(step).reach == Reach::each_place; });
  std::vector<Match> matches = matches_where(finding, remedy.conditions, {command, {}, context.rules, context.facts});
  if (is_per_place) {
    std::ranges::reverse(matches);
  }
  for (const Match& match : matches) {
    if (!is_per_place && has(done, std::pair(match.slots, match.evidence.file))) {
      continue;
    }
    done.emplace_back(match.slots, match.evidence.file);
    AppliedRemedy further = applied;
    const auto take_step = [&](const Step& step) {
      const Proposal proposal = propose(step, match, matches, choice, further, context);
      take(further, proposal.value_or(Change{}));
      return proposal.has_value();
    };
    if (std::ranges::all_of(remedy.steps, take_step)) {
      applied = std::move(further);
      helps = true;
    }
  }
  return helps ? std::optional(applied) : std::nullopt;
}

}  // namespace nvmend
