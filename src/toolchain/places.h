#pragma once

#include <string_view>
#include <vector>

#include "os/files.h"
#include "settings/settings.h"

namespace nvmend {

/// The installed programs of one kind (`compilers` or `toolkits` in `config/places.yaml`), each once.
std::vector<Path> find_installed(std::string_view kind, const Settings& settings);

/// The processor of this machine, such as `x86_64`.
std::string this_processor();

}  // namespace nvmend
