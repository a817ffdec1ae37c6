#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "os/files.h"

namespace nvmend {

/// Finds every file that a compile could read, with no preprocessor: it follows each `#include`, whatever the
/// conditions around it, into each folder that has such a file.
class IncludeScan {
 public:
  struct File {
    size_t content_hash = 0;
    Words names;                        ///< What it may include.
    bool has_computed_include = false;  ///< One whose name is a macro, or that is written too oddly to read.
  };

  /// The files by path. `names` are looked for in the working folder too.
  std::map<std::string, const File*> reach(const Words& names, const Words& folders);
  /// Each file is read once, until this finds that it has changed, come or gone.
  void forget_changed();

 private:
  struct Entry {
    std::string stamp;
    std::optional<File> file;
  };

  /// Null if there is no such file.
  const File* file_at(const std::string& path);

  std::unordered_map<std::string, Entry> files_;
};

/// Reads the directives of one text.
IncludeScan::File read_directives(std::string_view text);

}  // namespace nvmend
