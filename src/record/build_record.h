// The record of a build: one entry for each compile and link. `nvmend run` follows it to tell what is being mended, a
// link looks up how its objects were made, and `nvmend report --last` and `nvmend patch` are views of it.
//
// Under `nvmend run` every call is recorded. Other calls are recorded only if they were mended, and those of one folder
// and day count as a build.
#pragma once

#include <map>
#include <optional>

#include "record/note.h"
#include "settings/settings.h"
#include "store/store.h"

namespace nvmend {

struct RecordEntry {
  enum class Kind {
    call,
    start,    ///< Of `nvmend run`.
    restart,  ///< A build tool is started again, so the failures so far no longer count.
    end,      ///< Of `nvmend run`, with its verdict in `has_failed`.
  };
  /// How nvmend came to have a say in the toolkit.
  enum class ToolkitChoice { none, guessed, switched };

  Kind kind = Kind::call;
  std::string time;
  std::string build;
  std::string build_command;
  std::string folder;
  std::string tool;
  std::string program;
  Words arguments;  ///< As the build gave them, with options files folded in. They hold the standard and the targets.
  Words mended;     ///< Those that succeeded, if they are others.
  Words variables;  ///< The `NAME=value` entries of its environment that a compiler reads.
  std::map<std::string, std::string> objects;  ///< The hash of each that it compiled, by its absolute path.
  std::map<std::string, std::string> sources;  ///< The same for the project's files that a mended compile may read.
  std::string toolkit;                         ///< The root of the toolkit that it used, if that is known.
  std::string nvcc;                            ///< That toolkit's.
  ToolkitChoice toolkit_choice = ToolkitChoice::none;
  long long made_at = 0;         ///< The time of change of those objects, as `time_of_change` gives it.
  bool is_old_source = false;    ///< A mend has shown that the source is older than the toolkit.
  bool has_signed_char = false;  ///< A mend has made `char` signed, or a link was refused for files from before that.
  long long added_at = 0;        ///< On the same scale.
  bool is_probe = false;
  bool has_failed = false;
  std::string error;    ///< The first that was not mended.
  Words stale_objects;  ///< Those that a link refused.
  std::vector<Note> notes;
  bool are_notes_shown = false;
};

constexpr std::string_view records_folder = "builds";

using RecordEntries = std::vector<RecordEntry>;

/// The entries that calls ask for while the build runs.
enum class Selection {
  all,
  of_nvcc,
  mended,
  made_relocatable,
  with_guessed_toolkit,
  with_signed_char,
  with_stale_objects
};

bool is_selected(const RecordEntry& entry, Selection selection);

class BuildRecord {
 public:
  /// That of the build which these settings are in. The arguments must outlive it.
  BuildRecord(const Settings& settings, const Store& store) : settings_(settings), store_(store) {}

  /// Fills in the time and the folder. Gives the state folder that took it; nothing if none did.
  std::optional<Path> add(RecordEntry entry) const;
  /// The entries from that byte on, which is then moved past them.
  RecordEntries read_from(size_t& offset) const;
  /// A selection is far cheaper than all of them.
  RecordEntries read(Selection selection = Selection::all) const;
  /// Those whose stored text holds this word, such as a part of a flag.
  RecordEntries read_mentioning(std::string_view word) const;
  /// A file beside the record, which is thinned out with it. Empty outside `nvmend run`.
  Path file_beside(std::string_view extension) const;

 private:
  const Settings& settings_;
  const Store& store_;
};

/// The calls that compiled the objects with these hashes, in any build that is still recorded.
std::map<std::string, RecordEntry> find_compiles_of(const Words& hashes, const Store& store);

/// Each recorded build's file, the latest first.
std::vector<Path> record_files(const Store& store);
RecordEntries read_record_file(const Path& file);

}  // namespace nvmend
