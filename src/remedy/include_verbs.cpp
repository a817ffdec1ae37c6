// Verbs for includes that are spelt for the file system of Windows or macOS.
#include <functional>

#include "remedy/searched_files.h"
#include "toolchain/cmake_tree.h"

namespace nvmend {
namespace {

/// Gives the new name for an include of a file, or nothing to leave it.
using Respelling = std::function<std::optional<std::string>(const SearchedFile& file, const std::string& name)>;

/// The positions of the tokens that name a header, in quotes or angle brackets.
std::vector<size_t> included_names_in(const source::Tokens& tokens) {
  std::vector<size_t> positions;
  for (size_t at = 2; at < tokens.size(); ++at) {
    const bool is_included = tokens[at - 2].is("#") && tokens[at - 1].is("include");
    if (is_included && !tokens[at].is_name() && tokens[at].text.size() > 2) {
      positions.push_back(at);
    }
  }
  return positions;
}

std::string name_in(const source::Token& token) { return std::string(token.text.substr(1, token.text.size() - 2)); }

Proposal respell_includes(const VerbContext& context, const Respelling& respell) {
  SearchedFiles files(context);
  files.project();
  // It may lie behind an include that an earlier edit has corrected.
  files.open(context.match.evidence.file);
  Change change;
  Words names;
  for (const auto& [path, file] : files.opened()) {
    const source::Tokens& tokens = file.source.tokens();
    std::vector<source::Replacement> replacements;
    for (const size_t at : included_names_in(tokens)) {
      if (const auto name = respell(file, name_in(tokens[at]))) {
        replacements.push_back({{at, at + 1}, replace_all(tokens[at].text, name_in(tokens[at]), *name)});
        add_once(names, path.filename().string());
      }
    }
    if (!replacements.empty()) {
      const std::string& text = file.source.text();
      append(change.edits, file.source.replace(text, source::with_replacements(text, tokens, replacements)).edits);
    }
  }
  change.description = concat("compiled a copy of ", join(names, ", "), " with such includes corrected");
  return names.empty() ? std::nullopt : std::optional(change);
}

/// A shell pattern for that name in any case.
std::string in_any_case(std::string_view name) {
  std::string pattern;
  for (const char letter : lower_case(name)) {
    const bool is_letter = letter >= 'a' && letter <= 'z';
    pattern += is_letter ? std::string{'[', letter, static_cast<char>(letter - 'a' + 'A'), ']'} : std::string{letter};
  }
  return pattern;
}

/// The name as the folders of the search have it. Nothing if they have it in two spellings.
std::optional<std::string> name_on_disk(const std::string& name, const Path& includer, const VerbContext& context) {
  Words folders{includer.has_parent_path() ? includer.parent_path() : context.facts.resolve(".")};
  append(folders, context.facts.include_folders_of(context.command));
  append(folders, context.facts.has_toolkit() ? context.facts.toolkit().include_folders : Words{});
  Words spellings;
  for (const std::string& folder : folders) {
    for (const Path& found : context.facts.find(pattern_below(folder, in_any_case(name)))) {
      // A wrapper may be named like the header that it includes.
      if (context.facts.resolve(found) == context.facts.resolve(includer)) {
        return std::nullopt;
      }
      const std::string path = found;
      add_once(spellings, path.substr(path.size() - std::min(path.size(), name.size())));
    }
  }
  return spellings.size() == 1 ? std::optional(spellings.front()) : std::nullopt;
}

bool includes(const SearchedFile& file, const std::string& name) {
  const source::Tokens& tokens = file.source.tokens();
  return std::ranges::any_of(included_names_in(tokens), [&](size_t at) { return name_in(tokens[at]) == name; });
}

}  // namespace

Proposal turn_backslashes(const VerbContext& context) {
  return respell_includes(context, [](const SearchedFile& /*file*/, const std::string& name) {
    return contains(name, "\\") ? std::optional(Pattern(R"(\\+)").replace_all(name, "/")) : std::nullopt;
  });
}

// Only the name that has failed: any other may be a system header that differs from the project's by its case.
Proposal correct_include_case(const VerbContext& context) {
  return respell_includes(context, [&](const SearchedFile& file, const std::string& name) {
    const bool has_failed = contains(context.match.evidence.text, concat(" ", name, ": ")) ||
                            contains(context.match.evidence.text, concat("'", name, "'"));
    const auto on_disk = has_failed ? name_on_disk(name, file.name, context) : std::nullopt;
    // A file that includes both spellings means two headers.
    return on_disk && !includes(file, *on_disk) ? on_disk : std::nullopt;
  });
}

}  // namespace nvmend
