#pragma once

#include <span>
#include <string_view>

namespace nvmend {

struct EmbeddedFile {
  std::string_view name;  ///< The path in the source tree, such as `shims/host/test.cu`.
  std::string_view text;
};

/// The files of `config/` and `shims/`, sorted by name and with YAML packed, and the library that `nvmend run`
/// preloads.
std::span<const EmbeddedFile> embedded_files();

/// Throws if there is no such file.
std::string_view embedded_file(std::string_view name);

}  // namespace nvmend
