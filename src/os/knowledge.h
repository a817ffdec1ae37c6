#pragma once

#include "base/embedded.h"
#include "os/packed_yaml.h"

namespace nvmend {

/// A YAML file of `config/`, by its path there.
inline Yaml built_in_knowledge(std::string_view name) { return unpack_yaml(embedded_file(concat("config/", name))); }

}  // namespace nvmend
