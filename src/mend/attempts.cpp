#include "mend/attempts.h"

#include "command/edit.h"
#include "command/own_edit.h"
#include "command/ptx_work.h"
#include "mend/shortcuts.h"
#include "mend/stand_in_cicc.h"

namespace nvmend {

Attempts::Attempts(Invocation& invocation, LiveFacts& facts)
    : invocation_(invocation),
      facts_(facts),
      memory_(invocation.program().path, facts),
      recompiler_(facts),
      uses_memory_(invocation.probe().purpose == Purpose::build && facts.settings().mend >= Grade::safe &&
                   !has(invocation.command().inputs(), "-")) {}

Outcome Attempts::as_written() {
  const Command& command = invocation_.command();
  if (command.phase() == Phase::link) {
    recompiler_.wait_for_whole_objects();
  }
  if (auto refusal = refusal_of_link(command)) {
    return std::move(*refusal);
  }
  if (const auto known = recall(command); known && !known->succeeded() && invocation_.can_be_repeated()) {
    last_errors_ = known->errors;
    return *known;
  }
  if (auto predicted = predicted_failure(command)) {
    return std::move(*predicted);
  }
  Outcome outcome = invocation_.run_as_written(true, doom_test_for(command));
  if (outcome.succeeded()) {
    return outcome;
  }
  return noted(command, std::move(outcome));
}

Outcome Attempts::run(const Command& mended, const Command& request) {
  for (const OwnEdit& folder : OwnEdit::all_of(mended, OwnEdit::Kind::folder)) {
    std::error_code reported_by_the_compiler;
    std::filesystem::create_directories(folder.subject, reported_by_the_compiler);
  }
  if (auto failure = recompiler_.carry_out(mended)) {
    return std::move(*failure);
  }
  if (auto refusal = refusal_of_link(mended)) {
    return std::move(*refusal);
  }
  const Command command = with_ptx_checks(mended, request);
  const auto known = recall(command);
  if (known && !known->succeeded()) {
    last_errors_ = known->errors;
    return *known;
  }
  if (auto predicted = known ? std::nullopt : predicted_failure(command)) {
    return std::move(*predicted);
  }

  // A remembered success says that the test of the front end would find nothing.
  const bool wants_test = !known && wants_front_end_test(command);
  auto early_failure = wants_test ? front_end_failure(command) : std::nullopt;
  Outcome outcome = early_failure ? std::move(*early_failure) : compile(command);
  if (outcome.succeeded()) {
    if (wants_test) {
      memory_.note(command, {});
    }
    return outcome;
  }
  outcome = noted(command, std::move(outcome));
  if (has_predicted_ && outcome.signal == 0) {
    throw PredictionFellShort{};
  }
  return outcome;
}

void Attempts::keep() {
  if (uses_memory_) {
    memory_.keep();
  }
}

void Attempts::give_up_predictions() {
  takes_predictions_ = false;
  has_predicted_ = false;
  memory_.start_again();
}

bool Attempts::give_up_shortcuts() {
  const bool has_taken_one = has_predicted_ || (takes_shortcuts_ && !cut_short_.empty());
  takes_shortcuts_ = false;
  give_up_predictions();
  return memory_.give_up_saved() || has_taken_one;
}

/// PTX that a remedy has added with no machine code beside it goes through ptxas too.
Command Attempts::with_ptx_checks(const Command& mended, const Command& request) {
  // Build systems read the profile from a probe's output, and the check would hide it.
  if (invocation_.probe().purpose != Purpose::build || !mended.compiles_cuda()) {
    return mended;
  }
  const auto unchecked_in = [&](const Command& command) {
    return unchecked_ptx_targets(facts_.targets_of(command).images(), command.phase());
  };
  Words added = unchecked_in(mended);
  const Words asked_for = unchecked_in(request);
  std::erase_if(added, [&](const std::string& target) { return has(asked_for, target); });
  return apply_edit(mended, {{}, PtxWork{.checked_targets = added}.words()});
}

std::optional<Outcome> Attempts::recall(const Command& command) {
  const bool must_run_whole = !takes_shortcuts_ && has(cut_short_, command.words());
  auto outcome = uses_memory_ && !must_run_whole ? memory_.recall(command) : std::nullopt;
  if (outcome && !outcome->succeeded()) {
    invocation_.log()("known to fail: ", shell_line(command.words()));
  }
  return outcome;
}

std::optional<Outcome> Attempts::predicted_failure(const Command& command) {
  const auto errors = uses_memory_ && takes_predictions_ ? memory_.predict(command) : std::nullopt;
  if (!errors) {
    return std::nullopt;
  }
  invocation_.log()("certain to fail: ", shell_line(command.words()));
  has_predicted_ = true;
  last_errors_ = *errors;
  return Outcome{.exit_code = 1, .errors = *errors};
}

std::optional<Outcome> Attempts::refusal_of_link(const Command& command) {
  if (!facts_.settings().session.is_on() || invocation_.probe().purpose != Purpose::build) {
    return std::nullopt;
  }
  Mixing mixing = find_mixing(command, invocation_.toolkit_switch(), facts_);
  stale_objects_ = std::move(mixing.stale_objects);
  was_refused_for_char_ |= mixing.predates_signed_char;
  return mixing.errors.empty() ? std::nullopt : std::optional(Outcome{.exit_code = 1, .errors = mixing.errors});
}

bool Attempts::wants_front_end_test(const Command& command) {
  if (!takes_shortcuts_ || !command.compiles_cuda()) {
    return false;
  }
  return is_worth_front_end_test(command, virtual_targets_of(facts_.targets_of(command).images()).size(), last_errors_);
}

// The test sees another __CUDA_ARCH_LIST__, so it may fail where the compile would not.
std::optional<Outcome> Attempts::front_end_failure(const Command& command) {
  const Arch highest = std::ranges::max(virtual_targets_of(facts_.targets_of(command).images()), {}, &Arch::number);
  const bool has_syntax_only = has(facts_.toolkit().options, spec_of(Option::syntax_only).short_name);
  Outcome outcome = invocation_.run(front_end_test_of(command, highest, has_syntax_only));
  if (outcome.signal == 0 && (outcome.succeeded() || !is_error_in_source(outcome.errors))) {
    return std::nullopt;
  }
  cut_short_.push_back(command.words());
  return outcome;
}

Outcome Attempts::compile(const Command& command) {
  if (command.has(Option::ptx_work)) {
    facts_.unpack(stand_in_files());  // So that it is watched too.
  }
  if (invocation_.program().launcher && command.tool->is_cuda_compiler()) {
    const Images images = facts_.targets_of(command).images();
    if (with_one_code_per_source(images, false) != images) {
      invocation_.go_without(Cache::sccache);
    }
  }
  Outcome outcome = invocation_.run(command, true, doom_test_for(command));
  // The store may have been deleted under the compile.
  if (!outcome.succeeded() && outcome.signal == 0 && !outcome.overflowed && facts_.renew_unpacked()) {
    return invocation_.run(command);
  }
  return outcome;
}

/// After an `#error`, a C++ compiler goes on through all the templates. nvcc stops by itself, and would leave files.
DoomTest Attempts::doom_test_for(const Command& command) {
  if (!can_mend_ || !takes_shortcuts_ || !uses_memory_ || command.compiles_cuda() || !invocation_.can_be_repeated()) {
    return {};
  }
  return [this, &command, has_asked = false](std::string_view errors) mutable {
    const auto so_far = has_asked ? std::nullopt : up_to_first_error_directive(errors);
    has_asked |= so_far.has_value();
    return so_far && can_mend_(command, *so_far);
  };
}

Outcome Attempts::noted(const Command& command, Outcome outcome) {
  if (outcome.was_stopped) {
    // How much more it had printed is a matter of chance.
    outcome.errors = up_to_first_error_directive(outcome.errors).value_or(outcome.errors);
    cut_short_.push_back(command.words());
  }
  memory_.note(command, outcome);
  last_errors_ = outcome.errors;
  return outcome;
}

}  // namespace nvmend
