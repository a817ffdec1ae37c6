#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace re2 {
class RE2;
}

namespace nvmend {

/// Values by name, for the `{name}` slots of a rule.
using Slots = std::map<std::string, std::string>;

/// A regular expression in RE2's syntax. It takes linear time, whatever a compiler prints.
class Pattern {
 public:
  /// Throws if the expression is not valid.
  explicit Pattern(const std::string& expression);

  Words capture_names() const;
  /// The named groups that take part in the first match.
  std::optional<Slots> find(std::string_view text) const;
  std::vector<Slots> find_all(std::string_view text) const;
  /// The length of a match at the start; 0 if there is none.
  size_t length_at_start(std::string_view text) const;
  /// `replacement` may hold `\1` and the like.
  std::string replace_all(std::string text, const std::string& replacement) const;

 private:
  friend class PatternSet;
  std::optional<Slots> find_from(std::string_view text, size_t& position) const;

  std::shared_ptr<const re2::RE2> expression_;
};

/// Many patterns, tried in one pass over the text.
class PatternSet {
 public:
  PatternSet();
  ~PatternSet();
  void add(const Pattern& pattern);
  void compile();
  /// The patterns that match, numbered in the order in which they were added.
  std::vector<int> matches(std::string_view text) const;

 private:
  struct Set;
  std::unique_ptr<Set> set_;
};

}  // namespace nvmend
