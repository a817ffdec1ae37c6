#pragma once

#include "mend/invocation.h"
#include "mend/memory.h"

namespace nvmend {

/// Finds out how a command ends, by the cheapest means that can tell: memory, the front end alone, or the compile.
class Attempts {
 public:
  Attempts(Invocation& invocation, LiveFacts& facts);

  /// The user's own command.
  Outcome as_written();
  /// A command that remedies made of `request`. PTX that they added with no machine code beside it is checked too.
  Outcome of(const Command& command, const Command& request);
  /// The attempts so far have led to a mend.
  void keep();
  /// True if a result so far came from an earlier call or from a scout. From now on none will.
  bool doubt();

 private:
  std::optional<Outcome> recall(const Command& command);
  std::vector<Arch> virtual_targets(const Command& command);
  bool is_worth_scouting(const Command& command);
  std::optional<Outcome> scout(const Command& command);
  Words unchecked_targets(const Command& command);

  Invocation& invocation_;
  LiveFacts& facts_;
  Memory memory_;
  bool uses_memory_;
  bool is_doubted_ = false;
  std::vector<Words> scouted_;  ///< The commands that a scout answered for.
  std::string last_errors_;
};

}  // namespace nvmend
