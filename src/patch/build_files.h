// The build files that may have written a call, and the edits to them.
#pragma once

#include "patch/draft.h"

namespace nvmend {

struct BuildFile {
  Path path;
  std::string language;
  std::string text;  ///< With spaces in place of comments, and of letters beyond ASCII, so that positions hold.
};

/// Puts `text` in the place of a part of the file as it was.
struct FileEdit {
  Path path;
  size_t begin = 0;
  size_t end = 0;
  std::string text;
  /// The items of each `{name}` in the text. Edits that differ only in these are one edit, with the items of all.
  std::map<std::string, Words> lists;

  bool operator==(const FileEdit&) const = default;
};

using FileEdits = std::vector<FileEdit>;

class BuildFiles {
 public:
  explicit BuildFiles(Draft& draft) : draft_(draft) {}

  /// The nearest first.
  const std::vector<BuildFile>& of(const RecordedCall& call);
  /// Those that CMake has read for the build.
  std::vector<BuildFile> of_cmake(const Path& tree);
  /// The commands and variables that the user gave, as if they were a script.
  BuildFile of_user() const;

  /// All or none: false if one clashes with an earlier edit. The same edit twice counts once.
  bool add(const FileEdits& edits);
  /// Puts the edits into the draft.
  void finish();

 private:
  std::optional<BuildFile> read(const Path& path);
  std::vector<BuildFile> around(const Path& folder);
  void add_named(const std::string& text, const Path& folder, std::vector<BuildFile>& found);
  const std::vector<Path>& all_in_project();

  Draft& draft_;
  std::map<Path, std::vector<BuildFile>> by_folder_;
  std::optional<std::vector<Path>> all_;
  FileEdits edits_;
};

/// Adds a last line.
FileEdit at_end_of(const BuildFile& file, const std::string& line);

/// Whether a Makefile or the like stands there.
bool holds_build_file(const Path& folder);
bool is_build_file(const Path& file);

struct TextSpan {
  size_t begin = 0;
  size_t end = 0;
};

/// Where the text matches `expression`, with `lead` right before it.
std::vector<TextSpan> spans_of(std::string_view text, const std::string& lead, const std::string& expression);

}  // namespace nvmend
