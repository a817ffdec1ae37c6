#include "patch/build_files.h"

#include "base/pattern.h"
#include "os/knowledge.h"
#include "patch/paths.h"

namespace nvmend {
namespace {

constexpr size_t most_project_entries = 200'000;

/// Tells a build file's language by its name.
class Languages {
 public:
  Languages() {
    const Yaml knowledge = built_in_knowledge("patch.yaml");
    for (const Yaml& row : knowledge.require("languages").items()) {
      rows_.push_back({row.require("name").text(), Pattern(row.require("files").text()),
                       Pattern(row.require("other-files").text())});
    }
  }

  /// Empty for any other file.
  std::string of(const Path& file) const {
    const std::string name = file.filename();
    const auto row =
        std::ranges::find_if(rows_, [&](const Row& one) { return one.usual.find(name) || one.other.find(name); });
    return row == rows_.end() ? "" : row->name;
  }

  bool is_usual(const Path& file) const {
    return std::ranges::any_of(rows_,
                               [&](const Row& row) { return row.usual.find(file.filename().native()).has_value(); });
  }

 private:
  struct Row {
    std::string name;
    Pattern usual;
    Pattern other;
  };

  std::vector<Row> rows_;
};

const Languages& languages() {
  static const Languages known;
  return known;
}

std::vector<Path> usual_files_in(const Path& folder) {
  std::vector<Path> files;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (languages().is_usual(entry.path())) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

std::string without_comments(std::string text) {
  bool is_comment = false;
  char previous = '\n';
  for (char& letter : text) {
    is_comment = letter != '\n' && (is_comment || (letter == '#' && contains(" \t\n)", std::string(1, previous))));
    previous = letter;
    letter = is_comment || static_cast<unsigned char>(letter) > '~' ? ' ' : letter;
  }
  return text;
}

bool is_same_but_for_items(const FileEdit& one, const FileEdit& other) {
  return one.path == other.path && one.begin == other.begin && one.end == other.end && one.text == other.text;
}

bool clash(const FileEdit& one, const FileEdit& other) {
  const bool overlap = one.begin < other.end && other.begin < one.end;
  return one.path == other.path && overlap && !is_same_but_for_items(one, other);
}

void add_or_merge(FileEdits& edits, const FileEdit& edit) {
  const auto same = std::ranges::find_if(edits, [&](const FileEdit& one) { return is_same_but_for_items(one, edit); });
  if (same == edits.end()) {
    edits.push_back(edit);
    return;
  }
  for (const auto& [name, items] : edit.lists) {
    for (const std::string& item : items) {
      add_once(same->lists[name], item);
    }
  }
}

std::string text_with_items(const FileEdit& edit) {
  std::map<std::string, std::string> slots;
  for (const auto& [name, items] : edit.lists) {
    slots[name] = join(items, ", ");
  }
  return with_slots(edit.text, slots);
}

}  // namespace

const std::vector<BuildFile>& BuildFiles::of(const RecordedCall& call) {
  const bool is_by_cmake = !call.cmake_tree.empty() || draft_.shows("made-by-cmake", join(call.entry.arguments, " "));
  const Path key = is_by_cmake ? call.cmake_tree : call.folder;
  if (!by_folder_.contains(key)) {
    by_folder_[key] = is_by_cmake ? of_cmake(key) : around(key);
  }
  return by_folder_[key];
}

std::vector<BuildFile> BuildFiles::of_cmake(const Path& tree) {
  // Each generator lists the files after whose change CMake must run again.
  std::string listed;
  for (const char* name : {"CMakeFiles/Makefile.cmake", "build.ninja"}) {
    listed += tree.empty() ? "" : read_file(tree / name).value_or("");
  }
  listed = replace_all(listed, "$ ", " ");
  const bool has_full_paths = contains(listed, (draft_.build.root / "CMakeLists.txt").native());
  std::vector<BuildFile> found;
  for (const Path& path : all_in_project()) {
    const bool is_preset = path.extension() == ".json" && contains(of_user().text, "--preset");
    const bool was_read = has_full_paths ? contains(listed, path.native()) : lies_in(path, draft_.build.root);
    const auto file = languages().of(path) == "cmake" && (was_read || is_preset) ? read(path) : std::nullopt;
    if (file) {
      found.push_back(*file);
    }
  }
  const auto rank = [](const BuildFile& file) {
    return std::pair(file.path.filename() != "CMakeLists.txt", std::distance(file.path.begin(), file.path.end()));
  };
  std::ranges::stable_sort(found, {}, rank);
  // The script that has started CMake may have given it flags.
  for (const RecordedRun& run : draft_.build.runs) {
    add_named(run.command, run.folder, found);
  }
  return found;
}

BuildFile BuildFiles::of_user() const {
  BuildFile given{.language = "shell"};
  for (const RecordedRun& run : draft_.build.runs) {
    given.text += concat(run.command, "\n", join(run.variables, "\n"), "\n");
  }
  return given;
}

std::optional<BuildFile> BuildFiles::read(const Path& path) {
  const Path real = real_path(path);
  if (languages().of(path).empty() || !draft_.may_change(real) || draft_.files.text(real).empty()) {
    return std::nullopt;
  }
  return BuildFile{real, languages().of(path), without_comments(draft_.files.text(real))};
}

std::vector<BuildFile> BuildFiles::around(const Path& folder) {
  std::vector<BuildFile> found;
  for (const RecordedRun& run : draft_.build.runs) {
    add_named(run.command, run.folder, found);
    add_named(run.command, folder, found);
  }
  const bool has_named_makefile = std::ranges::count(found, "make", &BuildFile::language) > 0;
  const Path start = lies_in(folder, draft_.build.fence) ? folder : draft_.build.root;
  for (Path each = start; lies_in(each, draft_.build.fence) && each.has_relative_path(); each = each.parent_path()) {
    for (const Path& path : usual_files_in(each)) {
      const auto file = read(path);
      const bool is_passed_over =
          !file || file->language == "cmake" || (file->language == "make" && has_named_makefile);
      if (!is_passed_over && std::ranges::count(found, file->path, &BuildFile::path) == 0) {
        found.push_back(*file);
      }
    }
    if (lies_in(draft_.build.root, each) && !found.empty()) {
      break;
    }
  }
  // The list grows while it is read.
  for (size_t at = 0; at < found.size(); ++at) {
    const BuildFile file = found[at];
    add_named(file.text, file.path.parent_path(), found);
    add_named(file.text, folder, found);
  }
  return found;
}

void BuildFiles::add_named(const std::string& text, const Path& folder, std::vector<BuildFile>& found) {
  for (const std::string& word : split(text, " \t\r\n\"';&|=")) {
    if (languages().of(word).empty() || languages().of(word) == "cmake") {
      continue;
    }
    // What follows the last variable in `$(TOP)/common/rules.mk` is the end of the path.
    const size_t variable = word.find_last_of(")}$");
    const std::string end =
        variable == std::string::npos ? "" : word.substr(std::min(word.find('/', variable), word.size()));
    std::vector<Path> paths;
    if (variable == std::string::npos || file_exists(folder.string() + end)) {
      paths.push_back(variable == std::string::npos ? folder / word : Path(folder.string() + end));
    } else if (!end.empty()) {
      const std::string tail = replace_all(end, "/..", "");
      std::ranges::copy_if(all_in_project(), std::back_inserter(paths),
                           [&](const Path& path) { return path.native().ends_with(tail); });
    }
    const auto file = paths.size() == 1 ? read(paths[0]) : std::nullopt;
    if (file && std::ranges::count(found, file->path, &BuildFile::path) == 0) {
      found.push_back(*file);
    }
  }
}

const std::vector<Path>& BuildFiles::all_in_project() {
  if (all_) {
    return *all_;
  }
  all_.emplace();
  std::error_code error;
  size_t count = 0;
  std::filesystem::recursive_directory_iterator entry(
      draft_.build.fence, std::filesystem::directory_options::skip_permission_denied, error);
  for (; !error && entry != decltype(entry)() && ++count < most_project_entries; entry.increment(error)) {
    const Path& path = entry->path();
    const std::string name = path.filename();
    const bool is_other_tree = file_exists(path / "CMakeCache.txt") && !lies_in(draft_.build.root, path);
    if (name.starts_with('.') || name == "CMakeFiles" || name == "site-packages" || is_other_tree) {
      entry.disable_recursion_pending();
    } else if (is_build_file(path)) {
      all_->push_back(path);
    }
  }
  std::ranges::sort(*all_);
  return *all_;
}

bool BuildFiles::add(const FileEdits& edits) {
  FileEdits all = edits_;
  for (const FileEdit& edit : edits) {
    if (std::ranges::any_of(all, [&](const FileEdit& earlier) { return clash(earlier, edit); })) {
      return false;
    }
    add_or_merge(all, edit);
  }
  edits_ = all;
  return true;
}

void BuildFiles::finish() {
  std::ranges::stable_sort(edits_, {}, [](const FileEdit& edit) { return std::pair(edit.begin, edit.end); });
  for (const auto& edit : std::vector(edits_.rbegin(), edits_.rend())) {
    std::string text = draft_.files.text(edit.path);
    draft_.files.set(edit.path, text.replace(edit.begin, edit.end - edit.begin, text_with_items(edit)));
  }
  edits_.clear();
}

FileEdit at_end_of(const BuildFile& file, const std::string& line) {
  return {file.path, file.text.size(), file.text.size(), concat(file.text.ends_with('\n') ? "" : "\n", line, "\n")};
}

bool holds_build_file(const Path& folder) { return !usual_files_in(folder).empty(); }

bool is_build_file(const Path& file) { return !languages().of(file).empty(); }

std::vector<TextSpan> spans_of(std::string_view text, const std::string& lead, const std::string& expression) {
  const Pattern pattern(concat("\\A(?P<before>(?s:.*?)(?:", lead, "))(?P<found>", expression, ")"));
  std::vector<TextSpan> spans;
  for (size_t at = 0; auto match = pattern.find(text.substr(at));) {
    const size_t begin = at + (*match)["before"].size();
    const size_t end = begin + (*match)["found"].size();
    spans.push_back({begin, end});
    if (end == at) {
      break;
    }
    at = end;
  }
  return spans;
}

}  // namespace nvmend
