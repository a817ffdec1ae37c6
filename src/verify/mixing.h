// Objects that nvmend has had compiled with another toolkit or standard must not meet those that it has not. The linker
// would not notice, and the program would read its own structs wrongly.
#pragma once

#include "record/plan.h"
#include "toolchain/linked_objects.h"

namespace nvmend {

struct Mixing {
  std::string errors;   ///< A line for each object that does not fit. Rules can match these like a linker's.
  Words stale_objects;  ///< Of those, the ones whose compile is not recorded, by the file to make again.
  bool predates_signed_char = false;  ///< One of the stale files is from before `char` was made signed.

  void add_error(const std::string& name, std::string_view what);
  void add_stale(const std::string& name, std::string_view what);
};

/// For a link that is about to run.
Mixing find_mixing(const Command& link, const ToolkitSwitch& change, Facts& facts);

}  // namespace nvmend
