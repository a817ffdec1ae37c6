#include "toolchain/compiler_cache.h"

#include "os/programs.h"

namespace nvmend {

namespace fs = std::filesystem;

std::optional<Cache> cache_named(const Path& file) {
  const std::string name = file.filename();
  std::string_view stem = std::string_view(name).substr(0, name.find_first_of("0123456789"));
  if (stem != name) {
    stem = stem.substr(0, stem.find_last_not_of("-_.v") + 1);
  }
  return stem == "ccache"    ? std::optional(Cache::ccache)
         : stem == "sccache" ? std::optional(Cache::sccache)
                             : std::nullopt;
}

bool is_compiler_cache(const Path& file) {
  std::error_code ignored;
  return cache_named(fs::is_symlink(file, ignored) ? real_path(file) : file).has_value();
}

std::optional<Path> cache_behind(const Path& file, const Environment& environment) {
  if (is_compiler_cache(file)) {
    return real_path(file);
  }
  // conda hard-links its toolkits too, and every compile passes here.
  std::error_code ignored;
  if (fs::hard_link_count(file, ignored) < 2 || file_exists(file.parent_path() / "nvcc.profile")) {
    return std::nullopt;
  }
  for (const std::string_view name : {"sccache", "ccache"}) {
    for (const Path& cache : programs_on_path(name, environment.get("PATH"))) {
      if (fs::equivalent(cache, file, ignored)) {
        return cache;
      }
    }
  }
  return std::nullopt;
}

}  // namespace nvmend
