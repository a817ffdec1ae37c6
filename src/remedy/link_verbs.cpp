#include "command/partial_compile.h"
#include "command/tokens.h"
#include "command/tool.h"
#include "remedy/verb.h"
#include "toolchain/linked_code.h"
#include "toolchain/linked_objects.h"

// nvlink only warns when an object has no code for its target, and the program then fails when it runs. So a device
// link is made only for targets that every object has.

namespace nvmend {
namespace {

Images machine_code_in_all(const Words& files, Facts& facts) {
  Images images;
  for (const Arch arch : common_targets(files, facts)) {
    add_once(images, Image::machine_code(arch));
  }
  return images;
}

bool serves_this_machine(const Images& images, Facts& facts) {
  const std::vector<int> gpus = facts.machine().gpus;
  return gpus.empty() ? !images.empty()
                      : std::ranges::any_of(gpus, [&](int gpu) { return runs_on(images, gpu, false); });
}

/// nvcc names its toolkit's folder itself. gcc would take another release's library from the system's folders.
Words flags_to_find(const std::string& library, const VerbContext& context) {
  for (const std::string& folder :
       context.command.tool->is_cuda_compiler() ? Words{} : context.facts.toolkit().library_folders) {
    if (!folder.ends_with("/stubs") && !context.facts.find(concat(folder, "/lib", library, ".so")).empty()) {
      return {spell(Option::library_path, real_path(folder).string()), "-Wl,-rpath," + real_path(folder).string()};
    }
  }
  return {};
}

Proposal show_to_nvlink(const VerbContext& context, const LinkedFiles& files) {
  const Words hidden = with_relocatable_code(files.passed, context.facts);
  Words relocatable = with_relocatable_code(files.direct, context.facts);
  append(relocatable, hidden);
  const Images held = machine_code_in_all(relocatable, context.facts);
  const Targets targets = context.facts.targets_of(context.command);
  Images images = targets.images();
  Change change;
  if (!targets.is_named() && !held.empty()) {
    images = held;
    change.edits = targets.rewrite(images, Phase::link);
  }
  const auto is_held = [&](const Image& image) {
    return image.kind != ImageKind::machine_code ||
           std::ranges::any_of(held, [&](const Image& code) { return code.suits(image.arch.number); });
  };
  if ((hidden.empty() && change.edits.empty()) || !serves_this_machine(held, context.facts) ||
      !std::ranges::all_of(images, is_held) || !std::ranges::all_of(hidden, is_plain_item)) {
    return std::nullopt;
  }
  if (!hidden.empty()) {
    append(change.edits, add_missing(context.command, {spell(Option::device_link_options, join(hidden, ","))}));
  }
  return change;
}

Proposal add_linked_object(const VerbContext& context, const LinkedFiles& files) {
  const Words relocatable = with_relocatable_code(files.all(), context.facts);
  const Images held = machine_code_in_all(relocatable, context.facts);
  // gcc takes these names as they are, but nvcc would give them to a shell.
  if (!serves_this_machine(held, context.facts) || !std::ranges::all_of(relocatable, is_safe_path)) {
    return std::nullopt;
  }
  Words arguments = as_gencodes(held);
  append(arguments, relocatable);
  // The device link may find that it needs one of the others, and have it compiled again.
  for (const LinkedObject& object : context.facts.settings().session.is_on()
                                        ? objects_of_link(context.command, context.facts)
                                        : std::vector<LinkedObject>{}) {
    if (object.compile && !object.content.fatbins.empty() && is_safe_path(object.file)) {
      add_once(arguments, object.file);
    }
  }
  const auto object = context.facts.device_link(arguments, output_of_link(context.command));
  if (!object) {
    return std::nullopt;
  }
  return Change{add_missing(context.command, {*object}, true),
                concat("added the object that nvcc -dlink ", shell_line(arguments), " makes")};
}

}  // namespace

Proposal link_device_code(const VerbContext& context) {
  const LinkedFiles files = LinkedFiles::of(context.command, context.facts);
  return context.command.tool->is_cuda_compiler() ? show_to_nvlink(context, files) : add_linked_object(context, files);
}

Proposal remove_library(const VerbContext& context) {
  const std::string& name = context.argument.text();
  Change change{remove_items(context.command, Option::library, [&](const std::string& item) { return item == name; })};
  append(change.edits, remove_items(context.command, Option::linker_options,
                                    [&](const std::string& item) { return item == "-l" + name; }));
  for (const Argument& input : context.command.all(Option::input)) {
    if (Path(input.value).filename().string().starts_with(concat("lib", name, "."))) {
      change.edits.push_back({{input}, {}});
    }
  }
  const Slots* row = context.rules.row("retired-libraries", name);
  if (row != nullptr && row->contains("symbols")) {
    change.dropped_libraries[name] = row->at("symbols");
  }
  // Of any other library, only the link shows whether it was needed.
  if (row == nullptr) {
    change.slots["own_error"] = "undefined (reference|symbol)";
  }
  return change;
}

// With --as-needed, which many distributions have made the default, a shared library serves only what stands before it.
Proposal keep_early_libraries(const VerbContext& context) {
  const auto& arguments = context.command.arguments;
  const auto first_library = std::ranges::find(arguments, Option::library, &Argument::id);
  if (std::ranges::find(first_library, arguments.end(), Option::input, &Argument::id) == arguments.end()) {
    return std::nullopt;
  }
  return Change{add_missing(context.command, {"-Wl,--no-as-needed"}, true)};
}

// A library serves only the objects and archives before it. nvcc puts the libraries last, in one group.
Proposal link_library(const VerbContext& context) {
  const std::string& name = context.argument.text();
  const auto& arguments = context.command.arguments;
  const auto is_named = [&](const Argument& one) { return one.id == Option::library && one.value == name; };
  const auto last_linked = std::find_if(arguments.rbegin(), arguments.rend(), [](const Argument& one) {
    return one.id == Option::input || one.id == Option::library;
  });
  const bool is_last = last_linked != arguments.rend() && is_named(*last_linked);
  if (is_last || (context.command.tool->is_cuda_compiler() && std::ranges::any_of(arguments, is_named))) {
    return Change{};
  }
  Change change{add_missing(context.command, flags_to_find(name, context))};
  change.edits.push_back({{}, {spell(Option::library, name)}});
  return change;
}

}  // namespace nvmend
