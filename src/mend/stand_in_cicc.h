#pragma once

#include <string_view>

#include "command/command.h"
#include "os/environment.h"
#include "store/store.h"

// nvcc has no hook between cicc and ptxas. But with --dont-use-profile it takes its steps from the environment, and
// there a stand-in can run the real cicc and then work on the PTX, which ptxas and fatbinary both read.

namespace nvmend {

constexpr std::string_view stand_in_command = "--nvmend-cicc";

/// The script that nvcc takes for cicc.
FileTree stand_in_files();

/// What nvcc needs in place of its profile, which `dry_run` shows, so that the stand-in does the command's PTX work.
Environment environment_for_stand_in(const Command& command, std::string_view dry_run, Environment environment,
                                     const Store& store);

/// Is the stand-in, and gives its exit status.
int act_as_cicc(const Environment& environment, const Words& arguments);

}  // namespace nvmend
