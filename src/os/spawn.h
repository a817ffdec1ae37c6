#pragma once

#include <sys/types.h>

#include <functional>

#include "base/text.h"
#include "os/environment.h"

namespace nvmend {

/// Starts `words[0]`, a path, with every descriptor inherited. `prepare` runs in the child before the program does.
/// Throws if the program cannot be started.
pid_t spawn(const Words& words, const Environment& environment, const std::function<void()>& prepare);

/// Becomes `words[0]`. Returns only by throwing.
[[noreturn]] void become(const Words& words, const Environment& environment);

}  // namespace nvmend
