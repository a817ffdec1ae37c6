// Some mends make objects that must not meet unmended ones, in this build or in a later one of the same folder. Each
// leaves a mark beside the records, so that only the links of such a folder pay for looking their objects up.
#pragma once

#include "settings/settings.h"

namespace nvmend {

/// Keeps the GPU targets out of the names of Thrust's types.
constexpr std::string_view old_thrust_names_macro = "THRUST_DISABLE_ABI_NAMESPACE";

enum class EarlierChange {
  toolkit,         ///< Objects were compiled under a switch of toolkit.
  old_source,      ///< A mend has shown that the project is older than the toolkit.
  old_string_abi,  ///< Objects were given `_GLIBCXX_USE_CXX11_ABI=0`.
  new_string_abi,
  signed_char,       ///< A build for x86 was mended for Arm.
  old_thrust_names,  ///< Objects were given `old_thrust_names_macro`.
};

/// For the build's folder and the working folder. It does nothing outside `nvmend run`.
void remember_change(EarlierChange change, const Session& session);

/// In the build's folder, or in or above the working folder.
bool was_changed(EarlierChange change, const Session& session);

}  // namespace nvmend
