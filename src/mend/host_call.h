#pragma once

#include "settings/settings.h"

namespace nvmend {

/// Acts as `nvmend-g++`: compiles with a host compiler that the calling nvcc takes, and links with the default one.
int call_host_compiler(const Settings& settings, const Words& arguments);

}  // namespace nvmend
