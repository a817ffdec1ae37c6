#include "toolchain/library_version.h"

#include "os/knowledge.h"

namespace nvmend {
namespace {

/// The values of the macros, joined by dots, as far as the header defines them.
std::string version_in(std::string_view header, const Words& macros) {
  std::map<std::string, int> values;
  for (const std::string_view line : lines_of(header)) {
    const Words words = trim(line).starts_with('#') ? split(line, "# \t()") : Words{};
    if (const auto number = words.size() >= 3 && words[0] == "define" ? leading_number(words[2]) : std::nullopt) {
      values.emplace(words[1], *number);
    }
  }
  Words parts;
  for (auto macro = macros.begin(); macro != macros.end() && values.contains(*macro); ++macro) {
    parts.push_back(std::to_string(values[*macro]));
  }
  return join(parts, ".");
}

}  // namespace

std::optional<LibraryVersion> find_library_version(std::string_view library, const Words& include_folders,
                                                   Facts& facts) {
  const Yaml libraries = built_in_knowledge("libraries.yaml");
  const Yaml* known = libraries.find(lower_case(library));
  if (known == nullptr) {
    return std::nullopt;
  }
  const auto folder = std::ranges::find_if(include_folders, [&](const std::string& candidate) {
    return facts.read(Path(candidate) / known->require("header").text()).has_value();
  });
  for (const std::string& name : folder == include_folders.end() ? Words{} : known->require("version-in").texts()) {
    const Path header = Path(*folder) / name;
    const std::string version = version_in(facts.read(header).value_or(""), known->require("macros").texts());
    if (!version.empty()) {
      return LibraryVersion{version, header};
    }
  }
  return std::nullopt;
}

}  // namespace nvmend
