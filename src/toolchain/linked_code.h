#pragma once

#include <vector>

#include "toolchain/facts.h"

namespace nvmend {

/// The objects and archives that a link takes, as far as they are found.
struct LinkedFiles {
  Words direct;  ///< Named as inputs, or by `-l`.
  Words passed;  ///< Named through `-Xlinker` or `-Wl,`, where nvcc does not look at them.

  static LinkedFiles of(const Command& command, Facts& facts);
  Words all() const;
};

/// Those that hold relocatable device code. The device runtime does not count.
Words with_relocatable_code(Words files, Facts& facts);

/// The targets for which all of these files have machine code.
std::vector<Arch> common_targets(const Words& files, Facts& facts);

}  // namespace nvmend
