#include "toolchain/cuda_signs.h"

#include "base/pattern.h"
#include "command/tool.h"
#include "store/include_scan.h"
#include "toolchain/linked_code.h"

namespace nvmend {
namespace {

Pattern known_pattern(std::string_view key) { return Pattern(project_knowledge().require(key).text()); }

/// A distribution's toolkit lies among the system's files, so there only the name can tell.
bool is_in_toolkit(const Words& folders, const std::string& name, Facts& facts) {
  return std::ranges::any_of(folders, [&](const std::string& folder) {
    return !folder.starts_with("/usr/include") && !folder.starts_with("/usr/lib") && !contains(name, "..") &&
           !facts.find(concat(folder, "/", name)).empty();
  });
}

bool names_cuda_folder(const Command& command, Facts& facts) {
  Words folders = command.list_values(Option::include_path);
  append(folders, command.list_values(Option::system_include));
  append(folders, command.list_values(Option::library_path));
  return std::ranges::any_of(folders, [&](const std::string& folder) {
    const bool is_for_all = folder.starts_with("/usr/include") || folder.starts_with("/usr/lib") ||
                            folder.starts_with("/usr/local/include") || folder.starts_with("/usr/local/lib");
    return !is_for_all && !facts.find(folder + "/{cuda_runtime_api.h,libcudart.so,ATen,libc10.so}").empty();
  });
}

bool links_cuda(const Command& command, Facts& facts) {
  Words names = command.list_values(Option::library);
  for (const Path file : LinkedFiles::of(command, facts).all()) {
    if (std::ranges::any_of(facts.objects_in(file, Detail::symbols), object_has_cuda)) {
      return true;
    }
    if (file.filename().native().starts_with("lib")) {
      names.push_back(file.stem().string().substr(3));
    }
  }
  const Pattern library = known_pattern("cuda-library");
  return std::ranges::any_of(names, [&](const std::string& name) {
    return library.find(name) ||
           (facts.has_toolkit() && is_in_toolkit(facts.toolkit().library_folders, concat("lib", name, ".*"), facts));
  });
}

}  // namespace

bool build_has_cuda(Facts& facts) {
  return facts.settings().session.has_cuda || !facts.recorded(Selection::of_nvcc).empty() || facts.project().has_cuda();
}

bool includes_cuda(const Command& command, Facts& facts) {
  const Pattern header = known_pattern("cuda-header");
  Words names = command.list_values(Option::pre_include);
  for (const std::string& file : facts.sources_and_headers(command)) {
    if (!file.starts_with("/usr/include/")) {
      append(names, read_directives(facts.read(file).value_or("")).names);
    }
  }
  return std::ranges::any_of(names, [&](const std::string& name) {
    return header.find(name) || (facts.has_toolkit() && is_in_toolkit(facts.toolkit().include_folders, name, facts));
  });
}

bool object_has_cuda(const ObjectFile& object) {
  const Pattern name = known_pattern("cuda-symbol");
  return !object.fatbins.empty() ||
         std::ranges::any_of(object.symbols, [&](const Symbol& symbol) { return name.find(symbol.name).has_value(); });
}

bool call_has_cuda(const Command& command, Facts& facts) {
  if (command.tool->is_cuda_compiler() || facts.settings().session.has_cuda) {
    return true;
  }
  return names_cuda_folder(command, facts) || includes_cuda(command, facts) ||
         (command.phase() == Phase::link && links_cuda(command, facts)) || build_has_cuda(facts);
}

}  // namespace nvmend
