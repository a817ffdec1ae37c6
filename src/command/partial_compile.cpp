#include "command/partial_compile.h"

#include <filesystem>

#include "command/edit.h"
#include "command/tokens.h"

namespace nvmend {
namespace {

/// The host compiler's options for dependency files, however they are passed.
bool asks_host_for_dependencies(const Argument& argument) {
  const auto is_such_option = [](const std::string& word) {
    return word.starts_with("-M") || word.starts_with("-Wp,-M");
  };
  if (argument.id == Option::host_options) {
    return std::ranges::any_of(split_host_options(argument.value), is_such_option);
  }
  return argument.id != Option::input && is_such_option(argument.words[0]);
}

std::string_view extension_of_product(Phase phase) {
  switch (phase) {
    case Phase::intermediate:
      return ".ptx";
    case Phase::cubin:
      return ".cubin";
    case Phase::fatbin:
      return ".fatbin";
    default:
      return ".o";
  }
}

}  // namespace

Command compile_options_of(const Command& command) {
  Edit edit{command.all({Option::input,
                         Option::output,
                         Option::output_folder,
                         Option::compile,
                         Option::compile_relocatable,
                         Option::relocatable,
                         Option::preprocess,
                         Option::translate,
                         Option::ptx,
                         Option::intermediate,
                         Option::cubin,
                         Option::fatbin,
                         Option::make_library,
                         Option::device_link,
                         Option::keep,
                         Option::run,
                         Option::run_arguments,
                         Option::library,
                         Option::dependencies,
                         Option::dependencies_with_compile,
                         Option::dependency_output,
                         Option::dependency_target})};
  std::ranges::copy_if(command.arguments, std::back_inserter(edit.removed), asks_host_for_dependencies);
  if (command.is_relocatable()) {
    edit.added.push_back(spell(Option::relocatable, "true"));
  }
  return apply_edit(command, edit);
}

Command partial_compile(const Command& command, const std::string& source, Option stop, const std::string& output) {
  Words added{std::string(spec_of(stop).short_name), source};
  if (!output.empty()) {
    append(added, {std::string(spec_of(Option::output).short_name), output});
  }
  return apply_edit(compile_options_of(command), {{}, added});
}

Command for_virtual_target(const Command& command, const std::string& name) {
  return apply_edit(
      command,
      {command.all({Option::architecture, Option::code, Option::generate_code, Option::link_time_optimisation}),
       {spell(Option::architecture, name)}});
}

std::string output_of_link(const Command& link) { return link.last_value(Option::output).value_or("a.out"); }

Words products_of(const Command& command) {
  const std::filesystem::path folder = command.last_value(Option::output_folder).value_or("");
  if (const auto output = command.last_value(Option::output)) {
    return {folder / *output};
  }
  const Phase phase = command.phase();
  if (phase == Phase::link) {
    return {folder / output_of_link(command)};
  }
  if (phase >= Phase::device_link) {
    return {folder / (phase == Phase::library ? "a.a" : "a_dlink.o")};
  }
  Words products;
  for (const std::filesystem::path source : phase >= Phase::intermediate ? command.sources() : Words{}) {
    products.push_back(folder / source.filename().replace_extension(extension_of_product(phase)));
  }
  return products;
}

}  // namespace nvmend
