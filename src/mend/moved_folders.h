#pragma once

#include "command/command.h"
#include "settings/session.h"

namespace nvmend {

/// Redirects the headers and libraries that the command takes from a toolkit which `nvmend run` has replaced.
Command follow_moved_folders(Command command, const Session& session);

}  // namespace nvmend
