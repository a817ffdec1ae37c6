#pragma once

#include <string_view>
#include <variant>

#include "command/command.h"
#include "os/descriptor.h"
#include "os/runner.h"
#include "store/store.h"

// nvcc has no hook between cicc and ptxas. But with --dont-use-profile it takes its steps from the environment, and
// there a stand-in can run the real cicc and then work on the PTX, which ptxas and fatbinary both read.

namespace nvmend {

constexpr std::string_view stand_in_command = "--nvmend-cicc";

/// The script that nvcc takes for cicc.
FileTree stand_in_files();

/// The words and environment with which the stand-in does the command's PTX work, or else the failure of the dry run
/// that was to tell them. For `options_files` see `words_that_fit`.
std::variant<Launch, Outcome> plan_with_stand_in(const Path& nvcc, const Command& command,
                                                 const Environment& environment,
                                                 std::vector<Descriptor>& options_files);

/// Is the stand-in, and gives its exit status.
int act_as_cicc(const Environment& environment, const Words& arguments);

}  // namespace nvmend
