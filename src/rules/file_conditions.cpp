#include "rules/file_conditions.h"

#include "os/knowledge.h"
#include "rules/answers.h"
#include "toolchain/linked_code.h"

namespace nvmend {
namespace {

Answers first_folder_with(const Question& question, const Words& folders) {
  for (const std::string& folder : folders) {
    if (!contains(question.text, "..") && !question.scene.facts.find(concat(folder, "/", question.text)).empty()) {
      return {{{"folder", real_path(folder)}}};
    }
  }
  return {};
}

}  // namespace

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

// nvcc leaves a device function's name in the host code, even where it dropped the function.
Answers whole_program_object_holds(const Question& question) {
  Facts& facts = question.scene.facts;
  for (const std::string& file : LinkedFiles::of(question.scene.command, facts).all()) {
    if (has(facts.strings_in(file, question.text), "") && !facts.strings_in(file, ".nvFatBinSegment").empty() &&
        with_relocatable_code({file}, facts).empty()) {
      return {{{"object", file}}};
    }
  }
  return {};
}

Answers missing(const Question& question) { return only_if(question.scene.facts.find(question.text).empty()); }

}  // namespace nvmend
