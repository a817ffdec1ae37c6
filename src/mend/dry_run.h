#pragma once

#include "mend/invocation.h"

namespace nvmend {

/// sccache asks for a dry run and then runs the steps itself, so nvmend never sees the compile. This gives the dry
/// run's command with the mends that preprocessing and the GPUs call for.
Command mended_dry_run(const Settings& settings, const Command& dry_run, const Route& route);

}  // namespace nvmend
