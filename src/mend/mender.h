#pragma once

#include <optional>
#include <vector>

#include "mend/attempts.h"
#include "mend/search.h"
#include "report/note.h"
#include "toolchain/live_facts.h"

namespace nvmend {

/// What the user gets from a call.
struct Ending {
  Outcome outcome;               ///< nvcc's output with our notes, and the status.
  std::optional<Command> built;  ///< The command that succeeded, if it is not the user's.
};

/// The part of a call that needs rules. A compile that just works never makes one.
class Mender {
 public:
  /// `request` is the invocation's command, less `-run`.
  Mender(Invocation& invocation, Attempts& attempts, const Command& request, LiveFacts& facts);

  /// The changes that are made before nvcc has said anything.
  std::vector<Applied> plan_for(const std::vector<Concern>& concerns);
  /// Builds with those changes. Nothing if there are none, or if it does not build so.
  std::optional<Ending> build_for(const std::vector<Concern>& concerns);
  /// Takes over after the request has been run as it is. `is_shown` if the user has seen its output.
  Ending go_on_from(const Outcome& first, bool is_shown);

 private:
  std::vector<Finding> findings_of(const std::vector<Concern>& concerns, const Command& command);
  Result mend(const Attempt& first);
  Ending success(Result result);
  Ending failure(const Result& result, Outcome first);
  std::string say(const std::vector<Note>& notes) const;

  Invocation& invocation_;
  Attempts& attempts_;
  const Command& request_;
  LiveFacts& facts_;
  RuleSet rules_;
  Workshop workshop_;
  Admission admits_;
};

}  // namespace nvmend
