#include "rules/file_conditions.h"

#include "command/probe.h"
#include "os/knowledge.h"
#include "rules/bindings.h"
#include "toolchain/linked_code.h"

namespace nvmend {
namespace {

Bindings first_folder_with(const ConditionInput& input, const Words& folders) {
  for (const std::string& folder : folders) {
    if (!contains(input.text, "..") && !input.context.facts.find(concat(folder, "/", input.text)).empty()) {
      return {{{"folder", real_path(folder)}}};
    }
  }
  return {};
}

bool defines_symbol(const std::vector<ObjectFile>& objects, const std::string& name) {
  const auto is_it = [&](const Symbol& symbol) { return symbol.is_defined && symbol.name == name; };
  return std::ranges::any_of(objects,
                             [&](const ObjectFile& object) { return std::ranges::any_of(object.symbols, is_it); });
}

}  // namespace

Bindings toolkit_has(const ConditionInput& input) {
  Words folders = input.context.facts.toolkit().include_folders;
  // A distribution's toolkit shares its folder with headers that are none of CUDA's.
  if (!matches_known("cuda-header", input.text)) {
    std::erase(folders, "/usr/include");
  }
  return first_folder_with(input, folders);
}

Bindings toolkit_library(const ConditionInput& input) {
  Words folders = input.context.facts.toolkit().library_folders;
  std::erase_if(folders, [](const std::string& folder) { return folder.ends_with("/stubs"); });
  for (const std::string& folder : built_in_knowledge("places.yaml").require("toolkit-libraries").texts()) {
    folders.push_back(input.context.facts.toolkit().root / folder);
  }
  return first_folder_with(input, folders);
}

Bindings toolkit_exports(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  const Words words = split(input.text, " ");
  // The stubs come first, and are far smaller.
  for (const std::string& folder : words.size() == 2 ? facts.toolkit().library_folders : Words{}) {
    const std::vector<Path> files = facts.find(concat(folder, "/lib", words[1], ".so"));
    for (const Path& file : files) {
      if (defines_symbol(facts.objects_in(file, Detail::symbols), words[0])) {
        return {{{"exporter", file.stem().string().substr(3)}}};
      }
    }
    if (!files.empty()) {
      break;
    }
  }
  return {};
}

Bindings linked_file_holds(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  return only_if(std::ranges::any_of(LinkedFiles::of(input.context.command, facts).all(), [&](const std::string& file) {
    return !facts.strings_in(file, input.text).empty();
  }));
}

// nvcc leaves a device function's name in the host code, even where it dropped the function.
Bindings whole_program_object_holds(const ConditionInput& input) {
  Facts& facts = input.context.facts;
  for (const std::string& file : LinkedFiles::of(input.context.command, facts).all()) {
    if (has(facts.strings_in(file, input.text), "") && !facts.strings_in(file, ".nvFatBinSegment").empty() &&
        with_relocatable_code({file}, facts).empty()) {
      return {{{"object", file}}};
    }
  }
  return {};
}

Bindings may_be_test(const ConditionInput& input) {
  const Command& command = input.context.command;
  Facts& facts = input.context.facts;
  // For a known test of a build system, the rule's `in-probes` decides.
  if (purpose_by_paths(command, facts.resolve(".")) != Purpose::build) {
    return is_as_asked(input, false);
  }
  const Pattern test_source(join(built_in_knowledge("probes.yaml").require("test-sources").texts(), "|"));
  return is_as_asked(input, std::ranges::any_of(command.sources(), [&](const std::string& source) {
                       const auto text = facts.read(source);
                       return text && test_source.find(*text);
                     }));
}

Bindings missing(const ConditionInput& input) { return only_if(input.context.facts.find(input.text).empty()); }

}  // namespace nvmend
