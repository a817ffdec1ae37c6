// Verbs that change what a build tool finds around it: variables, the toolkit and the host compiler.
#include "command/own_edit.h"
#include "command/tool.h"
#include "intercept/protocol.h"
#include "os/capacity.h"
#include "os/knowledge.h"
#include "os/programs.h"
#include "remedy/variable_edits.h"
#include "toolchain/compiler_choice.h"
#include "toolchain/fetched.h"
#include "toolchain/host_compiler.h"
#include "toolchain/toolkit_fit.h"

namespace nvmend {
namespace {

/// A build that has refused its toolkit gets one alone. Otherwise it keeps those that can serve.
Words toolkits_to_replace(const Toolkit& chosen, bool replaces_all, Facts& facts) {
  Words replaced;
  for (const Toolkit& other : facts.toolkits()) {
    if (!is_same_toolkit(other, chosen) && (replaces_all || !objections_to(other, facts).empty())) {
      replaced.push_back(other.nvcc);
    }
  }
  if (facts.has_toolkit()) {
    add_once(replaced, facts.toolkit().nvcc.string());
  }
  return replaced;
}

/// conda's root has no `include`, so with `-I$CUDA_HOME/include` g++ would take another toolkit's headers from its own
/// folders, in silence. A switch to the toolkit leads it to the right ones.
Edits keeping_other_toolkits_out(const Toolkit& toolkit, const VerbContext& context) {
  Facts& facts = context.facts;
  const bool has_usual_layout = !facts.find(toolkit.root / "include/cuda_runtime.h").empty();
  const bool is_switched = !OwnEdit::all_of(context.command, OwnEdit::Kind::toolkit).empty();
  if (has_usual_layout || is_switched || !facts.has_toolkit() || !is_same_toolkit(toolkit, facts.toolkit())) {
    return {};
  }
  Words others;
  for (const char* folder : {"/usr/local/include", "/usr/include"}) {
    const std::vector<Path> headers = facts.find(Path(folder) / "cuda_runtime.h");
    Path root = headers.empty() ? Path() : facts.resolve(headers.front());
    while (root.has_relative_path() && facts.find(root / "bin/nvcc").empty()) {
      root = root.parent_path();
    }
    if (root.has_relative_path() && root != facts.resolve(toolkit.root)) {
      add_once(others, (root / "bin/nvcc").string());
    }
  }
  if (others.empty()) {
    return {};
  }
  return {{{}, {OwnEdit{OwnEdit::Kind::toolkit, toolkit.nvcc, join(others, ":")}.word()}}};
}

std::string c_compiler_beside(const Path& compiler) {
  const std::string name = replace_all(replace_all(compiler.filename().string(), "clang++", "clang"), "g++", "gcc");
  return is_program(compiler.parent_path() / name) ? compiler.parent_path() / name : compiler;
}

}  // namespace

Proposal set_variables(const VerbContext& context) {
  Assignments values;
  for (const std::string& assignment : context.argument.texts()) {
    values.emplace_back(assignment.substr(0, assignment.find('=')), after(assignment, "="));
  }
  return setting_variables(context, values);
}

Proposal use_other_toolkit(const VerbContext& context) {
  const Yaml& fields = context.argument;
  const ToolkitWish wish{fields.version_at("near"), fields.version_at("exactly"), fields.version_at("at-least"),
                         fields.version_at("below")};
  // One call cannot have the rest of the build follow it.
  const auto chosen =
      context.command.tool->is_build_tool() ? choose_other_toolkit(wish, context.choice, context.facts) : std::nullopt;
  if (!chosen || !OwnEdit::all_of(context.command, OwnEdit::Kind::toolkit).empty()) {
    return std::nullopt;
  }
  const Words replaced = toolkits_to_replace(*chosen, !fields.entries().empty(), context.facts);
  Change change{{{{}, {OwnEdit{OwnEdit::Kind::toolkit, chosen->nvcc, join(replaced, ":")}.word()}}},
                "the whole build uses " + describe(*chosen)};
  if (context.facts.has_toolkit()) {
    change.description += " in place of " + describe(context.facts.toolkit());
  }
  change.slots["other"] = chosen->root;
  return change;
}

Proposal repair_variable(const VerbContext& context) {
  for (const ToolkitVariable& named : context.facts.toolkit_variables()) {
    if (named.variable != context.argument.text() || !(named.toolkit || context.facts.has_toolkit())) {
      continue;
    }
    const Toolkit& toolkit = named.toolkit ? *named.toolkit : context.facts.toolkit();
    Edits edits{setting(context, OwnEdit::Kind::pin, named.variable, named.value_for(toolkit))};
    if (named.names_root) {
      append(edits, keeping_other_toolkits_out(toolkit, context));
    }
    return Change{.edits = edits,
                  .description = concat("pointed ", named.variable, " at ", describe(toolkit)),
                  .slots = {{"assignments", concat(named.variable, "=", shell_quote(named.value_for(toolkit)))}}};
  }
  return std::nullopt;
}

// At the end, where a `bin` that also holds conda's Python hides nothing.
Proposal put_nvcc_on_path(const VerbContext& context) {
  const std::vector<ToolkitVariable> variables = context.facts.toolkit_variables();
  if (!context.facts.has_toolkit() || variables.back().is_usable) {
    return std::nullopt;
  }
  const Toolkit& toolkit = context.facts.toolkit();
  const std::string bin = toolkit.nvcc.parent_path();
  return Change{.edits = {setting(context, OwnEdit::Kind::pin, "PATH", bin)},
                .description = concat("put ", describe(toolkit), " on PATH"),
                .slots = {{"assignments", concat("PATH=$PATH:", shell_quote(bin))}}};
}

Proposal put_on_path(const VerbContext& context) {
  const std::string& name = context.argument.text();
  const std::string path = value_after_edits(context, "PATH");
  const auto folder = folder_of_fetched_program(name, Store(context.facts.settings().environment));
  if (!folder || find_program(name, path)) {
    return std::nullopt;
  }
  return Change{.edits = {setting(context, OwnEdit::Kind::search_folder, name, *folder)},
                .description = concat("put ", (*folder / name).string(), " on PATH"),
                .slots = {{"assignments", concat("PATH=$PATH:", shell_quote(folder->string()))}}};
}

// A script, since a compiler may act on the name that it is called by.
Proposal put_alias_on_path(const VerbContext& context) {
  const std::string& name = context.argument.require("name").text();
  const std::string path = value_after_edits(context, "PATH");
  const auto program = find_program(context.argument.require("of").text(), path);
  if (!program || find_program(name, path)) {
    return std::nullopt;
  }
  const Path folder =
      context.facts.unpack({{name, concat("#!/bin/sh\nexec ", shell_quote(program->string()), " \"$@\"\n")}});
  return Change{.edits = {setting(context, OwnEdit::Kind::search_folder, name, folder)},
                .description = concat("ran ", program->string(), " in place of ", name)};
}

Proposal stand_in_for_gcc(const VerbContext& context) {
  const auto folder = context.match.slots.find("folder");
  if (folder == context.match.slots.end() || folder->second.empty()) {
    return std::nullopt;
  }
  Words folders = split(value_after_edits(context, missing_gcc_variable), ":");
  add_once(folders, folder->second);
  return Change{.edits = {setting(context, OwnEdit::Kind::variable, missing_gcc_variable, join(folders, ":"))},
                .description = concat("ran the gcc and g++ on PATH in place of those that ", folder->second, " lacks")};
}

Proposal use_compiler_in_range(const VerbContext& context) {
  const auto lowest = context.argument.version_at("at-least");
  const auto too_new = context.argument.version_at("below");
  const CompilerWish wish{.replaces = context.facts.settings().environment.get("CXX")};
  size_t skipped = 0;
  for (size_t rank = 0; const auto candidate = choose_compiler(context.facts, wish, rank); ++rank) {
    const HostCompiler& spare = candidate->compiler;
    const bool is_in_range = (!lowest || spare.version >= *lowest) && (!too_new || spare.version < *too_new);
    if (is_in_range && spare.family == "GCC" && skipped++ == context.choice) {
      Change change = setting_variables(context, {{"CC", c_compiler_beside(spare.path)}, {"CXX", spare.path}});
      change.description += concat(" (", spare.name(), ")");
      return change;
    }
  }
  return std::nullopt;
}

Proposal limit_jobs(const VerbContext& context) {
  const long gibibytes =
      leading_number(built_in_knowledge("pytorch.yaml").require("gibibytes-per-job").text()).value_or(1);
  const long fitting = std::clamp(usable_memory() / (gibibytes << 30), 1L, std::max(usable_processors() / 2, 1L));
  const long jobs = context.choice == 0 ? fitting : 1;
  if (!context.command.tool->is_build_tool() || context.choice > (fitting > 1 ? 1 : 0)) {
    return std::nullopt;
  }
  return setting_variables(context, {{"MAX_JOBS", std::to_string(jobs)}});
}

}  // namespace nvmend
