#pragma once

#include <string>

#include "command/command.h"

namespace nvmend {

/// Why a build system runs a command.
enum class Purpose {
  build,
  query,           ///< Asks about nvcc itself, and compiles nothing.
  identification,  ///< Finds out whether the compiler works at all. Mended in full.
  question,        ///< Asks whether a flag or a function exists, and must get the true answer.
};

struct Probe {
  Purpose purpose = Purpose::build;
  std::string private_folder;  ///< The build tree's `CMakeFiles` or `meson-private`, if the paths show it.
};

Probe recognise_probe(const Command& command, const std::string& working_folder);

}  // namespace nvmend
