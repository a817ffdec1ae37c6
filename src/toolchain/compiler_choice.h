#pragma once

#include <optional>
#include <string>

#include "toolchain/facts.h"

namespace nvmend {

struct Candidate {
  HostCompiler compiler;
  std::string named_by;  ///< `CUDAHOSTCXX` or the like, if the user chose it.
};

struct CompilerWish {
  std::string replaces;  ///< The `-ccbin` value that does not do.
  Words named;           ///< Other `-ccbin` values of the command.
  Words test_flags;
  bool must_be_newer = false;
};

/// The `rank`-th best host compiler that nvcc takes: the user's own choice, then the default, then the system's before
/// conda's, and older before newer. Those that pass a test compile come before those that would need more mending.
std::optional<Candidate> choose_compiler(Facts& facts, const CompilerWish& wish, size_t rank);

}  // namespace nvmend
