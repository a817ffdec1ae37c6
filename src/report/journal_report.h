#pragma once

#include <string>
#include <vector>

#include "report/note.h"
#include "store/journal.h"

namespace nvmend {

/// Puts the mends and warnings among these notes into the journal.
void record_notes(const std::vector<Note>& notes, const Settings& settings, const Store& store);

/// The `nvmend:` lines that end `nvmend run`. Empty if nothing was mended.
std::string format_summary(const std::vector<JournalEntry>& entries);

/// By build, and then by rule.
std::string format_report(const std::vector<JournalEntry>& entries);
std::string format_report_as_json(const std::vector<JournalEntry>& entries);

/// The entries of the build that was mended last.
std::vector<JournalEntry> last_build(const std::vector<JournalEntry>& entries);

}  // namespace nvmend
