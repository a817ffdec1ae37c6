#pragma once

#include "os/files.h"

namespace nvmend {

/// As `read_file`, but stops soon after `most_bytes`: enough to see that a file is past a limit.
std::optional<std::string> read_start_of(const Path& file, size_t most_bytes);

}  // namespace nvmend
