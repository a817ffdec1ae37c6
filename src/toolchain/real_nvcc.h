#pragma once

#include <optional>

#include "os/files.h"
#include "settings/settings.h"

namespace nvmend {

struct RealNvcc {
  Path path;
  std::optional<Path> launcher;  ///< A compiler cache to run it through.
  Environment environment;       ///< What to run it in.
  bool is_nested = false;        ///< Another nvmend called us through a script, and does the mending.
};

/// Throws, with the cure, if there is none.
RealNvcc find_real_nvcc(const Settings& settings);

/// nvcc looks for its toolkit beside the path it was started by, so a lone link must be followed.
Path startable_nvcc(const Path& file);
bool is_nvmend(const Path& file);
bool is_compiler_cache(const Path& file);

}  // namespace nvmend
