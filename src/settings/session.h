#pragma once

#include <string>
#include <utility>
#include <vector>

#include "os/environment.h"

namespace nvmend {

/// What `nvmend run` tells the calls in its build, through the environment.
struct Session {
  std::string id;  ///< Empty outside `nvmend run`. That of a run inside another starts with the outer one.
  std::string command;
  std::string state_folder;  ///< Builds may move `HOME`, and their mends must still reach the summary.
  std::string nvcc;
  bool replaces_toolkit = false;  ///< Every call goes to `nvcc`, whichever it names.
  /// Header and library folders of the replaced toolkits, each with the folder that takes its place.
  std::vector<std::pair<std::string, std::string>> moved_folders;

  static Session read(const Environment& environment);
  void write(Environment& environment) const;
};

}  // namespace nvmend
