#include "base/version.h"

#include "base/text.h"

namespace nvmend {

std::optional<Version> Version::parse(std::string_view text) {
  const auto major = leading_number(text);
  if (!major) {
    return std::nullopt;
  }
  const size_t end = text.find_first_not_of("0123456789");
  const bool has_minor = end != std::string_view::npos && text[end] == '.';
  return Version{*major, has_minor ? leading_number(text.substr(end + 1)).value_or(0) : 0};
}

std::string Version::text() const { return concat(std::to_string(major), ".", std::to_string(minor)); }

}  // namespace nvmend
