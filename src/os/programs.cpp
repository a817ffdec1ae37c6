#include "os/programs.h"

#include <unistd.h>

namespace nvmend {

bool is_program(const Path& file) {
  std::error_code ignored;
  return access(file.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(file, ignored);
}

std::vector<Path> programs_on_path(std::string_view name, std::string_view path) {
  std::vector<Path> programs;
  for (const std::string& folder : split(path, ":")) {
    const std::string file = concat(folder, folder.ends_with('/') ? "" : "/", name);
    if (is_program(file)) {
      programs.push_back(std::filesystem::absolute(file));
    }
  }
  return programs;
}

std::optional<Path> find_program(const std::string& name, std::string_view path) {
  if (contains(name, "/")) {
    return is_program(name) ? std::optional(std::filesystem::absolute(name)) : std::nullopt;
  }
  const auto programs = programs_on_path(name, path);
  return programs.empty() ? std::nullopt : std::optional(programs.front());
}

Path program_of(const std::string& process) {
  std::error_code ignored;
  // Once an upgrade has replaced the file, the kernel marks the name.
  return replace_all(std::filesystem::read_symlink(concat("/proc/", process, "/exe"), ignored).string(), " (deleted)",
                     "");
}

Path this_program() { return program_of("self"); }

}  // namespace nvmend
