#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "toolchain/facts.h"

namespace nvmend {

struct LibraryVersion {
  std::string version;  ///< In full, such as `7.6.5`.
  Path header;          ///< The file that says so.
};

/// The version of `cuDNN` or `NCCL` that a compile with these folders gets. Nothing if no folder has the library, or
/// the first that has it does not tell.
std::optional<LibraryVersion> find_library_version(std::string_view library, const Words& include_folders,
                                                   Facts& facts);

}  // namespace nvmend
