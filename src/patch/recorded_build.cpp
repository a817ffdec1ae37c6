#include "patch/recorded_build.h"

#include <set>

#include "command/own_edit.h"
#include "command/partial_compile.h"
#include "command/tokens.h"
#include "command/tool.h"
#include "patch/build_files.h"
#include "patch/paths.h"
#include "toolchain/places.h"

namespace nvmend {
namespace {

/// What one file of the records holds.
struct OneRecord {
  std::optional<RecordedRun> run;
  bool has_failed = false;
  std::vector<RecordedCall> calls;
  RecordEntries steps;  ///< With the probes that they have run.
};

struct Move {
  std::string from;
  std::string to;
};

/// pip may build in a temporary copy. It is known by a source with the same end of its path and the same content.
std::optional<Move> move_from_copy(const RecordEntries& entries, const RecordedRun& run) {
  std::vector<Path> projects;
  for (const std::string& word : split_response_file(run.command)) {
    if (is_folder(run.folder / word)) {
      projects.push_back(seen_from(run.folder, word));
    }
  }
  projects.push_back(run.folder);
  for (const RecordEntry& entry : entries) {
    for (const auto& [source, hash] : is_folder(entry.folder) ? decltype(entry.sources){} : entry.sources) {
      for (Path copy = Path(source).parent_path(); !is_folder(copy) && copy.has_relative_path();
           copy = copy.parent_path()) {
        for (const Path& project : projects) {
          const auto content = read_file(project / Path(source).lexically_relative(copy));
          if (content && hash_of(*content) == hash) {
            return Move{copy, project};
          }
        }
      }
    }
  }
  return std::nullopt;
}

void move_paths(RecordEntry& entry, const Move& move) {
  const auto moved = [&](const std::string& text) { return replace_all(text, move.from, move.to); };
  entry.folder = moved(entry.folder);
  std::ranges::transform(entry.arguments, entry.arguments.begin(), moved);
  std::ranges::transform(entry.mended, entry.mended.begin(), moved);
  for (Note& note : entry.notes) {
    std::ranges::transform(note.error_files, note.error_files.begin(), moved);
  }
  std::map<std::string, std::string> sources;
  for (const auto& [source, hash] : entry.sources) {
    sources[moved(source)] = hash;
  }
  entry.sources = sources;
}

RecordedCall call_of(const RecordEntry& entry) {
  const Tool& tool = entry.tool == "nvcc" ? nvcc_tool() : gcc_tool();
  RecordedCall call{.entry = entry, .asked = tool.parse(entry.program, entry.arguments)};
  call.mended = call.is_mended() ? tool.parse(entry.program, entry.mended, Origin::mend) : call.asked;
  call.folder = real_path(entry.folder);
  call.cmake_tree = cmake_tree_around(call.folder);
  for (const std::string& source : call.asked.sources()) {
    call.sources.push_back(seen_from(call.folder, source));
  }
  return call;
}

OneRecord read_one_record(RecordEntries entries) {
  OneRecord record;
  if (!entries.empty() && entries[0].kind == RecordEntry::Kind::start) {
    const RecordEntry& start = entries[0];
    record.run = RecordedRun{real_path(start.folder), start.build_command, start.variables, start.added_at};
  }
  const auto move = record.run ? move_from_copy(entries, *record.run) : std::nullopt;
  for (RecordEntry& entry : entries) {
    if (move) {
      move_paths(entry, *move);
    }
    const bool is_compiler = entry.tool == "nvcc" || entry.tool == "gcc";
    if (entry.kind == RecordEntry::Kind::end) {
      record.has_failed = entry.has_failed;
    } else if (entry.kind == RecordEntry::Kind::call && (!is_compiler || (entry.is_probe && !entry.has_failed))) {
      record.steps.push_back(entry);
    } else if (is_compiler && !entry.has_failed) {
      record.calls.push_back(call_of(entry));
    }
  }
  return record;
}

Path source_folder_of(const Path& cmake_tree) {
  const std::string folder = cmake_cache_entry(cmake_tree, "CMAKE_HOME_DIRECTORY");
  return folder.empty() ? cmake_tree : real_path(folder);
}

Path root_of(const OneRecord& record) {
  Path root;
  std::set<Path> trees;
  for (const RecordedCall& call : record.calls) {
    if (!call.cmake_tree.empty()) {
      root = trees.insert(call.cmake_tree).second ? common_folder(root, source_folder_of(call.cmake_tree)) : root;
      continue;
    }
    for (const Path& source : call.sources) {
      root = file_exists(source) ? common_folder(root, source.parent_path()) : root;
    }
    if (!call.sources.empty() && holds_build_file(call.folder)) {
      root = common_folder(root, call.folder);
    }
  }
  if (!record.run) {
    return root.empty() && !record.calls.empty() ? record.calls[0].folder : root;
  }
  const Path& start = record.run->folder;
  if (root.empty()) {
    const Path tree = cmake_tree_around(start);
    return tree.empty() ? start : source_folder_of(tree);
  }
  const bool has_own_compile =
      std::ranges::any_of(record.calls, [&](const RecordedCall& call) { return call.folder == start; });
  const bool has_readme = !expand_pattern(concat(as_literal_pattern(start.string()), "/README*")).empty();
  const bool is_top = holds_build_file(start) || has_readme || (has_own_compile && trees.empty());
  return is_top && lies_in(root, start) ? start : root;
}

/// With the folders above that have a build file, and the top of git's work tree.
void widen(RecordedBuild& build, Path& scope, const Path& home) {
  const auto may_climb = [&](const Path& folder) {
    return folder.parent_path().has_relative_path() && folder.parent_path() != home && !file_exists(folder / ".git");
  };
  scope = build.root;
  while (may_climb(scope) && holds_build_file(scope.parent_path())) {
    scope = scope.parent_path();
  }
  Path top = scope;
  while (may_climb(top)) {
    top = top.parent_path();
  }
  build.is_in_git = file_exists(top / ".git");
  build.fence = build.is_in_git ? top : scope;
  // Outside git, a folder of headers beside the sources shows how far the project goes.
  for (const RecordedCall& call : build.is_in_git ? std::vector<RecordedCall>{} : build.calls) {
    for (const std::string& folder : call.asked.list_values(Option::include_path)) {
      if (Path(folder).is_relative() && call.cmake_tree.empty()) {
        build.fence = common_folder(build.fence, seen_from(call.folder, folder));
      }
    }
  }
}

bool concerns(const OneRecord& record, const Path& folder, const Path& home) {
  RecordedBuild build{.root = root_of(record)};
  Path scope;
  widen(build, scope, home);
  const auto ran_there = [&](const RecordedCall& call) { return lies_in(folder, call.cmake_tree); };
  return lies_in(build.root, folder) || lies_in(folder, scope) || (record.run && record.run->folder == folder) ||
         std::ranges::any_of(record.calls, ran_there);
}

/// The same for two calls of which the later replaces what the earlier has made.
std::string key_of(const RecordedCall& call) {
  Words paths = call.asked.sources();
  for (const std::string& product : products_of(call.asked)) {
    paths.push_back(seen_from(call.folder, product));
  }
  return concat(call.folder.string(), "\n", join(paths, "\n"));
}

/// Gathers calls from the latest to the oldest, and keeps those whose work is still part of the build.
class CallGatherer {
 public:
  /// True if the call was kept.
  bool add(RecordedCall call, bool is_of_latest) {
    const auto later = places_.find(key_of(call));
    if (later != places_.end()) {
      restore_request(calls_[later->second], call);
      note_lasting_recompiles(call);
      return false;
    }
    if (!is_of_latest && !still_counts(call)) {
      return false;
    }
    for (const OwnEdit& edit : OwnEdit::all_of(call.mended, OwnEdit::Kind::recompile)) {
      recompiled_.push_back({edit.subject, call.entry.notes});
    }
    compiled_.insert(call.sources.begin(), call.sources.end());
    places_[key_of(call)] = calls_.size();
    calls_.push_back(std::move(call));
    return true;
  }

  std::vector<RecordedCall> oldest_first() const { return {calls_.rbegin(), calls_.rend()}; }

 private:
  bool still_counts(const RecordedCall& call) const {
    if (!std::ranges::all_of(call.sources, file_exists)) {
      return false;
    }
    for (const auto& [object, hash] : call.entry.objects) {
      if (const auto content = read_file(object)) {
        return hash_of(*content) == hash;
      }
    }
    const Words products = products_of(call.asked);
    if (!products.empty() && file_exists(call.folder / products[0])) {
      return true;
    }
    // An object may have gone into an archive, and have been deleted.
    const bool is_compiled_anew =
        std::ranges::any_of(call.sources, [&](const Path& one) { return compiled_.contains(one); });
    return call.asked.phase() == Phase::compile && !is_compiled_anew && files_changed_since(call).empty();
  }

  /// Whether `object`, a file or `ARCHIVE(MEMBER)` of a link, is named like what the call makes.
  static bool is_product_of(const std::string& object, const RecordedCall& call) {
    const Words products = products_of(call.asked);
    const std::string name = products.empty() ? "" : Path(products[0]).filename().string();
    return Path(object).filename() == name || object.ends_with(concat("(", name, ")"));
  }

  /// A link that a later one has replaced may have had objects compiled again that are still in use.
  void note_lasting_recompiles(const RecordedCall& link) {
    for (const OwnEdit& edit : OwnEdit::all_of(link.mended, OwnEdit::Kind::recompile)) {
      const auto makes_it = [&](const RecordedCall& later) { return is_product_of(edit.subject, later); };
      if (std::ranges::none_of(calls_, makes_it)) {
        recompiled_.push_back({edit.subject, link.entry.notes});
      }
    }
  }

  /// An object that a link had compiled again is recorded with the link's flags as if the build had asked for them.
  void restore_request(RecordedCall& again, const RecordedCall& first) {
    const auto link =
        std::ranges::find_if(recompiled_, [&](const auto& object) { return is_product_of(object.first, first); });
    if (link == recompiled_.end()) {
      return;
    }
    again.entry.mended = again.mended.words();
    again.asked = first.asked;
    append(again.entry.notes, link->second);
    recompiled_.erase(link);
  }

  std::vector<RecordedCall> calls_;
  std::map<std::string, size_t> places_;
  std::set<Path> compiled_;
  std::vector<std::pair<std::string, std::vector<Note>>> recompiled_;
};

bool belongs_to(const RecordedCall& call, const Path& scope, const std::set<Path>& trees) {
  if (!call.cmake_tree.empty() || !trees.empty()) {
    return trees.contains(call.cmake_tree);
  }
  return lies_in(call.sources.empty() ? call.folder : call.sources[0], scope);
}

/// Whether it is a configure step for one of these trees.
bool configures(const RecordedRun& run, const std::set<Path>& trees) {
  const Words words = split_response_file(run.command);
  if (words.empty() || read_build_command(words).tool != &cmake_tool()) {
    return false;
  }
  return trees.contains(run.folder) || has(words, "--preset") ||
         std::ranges::any_of(words, [&](const std::string& word) {
           return trees.contains(seen_from(run.folder, word.starts_with("-B") ? word.substr(2) : word));
         });
}

void add_step_notes(RecordedBuild& build, const OneRecord& record) {
  for (const RecordEntry& step : record.steps) {
    std::ranges::copy_if(step.notes, std::back_inserter(build.step_notes), [](const Note& note) {
      return note.kind == Note::Kind::mended || note.kind == Note::Kind::passed;
    });
  }
}

/// `earlier` are the files of the records before `latest`.
RecordedBuild put_together(const OneRecord& latest, std::span<const Path> earlier, const Path& home) {
  RecordedBuild build{.root = root_of(latest), .has_failed = latest.has_failed, .calls = latest.calls};
  Path scope;
  widen(build, scope, home);
  std::set<Path> trees;
  CallGatherer gatherer;
  for (const auto& call : std::vector(latest.calls.rbegin(), latest.calls.rend())) {
    trees.insert(call.cmake_tree);
    gatherer.add(call, true);
  }
  trees.erase(Path());
  add_step_notes(build, latest);
  if (latest.run) {
    build.runs.push_back(*latest.run);
  }
  bool is_configured = false;
  for (const Path& file : earlier) {
    const OneRecord record = read_one_record(read_record_file(file));
    bool counts = false;
    for (const auto& call : std::vector(record.calls.rbegin(), record.calls.rend())) {
      counts |= belongs_to(call, scope, trees) && gatherer.add(call, false);
    }
    const bool is_configure = record.run && configures(*record.run, trees);
    // A tree keeps the mends of its first configure step, and a later one does not need them again.
    if (counts || (is_configure && record.run->started_at > time_of_change(build.root / "CMakeLists.txt"))) {
      add_step_notes(build, record);
    }
    if (record.run && (counts || (is_configure && !is_configured))) {
      build.runs.insert(build.runs.begin(), *record.run);
    }
    is_configured |= is_configure;
  }
  build.calls = gatherer.oldest_first();
  // A probe mostly has the build's own faults, and is cured with them.
  std::erase_if(build.step_notes, [&](const Note& note) {
    const auto has_it_too = [&](const RecordedCall& call) {
      return std::ranges::count(call.entry.notes, note.rule, &Note::rule) > 0;
    };
    return std::ranges::any_of(build.calls, has_it_too);
  });
  return build;
}

}  // namespace

std::optional<RecordedBuild> find_latest_build(const Path& folder, const Store& store, const Path& home) {
  const std::vector<Path> files = record_files(store);
  // A run with no compile in it, such as a make that had nothing to do, counts only if there is no other.
  std::optional<OneRecord> idle;
  for (size_t at = 0; at < files.size(); ++at) {
    const OneRecord record = read_one_record(read_record_file(files[at]));
    if (!concerns(record, folder, home)) {
      continue;
    }
    if (!record.calls.empty()) {
      return put_together(record, std::span(files).subspan(at + 1), home);
    }
    idle = idle ? idle : record;
  }
  return idle ? std::optional(put_together(*idle, {}, home)) : std::nullopt;
}

std::vector<Path> files_changed_since(const RecordedCall& call) {
  std::vector<Path> changed;
  for (const auto& [file, hash] : call.entry.sources) {
    // What the build has written and removed again is no concern of the patch.
    const auto content = read_file(file);
    if (content ? hash_of(*content) != hash : has(call.sources, Path(file))) {
      changed.emplace_back(file);
    }
  }
  return changed;
}

Path cmake_tree_around(Path folder) {
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    if (file_exists(folder / "CMakeCache.txt")) {
      return folder;
    }
  }
  return {};
}

std::string cmake_cache_entry(const Path& tree, const std::string& name) {
  const std::string cache = read_file(tree / "CMakeCache.txt").value_or("");
  const std::string_view rest = after(after(cache, concat("\n", name, ":")), "=");
  return std::string(rest.substr(0, rest.find('\n')));
}

}  // namespace nvmend
