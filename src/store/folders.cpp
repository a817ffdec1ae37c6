#include "store/folders.h"

#include <unistd.h>

namespace nvmend {
namespace {

std::vector<Path> candidates(const Environment& environment, std::string_view variable, std::string_view below_home) {
  std::vector<Path> folders;
  const Path named = environment.get(variable);
  const Path home = environment.get("HOME");
  if (named.is_absolute()) {
    folders.push_back(named / "nvmend");
  } else if (home.is_absolute() && is_folder(home)) {
    folders.push_back(home / below_home / "nvmend");
  }
  for (const Path& temporary : {Path(environment.get("TMPDIR")), Path("/tmp"), Path("/var/tmp")}) {
    if (temporary.is_absolute()) {
      add_once(folders, temporary / concat("nvmend-", std::to_string(geteuid())));
    }
  }
  return folders;
}

}  // namespace

std::vector<Path> folders_for(Area area, const Environment& environment) {
  if (area == Area::cache) {
    return candidates(environment, "XDG_CACHE_HOME", ".cache");
  }
  return area == Area::data ? candidates(environment, "XDG_DATA_HOME", ".local/share")
                            : candidates(environment, "XDG_STATE_HOME", ".local/state");
}

}  // namespace nvmend
