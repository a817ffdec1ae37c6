#pragma once

#include "os/environment.h"
#include "os/files.h"

namespace nvmend {

enum class Cache { ccache, sccache };

/// By the file's own name, which may end in a version, as in `ccache-4.10`.
std::optional<Cache> cache_named(const Path& file);
/// True for a cache, or a symbolic link to one.
bool is_compiler_cache(const Path& file);
/// The cache that `file` is, under its own name. sccache's manual has it hard-linked under the compiler's.
std::optional<Path> cache_behind(const Path& file, const Environment& environment);

}  // namespace nvmend
