#pragma once

#include "rules/conditions.h"

namespace nvmend {

/// The table `packages` has the name. Gives its columns, and `{install}`, a command for this system.
Answers package_for(const Question& question);

/// The version of `CUDA`, `cuDNN` or `NCCL` that the compile used. Gives `{found}` and `{found_in}` if that is known,
/// and holds either way.
Answers library_in_use(const Question& question);

}  // namespace nvmend
