#include <unistd.h>

#include "cli/commands.h"
#include "os/descriptor.h"
#include "report/journal_report.h"

namespace nvmend {

int show_report(const Settings& settings, bool as_json, bool only_last) {
  std::vector<JournalEntry> entries = read_journal(Store(settings.environment));
  if (only_last) {
    entries = last_build(entries);
  }
  return write_all(STDOUT_FILENO, as_json ? format_report_as_json(entries) : format_report(entries)) ? 0 : 1;
}

}  // namespace nvmend
