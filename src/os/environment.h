#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace nvmend {

/// Environment variables as a value, in their original order.
class Environment {
 public:
  Environment() = default;
  explicit Environment(Words entries) : entries_(std::move(entries)) {}
  static Environment of_this_process();

  /// Empty if the variable is not set.
  std::string get(std::string_view name) const;
  void set(std::string_view name, std::string_view value);
  void unset(std::string_view name);
  /// Whether the locale may make tools speak another language than English.
  bool translates_messages() const;
  /// The `NAME=value` strings.
  const Words& entries() const { return entries_; }

 private:
  Words entries_;
};

}  // namespace nvmend
