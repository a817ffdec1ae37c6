#include <unistd.h>

#include "cli/commands.h"
#include "os/descriptor.h"
#include "report/note.h"

namespace nvmend {

void print_table(const std::vector<Words>& rows) {
  std::map<size_t, size_t> widths;
  for (const Words& row : rows) {
    for (size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string text;
  for (const Words& row : rows) {
    for (size_t column = 0; column < row.size(); ++column) {
      text +=
          row[column] + (column + 1 == row.size() ? "\n" : std::string(widths[column] + 2 - row[column].size(), ' '));
    }
  }
  write_all(STDOUT_FILENO, text);
}

int report_problems(const Words& problems) {
  std::ranges::for_each(problems, print_line);
  return problems.empty() ? 0 : misuse;
}

}  // namespace nvmend
