#include "record/build_record.h"

#include <fcntl.h>
#include <unistd.h>

#include <set>

#include "base/error.h"
#include "os/descriptor.h"
#include "os/private_files.h"
#include "record/record_json.h"
#include "store/thinning.h"

namespace nvmend {
namespace {

constexpr std::string_view record_extension = ".jsonl";
constexpr std::string_view plan_extension = ".plan";

/// A line that is torn is passed over.
RecordEntries entries_of(std::string_view text, const std::function<bool(std::string_view)>& is_wanted) {
  RecordEntries entries;
  for (const std::string_view line : lines_of(text)) {
    try {
      if (is_wanted(line)) {
        entries.push_back(Json::parse(line).get<RecordEntry>());
      }
    } catch (const Json::exception&) {
      continue;
    }
  }
  return entries;
}

RecordEntries entries_of(std::string_view text) {
  return entries_of(text, [](std::string_view line) { return !line.empty(); });
}

/// What the stored line of each selected entry holds, so that most others need not be parsed.
std::string_view stored_sign_of(Selection selection) {
  switch (selection) {
    case Selection::of_nvcc:
      return R"("tool":"nvcc")";
    case Selection::mended:
      return R"("mended":[")";
    case Selection::made_relocatable:
      return R"("added_flags":["-rdc=true")";
    case Selection::with_guessed_toolkit:
      return R"("toolkit_choice":"guessed")";
    case Selection::with_signed_char:
      return R"("has_signed_char":true)";
    case Selection::with_stale_objects:
      return R"("stale_objects":[")";
    case Selection::all:
      break;
  }
  return "{";
}

/// One write, so that the calls of a parallel build do not mix their lines.
bool append_entry(const Path& file, const std::string& line) {
  const Descriptor opened(open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  return opened && write_all(opened.number(), line);
}

}  // namespace

bool is_selected(const RecordEntry& entry, Selection selection) {
  const auto makes_relocatable = [](const Note& note) {
    return !note.added_flags.empty() && note.added_flags.front() == "-rdc=true";
  };
  switch (selection) {
    case Selection::of_nvcc:
      return entry.tool == "nvcc";
    case Selection::mended:
      return !entry.mended.empty();
    case Selection::made_relocatable:
      return std::ranges::any_of(entry.notes, makes_relocatable);
    case Selection::with_guessed_toolkit:
      return entry.toolkit_choice == RecordEntry::ToolkitChoice::guessed;
    case Selection::with_signed_char:
      return entry.has_signed_char;
    case Selection::with_stale_objects:
      return !entry.stale_objects.empty();
    case Selection::all:
      break;
  }
  return true;
}

std::optional<Path> BuildRecord::add(RecordEntry entry) const {
  const Session& session = settings_.session;
  entry.time = entry.time.empty() ? time_now() : entry.time;
  entry.folder = entry.folder.empty() ? working_folder().string() : entry.folder;
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  entry.added_at = entry.added_at == 0 ? std::chrono::nanoseconds(now).count() : entry.added_at;
  // The line break in front ends a line that a full disk has torn.
  const std::string line = concat("\n", json_text(entry), "\n");

  if (!session.state_folder.empty()) {
    return append_entry(file_beside(record_extension), line) ? std::optional<Path>(session.state_folder) : std::nullopt;
  }
  const std::string name = session.is_on() ? session.id : hash_of(entry.time.substr(0, 10) + entry.folder);
  return store_.write_state([&](const Path& state) {
    const Path folder = state / records_folder;
    if (!ensure_private_folder(folder)) {
      return false;
    }
    thin_out(folder);
    return append_entry(folder / concat(name, record_extension), line);
  });
}

RecordEntries BuildRecord::read_from(size_t& offset) const {
  const Descriptor file(open(file_beside(record_extension).c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || lseek(file.number(), static_cast<off_t>(offset), SEEK_SET) < 0) {
    return {};
  }
  std::string text = read_to_end(file.number());
  text.resize(text.rfind('\n') + 1);  // The last line may still be on its way.
  offset += text.size();
  return entries_of(text);
}

RecordEntries BuildRecord::read(Selection selection) const {
  RecordEntries entries = read_mentioning(stored_sign_of(selection));
  std::erase_if(entries, [&](const RecordEntry& entry) { return !is_selected(entry, selection); });
  return entries;
}

RecordEntries BuildRecord::read_mentioning(std::string_view word) const {
  return entries_of(read_file(file_beside(record_extension)).value_or(""),
                    [&](std::string_view line) { return contains(line, word); });
}

Path BuildRecord::file_beside(std::string_view extension) const {
  const Session& session = settings_.session;
  return session.state_folder.empty() ? Path()
                                      : Path(session.state_folder) / records_folder / concat(session.id, extension);
}

std::map<std::string, RecordEntry> find_compiles_of(const Words& hashes, const Store& store) {
  const std::set<std::string> wanted(hashes.begin(), hashes.end());
  std::map<std::string, RecordEntry> compiles;
  for (const Path& file : record_files(store)) {
    if (compiles.size() == wanted.size()) {
      break;
    }
    RecordEntries entries = read_record_file(file);
    std::ranges::reverse(entries);
    for (const RecordEntry& entry : entries) {
      for (const auto& [path, hash] : entry.objects) {
        if (wanted.contains(hash)) {
          compiles.emplace(hash, entry);
        }
      }
    }
  }
  return compiles;
}

std::vector<Path> record_files(const Store& store) {
  std::multimap<std::filesystem::file_time_type, Path, std::greater<>> by_time;
  std::error_code ignored;
  for (const Path& state : store.state_folders()) {
    for (const auto& file : std::filesystem::directory_iterator(state / records_folder, ignored)) {
      if (file.path().extension() == record_extension) {
        by_time.emplace(file.last_write_time(ignored), file.path());
      }
    }
  }
  std::vector<Path> files;
  files.reserve(by_time.size());
  for (const auto& [time, file] : by_time) {
    files.push_back(file);
  }
  return files;
}

RecordEntries read_record_file(const Path& file) { return entries_of(read_file(file).value_or("")); }

Plan Plan::read(const BuildRecord& record) {
  const Path file = record.file_beside(plan_extension);
  const auto text = file.empty() ? std::nullopt : read_file(file);
  Plan plan = text ? Json::parse(*text).get<Plan>() : Plan{};
  plan.toolkit.since = text ? time_of_change(file) : 0;
  return plan;
}

void Plan::write(const BuildRecord& record) const {
  const Path file = record.file_beside(plan_extension);
  if (!toolkit.is_on() && variables.empty()) {
    unlink(file.c_str());
  } else if (file.empty() || !write_file(file, json_text(*this))) {
    throw Error("cannot write the plan of this build; is the disk full?");
  }
}

}  // namespace nvmend
