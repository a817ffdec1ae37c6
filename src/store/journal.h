#pragma once

#include <string>
#include <vector>

#include "store/store.h"

namespace nvmend {

/// One mend or warning.
struct JournalEntry {
  std::string time;     ///< ISO 8601, in UTC.
  std::string build;    ///< The id of a `nvmend run`; empty for a call outside one.
  std::string command;  ///< The command of that run.
  std::string folder;
  std::string kind;  ///< `mended` or `warning`
  std::string rule;
  std::string subject;
  std::string cause;
  std::string changed;
  std::string assumed;
  std::string cure;
  Words add_flags;
  Words remove_flags;
  std::string build_folder;  ///< Where that run was started. Earlier releases did not store it.
};

constexpr int journal_format = 1;

/// Safe from any number of processes at once. A journal that cannot be written is no fault.
void append_to_journal(const Store& store, const std::vector<JournalEntry>& entries);

/// Oldest first. Lines that are torn or of a later format are passed over.
std::vector<JournalEntry> read_journal(const Store& store);

/// The present, as `JournalEntry::time` has it.
std::string time_now();

}  // namespace nvmend
