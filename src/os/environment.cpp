#include "os/environment.h"

#include <unistd.h>

namespace nvmend {
namespace {

bool is_entry_of(std::string_view entry, std::string_view name) {
  return entry.starts_with(name) && entry.substr(name.size()).starts_with('=');
}

}  // namespace

Environment Environment::of_this_process() {
  Words entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    entries.emplace_back(*entry);
  }
  return Environment(std::move(entries));
}

std::string Environment::get(std::string_view name) const {
  for (const std::string& entry : entries_) {
    if (is_entry_of(entry, name)) {
      return entry.substr(name.size() + 1);
    }
  }
  return {};
}

void Environment::set(std::string_view name, std::string_view value) {
  unset(name);
  entries_.push_back(concat(name, "=", value));
}

void Environment::unset(std::string_view name) {
  std::erase_if(entries_, [&](const std::string& entry) { return is_entry_of(entry, name); });
}

bool Environment::translates_messages() const {
  std::string locale;
  for (const std::string_view variable : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
    locale = get(variable).empty() ? locale : get(variable);
  }
  if (locale.empty() || locale == "C" || locale == "POSIX") {
    return false;
  }
  const std::string language = get("LANGUAGE").empty() ? locale : get("LANGUAGE");
  return !language.starts_with("en") && !language.starts_with("C");
}

}  // namespace nvmend
