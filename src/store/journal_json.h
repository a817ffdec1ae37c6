#pragma once

#include <nlohmann/json.hpp>

#include "store/journal.h"

namespace nvmend {

using Json = nlohmann::json;

// NOLINTNEXTLINE(misc-definitions-in-headers,readability-identifier-naming)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(JournalEntry, time, build, command, folder, kind, rule, subject, cause, changed,
                                   assumed, cure, add_flags, remove_flags)

/// File names need not be UTF-8, but JSON must.
inline std::string json_text(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace nvmend
