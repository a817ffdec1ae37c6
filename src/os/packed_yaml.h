#pragma once

#include <string>
#include <string_view>

#include "os/yaml.h"

// yaml-cpp would take longer over the built-in rules than nvcc takes to fail, so they are parsed when nvmend is built.

namespace nvmend {

std::string pack_yaml(const Yaml& value);
/// Only for what `pack_yaml` of this same build gave.
Yaml unpack_yaml(std::string_view packed);

}  // namespace nvmend
