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
  /// The named groups of the first match.
  std::optional<Slots> find(std::string_view text) const;
  std::vector<Slots> find_all(std::string_view text) const;
  /// `replacement` may hold `\1` and the like.
  std::string replace_all(std::string text, const std::string& replacement) const;

 private:
  std::optional<Slots> find_from(std::string_view text, size_t& position) const;

  std::shared_ptr<const re2::RE2> expression_;
};

}  // namespace nvmend
