#pragma once

#include <optional>
#include <vector>

#include "mend/attempts.h"
#include "mend/search.h"
#include "report/note.h"
#include "toolchain/live_facts.h"
#include "verify/silent_faults.h"

namespace nvmend {

/// What the user gets from a call.
struct CallResult {
  Outcome outcome;               ///< The compiler's output and status. After a failure, our notes are in it.
  std::optional<Command> built;  ///< The command that succeeded, if it is not the user's.
  std::vector<Note> notes;
  std::string last_errors;     ///< After a failure: those that no remedy got past.
  bool is_old_source = false;  ///< A mend has shown that the source is older than the toolkit.
};

/// Whether an earlier call of this `nvmend run` needed a mend.
bool has_mended_call(LiveFacts& facts);

/// A message, for rules to match, for each header that the build has changed and this command reads otherwise.
std::vector<Diagnostic> missed_header_changes(const Command& command, Facts& facts);

/// The part of a call that needs rules. A compile that just works never makes one.
class Mender {
 public:
  /// `request` is the invocation's command, less `-run`. `silent_faults` has what the caller has scanned already.
  Mender(Invocation& invocation, Attempts& attempts, const Command& request, LiveFacts& facts,
         SilentFaultScan silent_faults = {});

  /// The changes that are made before nvcc has said anything.
  std::vector<AppliedRemedy> plan_for(const std::vector<FitProblem>& problems);
  /// Builds with those changes. Nothing if there are none, or if it does not build so.
  std::optional<CallResult> build_for(const std::vector<FitProblem>& problems);
  /// Whether a rule is sure of a remedy for these errors.
  bool can_mend(const Command& command, std::string_view errors);
  /// Takes over after the request has been run as it is. `is_shown` if the user has seen its output.
  CallResult go_on_from(const Outcome& first, bool is_shown);

  /// The faults in the user's rule files.
  const Words& problems() const { return rules_.problems; }

 private:
  using Steps = std::vector<AppliedRemedy>;

  std::vector<Finding> findings_of(const std::vector<FitProblem>& problems, const Command& command);
  Inspection inspection_of(const Command& command);
  Review check(const Command& command, const Steps& steps);
  void restore_old_meaning(SearchResult& result);
  void add_mends_for(const std::vector<Finding>& findings, SearchResult& result);
  Words suspect_objects_of(const Command& link);
  void look_at_earlier_objects(SearchResult& result);
  std::vector<Note> mend_or_warn(const std::vector<Diagnostic>& messages, SearchResult& result);
  std::vector<Note> keep_up_with_build(SearchResult& result);
  std::vector<Note> warnings_for(const SearchResult& result);
  CallResult success(SearchResult result);
  CallResult unloadable(const SearchResult& result);
  CallResult failure(const SearchResult& result, Outcome first);

  Invocation& invocation_;
  Attempts& attempts_;
  const Command& request_;
  LiveFacts& facts_;
  SilentFaultScan silent_faults_;
  RuleSet rules_;
  RemedyContext context_;
  RemedyFilter admits_;
  Runner runner_;
  std::vector<RefusedRemedy> refused_ahead_;  ///< Before the request was built as it is.
  bool overrules_checks_ = false;             ///< As the grade `all` does, where nothing else builds.
  std::optional<RefusedRemedy> overruled_;
};

}  // namespace nvmend
