#include "rules/pattern.h"

#include <re2/re2.h>

#include "base/error.h"

namespace nvmend {

Pattern::Pattern(const std::string& expression) : expression_(std::make_shared<RE2>(expression, RE2::Quiet)) {
  if (!expression_->ok()) {
    throw Error(concat("not a valid pattern: ", expression_->error()));
  }
}

Words Pattern::capture_names() const {
  Words names;
  for (const auto& [name, index] : expression_->NamedCapturingGroups()) {
    names.push_back(name);
  }
  return names;
}

std::optional<Slots> Pattern::find_from(std::string_view text, size_t& position) const {
  std::vector<re2::StringPiece> groups(expression_->NumberOfCapturingGroups() + 1);
  if (position > text.size() || !expression_->Match({text.data(), text.size()}, position, text.size(), RE2::UNANCHORED,
                                                    groups.data(), static_cast<int>(groups.size()))) {
    return std::nullopt;
  }
  position = groups[0].data() - text.data() + std::max<size_t>(groups[0].size(), 1);
  Slots captures;
  for (const auto& [name, index] : expression_->NamedCapturingGroups()) {
    captures[name] = std::string(groups[index].begin(), groups[index].end());
  }
  return captures;
}

std::optional<Slots> Pattern::find(std::string_view text) const {
  size_t position = 0;
  return find_from(text, position);
}

std::vector<Slots> Pattern::find_all(std::string_view text) const {
  std::vector<Slots> matches;
  size_t position = 0;
  while (auto captures = find_from(text, position)) {
    matches.push_back(std::move(*captures));
  }
  return matches;
}

std::string Pattern::replace_all(std::string text, const std::string& replacement) const {
  RE2::GlobalReplace(&text, *expression_, replacement);
  return text;
}

}  // namespace nvmend
