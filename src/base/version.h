#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace nvmend {

struct Version {
  int major = 0;
  int minor = 0;

  /// Reads the `12` or `12.4` that `text` starts with.
  static std::optional<Version> parse(std::string_view text);
  std::string text() const;
  auto operator<=>(const Version&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm of clang-tidy 14
};

}  // namespace nvmend
