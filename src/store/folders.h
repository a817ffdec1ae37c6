#pragma once

#include "os/environment.h"
#include "os/files.h"

namespace nvmend {

enum class Area { cache, data, state };

/// The folder that XDG names, then temporary ones for a user whose home is missing, full or read-only.
std::vector<Path> folders_for(Area area, const Environment& environment);

}  // namespace nvmend
