#pragma once

#include "os/runner.h"

namespace nvmend {

/// Runs a command with its output passing through as it comes, on a terminal if ours is one. `Outcome::output` is a
/// copy of the start and the end of it, of about `most_bytes`. The status is the command's own, also after a signal.
Outcome relay(const std::string& program, const Words& words, const Environment& environment, size_t most_bytes);

}  // namespace nvmend
