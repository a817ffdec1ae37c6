#pragma once

#include <span>
#include <string_view>

#include "settings/settings.h"

namespace nvmend {

enum class PathKind {
  none,
  program,  ///< A path if it holds a slash, else a name.
  file,
};

struct SettingKey {
  std::string_view name;
  std::string_view variable;
  std::string_view fallback;    ///< What applies when it is not set, in words.
  std::string_view expected;    ///< For error messages.
  std::string_view separators;  ///< Those of a list written as one text; empty for a single value.
  PathKind path_kind;           ///< Relative paths in a file count from that file's folder.
  bool (*assign)(Settings&, const Words&);
  bool adds_up = false;              ///< A later layer extends the list, and does not replace it.
  std::string_view for_bad_value{};  ///< What a bad value stands for, if it is not just ignored.
};

std::span<const SettingKey> setting_keys();

}  // namespace nvmend
