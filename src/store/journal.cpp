#include "store/journal.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <ctime>

#include "os/file_lock.h"
#include "store/journal_json.h"

namespace nvmend {
namespace {

// A full file replaces the one before it, so the journal holds between one and two times this.
constexpr off_t most_file_bytes = off_t{2} << 20;
constexpr std::string_view current_file = "journal.jsonl";
constexpr std::string_view previous_file = "journal.1.jsonl";

/// Appending alone is not atomic on NFS, and does not cover the rename.
Descriptor lock(const Path& folder, Access access) {
  return lock_file(folder / "journal.lock", access, std::chrono::seconds(3));
}

Descriptor open_current(const Path& folder) {
  return Descriptor(open((folder / current_file).c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
}

bool append_lines(const Path& folder, std::string lines) {
  const Descriptor held = lock(folder, Access::exclusive);
  Descriptor file = open_current(folder);
  const off_t size = lseek(file.number(), 0, SEEK_END);
  char last = '\n';
  if (size > most_file_bytes) {
    std::rename((folder / current_file).c_str(), (folder / previous_file).c_str());
    file = open_current(folder);
  } else if (size > 0 && pread(file.number(), &last, 1, size - 1) == 1 && last != '\n') {
    lines.insert(0, "\n");  // A writer was killed, or the disk was full.
  }
  return write_all(file.number(), lines);
}

std::vector<JournalEntry> entries_in(const Path& folder) {
  if (!file_exists(folder / current_file) && !file_exists(folder / previous_file)) {
    return {};
  }
  const Descriptor held = lock(folder, Access::shared);
  std::vector<JournalEntry> entries;
  for (const std::string_view name : {previous_file, current_file}) {
    const std::string text = read_file(folder / name).value_or("");
    for (const std::string_view line : lines_of(text)) {
      try {
        if (const Json parsed = Json::parse(line); parsed.value("format", 0) == journal_format) {
          auto entry = parsed.get<JournalEntry>();
          entry.build_folder = parsed.value("build_folder", "");
          entries.push_back(std::move(entry));
        }
      } catch (const Json::exception&) {
        continue;
      }
    }
  }
  return entries;
}

}  // namespace

void append_to_journal(const Store& store, const std::vector<JournalEntry>& entries) {
  std::string lines;
  for (const JournalEntry& entry : entries) {
    Json line{{"format", journal_format}, {"build_folder", entry.build_folder}};
    line.update(Json(entry));
    lines += json_text(line) + "\n";
  }
  if (!lines.empty()) {
    store.write_state([&](const Path& folder) { return append_lines(folder, lines); });
  }
}

std::vector<JournalEntry> read_journal(const Store& store) {
  std::vector<JournalEntry> entries;
  for (const Path& folder : store.state_folders()) {
    append(entries, entries_in(folder));
  }
  std::ranges::stable_sort(entries, {}, &JournalEntry::time);
  return entries;
}

std::string time_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
  return text.data();
}

}  // namespace nvmend
