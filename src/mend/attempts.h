// Finds out how a command ends, by the cheapest means that can tell: memory, another file's failure, the front end
// alone, or the compile.
#pragma once

#include "mend/invocation.h"
#include "mend/memory.h"
#include "mend/recompile.h"
#include "verify/mixing.h"

namespace nvmend {

/// Thrown when a command fails that a prediction has led to. The file needs more than the other did, so the search
/// must start again, or it would take its steps in another order than with no prediction.
struct PredictionFellShort {};

class Attempts {
 public:
  Attempts(Invocation& invocation, LiveFacts& facts);

  /// `can_mend` is asked about the errors so far, and a yes stops the attempt.
  void stop_when(std::function<bool(const Command&, std::string_view)> can_mend) { can_mend_ = std::move(can_mend); }

  /// The user's own command.
  Outcome as_written();
  /// A command that remedies made of `request`.
  Outcome run(const Command& mended, const Command& request);
  /// The attempts so far have led to a mend.
  void keep();

  /// Something has been installed, so what has failed may now succeed.
  void forget_failures() { uses_memory_ = false; }
  void give_up_predictions();
  /// From now on each result is that of a whole run. True if one so far was not.
  bool give_up_shortcuts();

  /// Of the last link that was refused.
  const Words& stale_objects() const { return stale_objects_; }
  /// Whether any attempt was refused for a file from before `char` was made signed.
  bool was_refused_for_char() const { return was_refused_for_char_; }

 private:
  Command with_ptx_checks(const Command& mended, const Command& request);
  std::optional<Outcome> recall(const Command& command);
  std::optional<Outcome> predicted_failure(const Command& command);
  std::optional<Outcome> refusal_of_link(const Command& command);
  bool wants_front_end_test(const Command& command);
  std::optional<Outcome> front_end_failure(const Command& command);
  Outcome compile(const Command& command);
  DoomTest doom_test_for(const Command& command);
  Outcome noted(const Command& command, Outcome outcome);

  Invocation& invocation_;
  LiveFacts& facts_;
  Memory memory_;
  Recompiler recompiler_;
  std::function<bool(const Command&, std::string_view)> can_mend_;
  bool uses_memory_;
  bool takes_shortcuts_ = true;
  bool takes_predictions_ = true;
  bool has_predicted_ = false;
  std::vector<Words> cut_short_;  ///< The commands that did not run to their end.
  std::string last_errors_;
  Words stale_objects_;
  bool was_refused_for_char_ = false;
};

}  // namespace nvmend
