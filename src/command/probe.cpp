#include "command/probe.h"

namespace nvmend {
namespace {

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string private_folder_in(const Words& paths) {
  for (const std::string& path : paths) {
    for (const std::string_view name : {"/CMakeFiles/", "/meson-private/"}) {
      if (const size_t at = path.find(name); at != std::string::npos && path.starts_with('/')) {
        return path.substr(0, at + name.size());
      }
    }
  }
  return {};
}

bool identifies_compiler(std::string_view path) {
  const std::string_view name = file_name(path);
  return name.starts_with("CMakeCUDACompilerId.") || name.starts_with("CMakeCUDACompilerABI.") ||
         (contains(path, "meson-private/") && name.starts_with("sanity")) || name == "sanity_check_for_cuda.cu";
}

bool asks_question(std::string_view path) {
  return contains(path, "CMakeFiles/cmTC_") || contains(path, "meson-private/tmp") ||
         file_name(path).starts_with("conftest.") || path == "/dev/null";
}

}  // namespace

Probe recognise_probe(const Command& command, const std::string& working_folder) {
  Words paths = command.inputs();
  // CMake finds the toolkit in the output of a call that always fails.
  if (paths.empty() || command.has(Option::query) || command.has(Option::dry_run) ||
      has(paths, "__cmake_determine_cuda")) {
    return {Purpose::query, ""};
  }
  paths.push_back(command.last_value(Option::output).value_or(""));
  const Purpose purpose = std::ranges::any_of(paths, identifies_compiler) ? Purpose::identification
                          : std::ranges::any_of(paths, asks_question)     ? Purpose::question
                                                                          : Purpose::build;
  if (purpose == Purpose::build) {
    return {};
  }
  paths.insert(paths.begin(), working_folder + "/");
  return {purpose, private_folder_in(paths)};
}

}  // namespace nvmend
