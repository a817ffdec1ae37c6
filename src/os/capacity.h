#pragma once

namespace nvmend {

/// In bytes: the machine's memory, or the limit of a container or batch job if that is lower.
long usable_memory();
long usable_processors();

}  // namespace nvmend
