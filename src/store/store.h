#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "os/environment.h"
#include "os/files.h"

namespace nvmend {

/// File contents by relative path.
using FileTree = std::map<std::string, std::string>;

/// What nvmend keeps on disk, in folders that only the user can write.
class Store {
 public:
  explicit Store(const Environment& environment);

  /// The answer that was saved under `key` with the same `stamp`, or else that of `find_out`, which is then saved
  /// unless it is empty. A store that is corrupt or cannot be written just has no memory.
  std::string remember(std::string_view key, std::string_view stamp,
                       const std::function<std::string()>& find_out) const;

  /// Puts files into a lasting folder named by their hash, whose path is safe in nvcc's flags. Files that start with
  /// `#!` can be run. Throws if there is nowhere to write.
  Path unpack(const FileTree& files) const;

  /// True for a path that `unpack` gave, or one below it.
  bool is_unpacked(std::string_view path) const;

 private:
  std::vector<Path> cache_folders_;
  std::vector<Path> data_folders_;
};

}  // namespace nvmend
