#pragma once

#include "os/files.h"

namespace nvmend {

bool is_program(const Path& file);
/// Every program called `name` in the folders of a `PATH` value, as absolute paths.
std::vector<Path> programs_on_path(std::string_view name, std::string_view path);
/// The program that a shell would run for `name`.
std::optional<Path> find_program(const std::string& name, std::string_view path);
/// What a process runs, by its name under `/proc`.
Path program_of(const std::string& process);
Path this_program();

}  // namespace nvmend
