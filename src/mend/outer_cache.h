#pragma once

#include "mend/invocation.h"
#include "toolchain/compiler_cache.h"
#include "toolchain/facts.h"

namespace nvmend {

/// The compiler cache that started us.
std::optional<Cache> calling_cache(const Environment& environment);

/// Whether this is the preprocessing that a cache in front of nvmend hashes.
bool feeds_cache(const Invocation& invocation);

/// A cache in front of nvmend knows nothing of the toolkit, the settings or the rules, but it hashes the preprocessed
/// text. So that text gets their fingerprint and that of the sources, and names a file that keeps ccache from skipping
/// the preprocessor.
void stamp_preprocessed(const Invocation& invocation, Outcome& outcome, Facts& facts);

}  // namespace nvmend
