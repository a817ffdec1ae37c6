// Finds functions that can end without the value that they are declared to return. Since GCC 8 that is no longer
// harmless, and no error tells of it.
#pragma once

#include "command/diagnostics.h"
#include "toolchain/linked_objects.h"
#include "verify/inspection.h"

namespace nvmend {

/// Whether a compile that has succeeded with these messages warns of one, or might but for its flags.
bool may_lack_returns(const Command& command, std::string_view messages);

/// A message for each, in nvmend's own words, for rules to match. The sources are compiled again if the command hides
/// warnings.
std::vector<Diagnostic> missing_returns(const Inspection& inspection, std::string_view messages);

/// Looks at objects that are compiled already, and reads each of their files once.
class MissingReturnScan {
 public:
  /// The result of a trial compile is kept in the store for as long as `stamp` stays the same.
  MissingReturnScan(Facts& facts, const Store& store, std::string stamp)
      : facts_(facts), store_(store), stamp_(std::move(stamp)) {}

  /// Whether a function in its files has a result and does not end in a return, unless a trial compile clears it.
  bool suspects(const LinkedObject& object);

 private:
  Facts& facts_;
  const Store& store_;
  std::string stamp_;
  std::map<std::string, bool> has_open_end_;  ///< By file.
};

}  // namespace nvmend
