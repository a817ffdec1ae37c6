#pragma once

#include "base/error.h"
#include "os/files.h"
#include "os/yaml.h"

namespace nvmend {

/// A user's YAML file. Nothing if it cannot be read; throws if it is faulty or too large.
inline std::optional<Yaml> read_yaml_file(const Path& file) {
  constexpr size_t most_bytes = size_t{1} << 20;
  const auto text = read_file(file, most_bytes);
  if (text && text->size() > most_bytes) {
    throw Error(concat(file.string(), ": too large; a YAML file may hold 1 MB"));
  }
  return text ? std::optional(Yaml::parse(*text, file)) : std::nullopt;
}

}  // namespace nvmend
