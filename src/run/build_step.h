// A build tool goes through the same search as a compiler: it runs as the user wrote it, and after a known failure it
// is changed and started again.
#pragma once

#include "mend/search.h"
#include "run/cmake_states.h"
#include "supply/supplier.h"
#include "toolchain/live_facts.h"

namespace nvmend {

/// Starts each line that tells of a restart. What comes before it is an attempt that no longer counts.
constexpr std::string_view restart_mark = "nvmend: attempt ";

/// Holds a line `NAME=VALUE` for each repair that nvmend's Python module is to make.
constexpr const char* python_repairs_variable = "NVMEND_PYTHON_REPAIRS";

/// The part of a build's output that follows its last restart.
std::string_view last_attempt_in(std::string_view output);

class BuildStep {
 public:
  /// Runs the command, with none of nvmend's own edits left in it. `Outcome::errors` is all that it has printed.
  using Start = std::function<Outcome(const Command&, const Environment&)>;

  BuildStep(Survey& survey, Command request, Start start, Supplier& supplier);

  /// As the user wrote it.
  Outcome run_first();
  /// Tries remedies, and records what they did. Gives the last attempt, with the status of the first if none helped.
  Outcome mend(const Outcome& first);
  /// For a command that must not be started again: the cause, and the command that would mend it.
  std::vector<Note> advise(const Outcome& first);

  /// The edits that the search has ended on.
  const Command& outcome_command() const { return chosen_; }
  Environment environment_for(const Command& command);
  /// They are loaded on first use.
  const RuleSet& rules();

 private:
  bool can_be_helped(const Outcome& first);
  SearchResult search(const Attempt& first);
  SearchResult search_after_download(const SearchResult& stuck);
  Outcome start_again(const Command& command);
  Outcome start(const Command& command);

  Survey& survey_;
  LiveFacts facts_;
  Command request_;
  Command chosen_;
  Start start_;
  Supplier& supplier_;
  Plan plan_;  ///< As it was before this step.
  CMakeStates cmake_states_;
  std::optional<RuleSet> rules_;
  Outcome last_;
  int attempts_ = 1;
};

}  // namespace nvmend
