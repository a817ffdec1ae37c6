#include "report/journal_report.h"

#include <map>

#include "base/pattern.h"
#include "store/journal_json.h"

namespace nvmend {
namespace {

using Entries = std::vector<JournalEntry>;
constexpr size_t most_listed = 3;

/// Calls outside `nvmend run` do not know their build, so those of one folder and day count as one. A run
/// inside another belongs to it.
std::string build_of(const JournalEntry& entry) {
  return entry.build.empty() ? concat(entry.time.substr(0, 10), " ", entry.folder)
                             : entry.build.substr(0, hash_of("").size());
}

std::string folder_of_build(const JournalEntry& entry) {
  return entry.build_folder.empty() ? entry.folder : entry.build_folder;
}

/// In the order in which each group first appears.
template <class Key>
std::vector<Entries> grouped(const Entries& entries, const Key& key_of) {
  std::map<std::string, size_t> places;
  std::vector<Entries> groups;
  for (const JournalEntry& entry : entries) {
    const auto [place, is_new] = places.emplace(std::invoke(key_of, entry), groups.size());
    (is_new ? groups.emplace_back() : groups[place->second]).push_back(entry);
  }
  return groups;
}

template <class Key>
Words distinct(const Entries& entries, const Key& key_of) {
  Words values;
  for (const Entries& group : grouped(entries, key_of)) {
    values.push_back(std::invoke(key_of, group.front()));
  }
  std::erase(values, "");
  return values;
}

std::string briefly(Words values, std::string_view separator) {
  if (const size_t count = values.size(); count > most_listed) {
    values.resize(most_listed);
    values.push_back(concat("and ", std::to_string(count - most_listed), " more"));
  }
  return join(values, separator);
}

/// Its flags name files that `nvmend clean` removes, or macros that only those files read.
bool needs_own_files(const JournalEntry& entry) {
  const Pattern is_own(R"(/nvmend[^/]*/(.*/)?(shims|links)/|-DNVMEND_)");
  return is_own.find(join(entry.add_flags, " ")).has_value();
}

std::string permanent_flags(const JournalEntry& entry) {
  if (needs_own_files(entry)) {
    return "no flag can do this without nvmend; use `nvmend patch`";
  }
  Words parts = entry.remove_flags.empty() ? Words{} : Words{"remove " + shell_line(entry.remove_flags)};
  append(parts, entry.add_flags.empty() ? Words{} : Words{"add " + shell_line(entry.add_flags)});
  return join(parts, ", ");
}

/// One rule's entries, as a heading and indented details.
Words describe(const Entries& group, bool with_flags) {
  const JournalEntry& first = group.front();
  Words lines{concat(first.kind == "warning" ? "warning for " : "",
                     briefly(distinct(group, &JournalEntry::subject), ", "), ": ",
                     briefly(distinct(group, &JournalEntry::cause), "; "), " [", first.rule, "]")};
  const auto add = [&](std::string_view label, const Words& values) {
    append(lines, values.empty() ? Words{} : Words{concat("  ", label, ": ", briefly(values, "; "))});
  };
  add("changed", distinct(group, &JournalEntry::changed));
  add("assumed", distinct(group, &JournalEntry::assumed));
  add(first.kind == "warning" ? "to fix" : "to fix for good", distinct(group, &JournalEntry::cure));
  add("permanent flags", with_flags ? distinct(group, permanent_flags) : Words{});
  return lines;
}

std::string counted(size_t count, std::string_view noun) {
  return concat(std::to_string(count), " ", noun, count == 1 ? "" : "s");
}

std::string tally(const Entries& entries) {
  const size_t warnings = std::ranges::count(entries, "warning", &JournalEntry::kind);
  Words parts = warnings == entries.size() ? Words{} : Words{counted(entries.size() - warnings, "mend")};
  append(parts, warnings == 0 ? Words{} : Words{counted(warnings, "warning")});
  return join(parts, ", ");
}

Entries journal_entries_of(const RecordEntry& call, const std::string& build_folder) {
  Entries entries;
  for (const Note& note : call.notes) {
    if (note.kind == Note::Kind::mended || note.kind == Note::Kind::warning) {
      entries.push_back({call.time, call.build, call.build_command, call.folder,
                         note.kind == Note::Kind::mended ? "mended" : "warning", note.rule, note.subject, note.cause,
                         note.changed, note.assumed, note.cure, note.added_flags, note.removed_flags, build_folder});
    }
  }
  return entries;
}

}  // namespace

std::string tell_or_record(RecordEntry entry, const Settings& settings, const Store& store) {
  entry.time = time_now();
  entry.build = settings.session.id;
  entry.build_command = entry.notes.empty() ? "" : settings.session.command;
  entry.folder = working_folder();
  const Entries entries = journal_entries_of(entry, settings.session.folder);
  append_to_journal(store, entries);
  const bool is_recorded = (settings.session.is_on() || !entries.empty()) && BuildRecord(settings, store).add(entry);
  const bool is_told_by_run = is_recorded && settings.session.is_on();
  return entry.are_notes_shown || is_told_by_run ? "" : format_notes(entry.notes);
}

std::string format_report(const Entries& entries) {
  if (entries.empty()) {
    return "Nothing has been mended.\n";
  }
  Words lines{"By build"};
  for (const Entries& build : grouped(entries, build_of)) {
    const JournalEntry& first = build.front();
    lines.push_back(concat("  ", first.time, "  ", first.build.empty() ? "single calls" : first.command, "  in ",
                           folder_of_build(first), ": ", tally(build)));
    for (const Entries& group : grouped(build, &JournalEntry::rule)) {
      lines.push_back(concat("    ", group.front().rule, ": ", briefly(distinct(group, &JournalEntry::subject), ", ")));
    }
  }
  append(lines, {"", "By rule"});
  for (const Entries& group : grouped(entries, &JournalEntry::rule)) {
    lines.push_back(concat("  ", group.front().rule, ": ", tally(group)));
    for (const std::string& line : describe(group, true)) {
      lines.push_back("    " + line);
    }
  }
  std::string text;
  for (const std::string& line : lines) {
    text += printable(line) + "\n";
  }
  return text;
}

std::string format_report_as_json(const Entries& entries) {
  Json builds = Json::array();
  for (const Entries& build : grouped(entries, build_of)) {
    const JournalEntry& first = build.front();
    builds.push_back({{"id", build_of(first)},
                      {"time", first.time},
                      {"command", first.command},
                      {"folder", folder_of_build(first)},
                      {"entries", build}});
  }
  Json rules = Json::array();
  for (const Entries& group : grouped(entries, &JournalEntry::rule)) {
    Json flags = Json::array();
    for (const Entries& alike : grouped(group, permanent_flags)) {
      if (needs_own_files(alike.front())) {
        continue;
      }
      flags.push_back({{"add_flags", alike.front().add_flags},
                       {"remove_flags", alike.front().remove_flags},
                       {"subjects", distinct(alike, &JournalEntry::subject)}});
    }
    rules.push_back({{"rule", group.front().rule},
                     {"count", group.size()},
                     {"cures", distinct(group, &JournalEntry::cure)},
                     {"permanent", flags}});
  }
  return json_text({{"format", journal_format}, {"builds", builds}, {"rules", rules}}, 2) + "\n";
}

Entries last_build(const Store& store) {
  Entries last;
  if (const std::vector<Path> records = record_files(store); !records.empty()) {
    std::map<std::string, std::string> folders;  // A run may have others inside it.
    for (const RecordEntry& entry : read_record_file(records.front())) {
      if (entry.kind == RecordEntry::Kind::start) {
        folders[entry.build] = entry.folder;
      }
      append(last, journal_entries_of(entry, folders[entry.build]));
    }
    return last;
  }
  // The journal outlasts the records.
  const Entries entries = read_journal(store);
  std::ranges::copy_if(entries, std::back_inserter(last),
                       [&](const JournalEntry& entry) { return build_of(entry) == build_of(entries.back()); });
  return last;
}

}  // namespace nvmend
