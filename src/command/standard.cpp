#include "command/standard.h"

#include <array>

namespace nvmend {

std::optional<int> parse_standard(std::string_view spelling) {
  constexpr std::array<std::pair<std::string_view, int>, 7> working_names{
      {{"98", 2003}, {"0x", 2011}, {"1y", 2014}, {"1z", 2017}, {"2a", 2020}, {"2b", 2023}, {"2c", 2026}}};
  std::string name = lower_case(trim(spelling));
  for (const std::string_view prefix : {"c++", "gnu++", "cxx", "cpp"}) {
    if (name.starts_with(prefix)) {
      name.erase(0, prefix.size());
    }
  }
  for (const auto& [working_name, year] : working_names) {
    if (name == working_name) {
      return year;
    }
  }
  // Since 2011 there is one every three years.
  const int number = name.size() == 2 ? leading_number(name).value_or(0) : 0;
  return name == "03" || (number >= 11 && number < 50 && number % 3 == 2) ? std::optional(2000 + number) : std::nullopt;
}

std::string standard_name(int year) { return "c++" + std::to_string(year).substr(2); }

std::optional<int> standard_for_host(const Command& command) {
  std::optional<int> year;
  for (const std::string& option : command.host_options()) {
    if (option.starts_with("-std=") || option.starts_with("--std=")) {
      year = parse_standard(after(option, "="));
    }
  }
  return year;
}

std::optional<int> requested_standard(const Command& command) {
  const auto for_host = standard_for_host(command);
  return for_host ? for_host : parse_standard(command.last_value(Option::standard).value_or(""));
}

}  // namespace nvmend
