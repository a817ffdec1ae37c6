#include "mend/call.h"

#include "base/error.h"
#include "mend/build_plan.h"
#include "mend/call_record.h"
#include "mend/dry_run.h"
#include "mend/mender.h"
#include "mend/needs.h"
#include "mend/outer_cache.h"
#include "os/programs.h"
#include "record/earlier_changes.h"
#include "report/journal_report.h"
#include "toolchain/arm.h"
#include "toolchain/cuda_signs.h"
#include "toolchain/toolkit_fit.h"
#include "verify/loading.h"
#include "verify/missing_returns.h"
#include "verify/silent_faults.h"
#include "verify/string_abi.h"

namespace nvmend {
namespace {

std::vector<Argument> run_arguments(const Command& command) {
  return command.all({Option::run, Option::run_arguments});
}

void remember_changes_in(const RecordEntry& entry, const Session& session) {
  if (entry.toolkit_choice == RecordEntry::ToolkitChoice::switched) {
    remember_change(EarlierChange::toolkit, session);
  }
  if (entry.is_old_source) {
    remember_change(EarlierChange::old_source, session);
  }
}

class Call {
 public:
  Call(Invocation& invocation, LiveFacts& facts)
      : invocation_(invocation),
        facts_(facts),
        attempts_(invocation, facts),
        runs_program_(invocation.command().has(Option::run)) {
    attempts_.stop_when([this](const Command& command, std::string_view errors) { return can_mend(command, errors); });
  }

  int run(const std::vector<FitProblem>& problems) {
    CallResult result = build(problems);
    // The user gets a failure only in words that the compiler has just said.
    const Outcome& outcome = result.outcome;
    if (!outcome.succeeded() && outcome.signal == 0 && !outcome.overflowed && attempts_.give_up_shortcuts()) {
      result = build(problems);
    }
    while (supply_for(result)) {
      result = build(problems);
    }
    return finish(std::move(result));
  }

  /// The user has seen the failure, but we have not.
  int run_again() {
    attempts_.give_up_shortcuts();
    CallResult result = mend_shown_failure();
    while (supply_for(result)) {
      result = mend_shown_failure();
    }
    return finish(std::move(result));
  }

 private:
  CallResult mend_shown_failure() {
    const Outcome again = invocation_.run_as_written(true);
    const auto result = guarded([&] { return mender().go_on_from(again, true); });
    return result.value_or(CallResult{{.exit_code = again.exit_code}, std::nullopt});
  }

  /// True if a download has given a failed call another chance. Else it adds the offer, unless `nvmend run` will.
  bool supply_for(CallResult& result) {
    const Outcome& outcome = result.outcome;
    if (!mender_ || outcome.signal != 0 || invocation_.probe().purpose != Purpose::build) {
      return false;
    }
    bool has_supplied = false;
    guarded([&] {
      if (!supplier_) {
        supplier_.emplace(facts_.survey(), Supplier::Asking::never, facts_.has_toolkit() ? facts_.toolkit().nvcc : "");
      }
      has_supplied = !outcome.succeeded() && supplier_->supply(needs_of_call(result.notes, result.last_errors, facts_));
      if (!has_supplied && !facts_.settings().session.is_on()) {
        offer_ = offer_line(supplier_->offer_for(result.notes), "");
      }
      return std::nullopt;
    });
    if (has_supplied) {
      mender_.reset();
      attempts_.forget_failures();
      attempts_.give_up_shortcuts();
    }
    return has_supplied;
  }

  CallResult build(const std::vector<FitProblem>& problems) {
    try {
      return search(problems);
    } catch (const PredictionFellShort&) {
      attempts_.give_up_predictions();
      return search(problems);
    }
  }

  CallResult search(const std::vector<FitProblem>& problems) {
    if (auto result = problems.empty() ? std::nullopt : guarded([&] { return mender().build_for(problems); })) {
      return std::move(*result);
    }
    Outcome first = runs_program_ ? invocation_.run_as_written(false) : attempts_.as_written();
    auto result = needs_rules(first, problems) ? guarded([&] { return go_on_from(first); }) : std::nullopt;
    return result ? std::move(*result) : CallResult{std::move(first), std::nullopt};
  }

  bool can_mend(const Command& command, std::string_view errors) {
    try {
      return call_has_cuda(invocation_.command(), facts_) && mender().can_mend(command, errors);
    } catch (const Error&) {
      return false;
    }
  }

  bool needs_rules(const Outcome& first, const std::vector<FitProblem>& problems) {
    if (first.signal != 0 || first.overflowed || facts_.settings().mend == Grade::off) {
      return false;
    }
    if (!first.succeeded()) {
      // A link with no CUDA of its own may take an object that a mend has changed.
      const bool is_refused_link = first.errors.starts_with("nvmend: error: ");
      return invocation_.can_be_repeated() && (is_refused_link || call_has_cuda(invocation_.command(), facts_));
    }
    const Command& command = invocation_.command();
    if (has_mended_call(facts_) && invocation_.can_be_repeated() &&
        (command.phase() == Phase::link || may_lack_returns(command, first.errors) ||
         !missed_header_changes(command, facts_).empty() || silent_faults_.suspects(command, facts_))) {
      return true;
    }
    return !problems.empty() || links_object_of_newer_compiler(command, facts_) ||
           may_lack_device_link(command, facts_) ||
           (sets_string_abi(command, facts_) && call_has_cuda(command, facts_));
  }

  std::optional<CallResult> go_on_from(const Outcome& first) {
    if (!runs_program_ || first.succeeded()) {
      return mender().go_on_from(first, runs_program_);
    }
    attempts_.give_up_shortcuts();
    // The failure may be the program's, which must not run twice. Building alone tells.
    const Outcome build = invocation_.run(request());
    return build.succeeded() ? std::nullopt : std::optional(mender().go_on_from(build, true));
  }

  int finish(CallResult result) {
    if (result.outcome.succeeded() && feeds_cache(invocation_)) {
      guarded([&] {
        stamp_preprocessed(invocation_, result.outcome, facts_);
        return std::nullopt;
      });
    }
    tell(result);
    const int status = deliver(result.outcome);
    if (!runs_program_ || !result.built) {
      return status;
    }
    Command command = *result.built;
    append(command.arguments, run_arguments(invocation_.command()));
    return deliver(invocation_.run(command, false));
  }

  /// Records the call, and adds to its output what nobody else will say.
  void tell(CallResult& result) {
    const Purpose purpose = invocation_.probe().purpose;
    const bool is_worth_entry =
        !result.notes.empty() || (facts_.settings().session.is_on() && purpose == Purpose::build);
    if (purpose == Purpose::question || result.outcome.signal != 0) {
      return;
    }
    std::string text;
    for (const std::string& problem : mender_ ? mender_->problems() : Words{}) {
      text += format_line(problem);
    }
    if (is_worth_entry && !feeds_cache(invocation_)) {
      RecordEntry entry = record_entry_of(invocation_, result, facts_);
      entry.stale_objects = attempts_.stale_objects();
      // A link that was refused is not recorded as mended, but it has shown the same.
      entry.has_signed_char |= entry.has_failed && attempts_.was_refused_for_char();
      remember_changes_in(entry, facts_.settings().session);
      if (result.built && was_given_signed_char(invocation_.command(), *result.built)) {
        remember_change(EarlierChange::signed_char, facts_.settings().session);
      }
      text += tell_or_record(std::move(entry), facts_.settings(), facts_.store());
    }
    text += offer_;
    if (!result.notes.empty()) {
      invocation_.log()(replace_all(format_notes(result.notes), "nvmend: ", ""));
    }
    // Build systems read a probe's output, and take some words in it for a no.
    if (!text.empty() && (purpose == Purpose::build || !result.outcome.succeeded())) {
      end_line(result.outcome.errors);
      result.outcome.errors += text;
    }
  }

  /// A fault in nvmend must not cost the user a build.
  template <class Action>
  std::optional<CallResult> guarded(const Action& action) {
    try {
      return action();
    } catch (const std::exception& error) {
      if (invocation_.probe().purpose != Purpose::question) {
        print_line(concat("could not try to mend this call: ", error.what()));
      }
      return std::nullopt;
    }
  }

  const Command& request() {
    if (!request_) {
      request_ = apply_edit(invocation_.command(), {run_arguments(invocation_.command()), {}});
    }
    return *request_;
  }

  Mender& mender() {
    return mender_ ? *mender_ : mender_.emplace(invocation_, attempts_, request(), facts_, silent_faults_);
  }

  Invocation& invocation_;
  LiveFacts& facts_;
  Attempts attempts_;
  bool runs_program_;
  std::optional<Command> request_;
  SilentFaultScan silent_faults_;
  std::optional<Mender> mender_;
  std::optional<Supplier> supplier_;
  std::string offer_;
};

/// The first call that reaches a toolkit whose programs cannot run here has the whole build leave it. True if it has.
bool leave_unfit_toolkit(const Invocation& invocation, const std::vector<FitProblem>& problems, LiveFacts& facts) {
  if (problems.empty() || !facts.settings().session.is_on() || invocation.toolkit_switch().is_on() ||
      facts.settings().mend < Grade::safe) {
    return false;
  }
  const auto is_about_toolkit = [](const FitProblem& problem) {
    return problem.event == Event::driver_too_old || problem.event == Event::gpu_retired;
  };
  if (std::ranges::none_of(problems, is_about_toolkit)) {
    return false;
  }
  Supplier supplier(facts.survey(), Supplier::Asking::never, facts.toolkit().nvcc);
  const RepairsAhead repairs = repair_ahead(objections_to(facts.toolkit(), facts), facts, &supplier);
  if (!repairs.plan.toolkit.is_on()) {
    return false;
  }
  Plan plan = Plan::read(facts.survey().record());
  plan.toolkit = repairs.plan.toolkit;
  plan.write(facts.survey().record());
  write_all(STDERR_FILENO, tell_or_record({.notes = repairs.notes}, facts.settings(), facts.store()));
  return true;
}

/// A distribution's nvcc prints no TOP, and CMake would then take the folder above ours for the toolkit.
int show_toolkit_to_cmake(Invocation& invocation, Survey& survey) {
  const Path& nvcc = invocation.program().path;
  if (contains(read_file(nvcc.parent_path() / "nvcc.profile").value_or(""), "TOP") || !survey.toolkit_at(nvcc)) {
    invocation.step_aside();
  }
  Outcome outcome = invocation.run_as_written(true);
  if (!contains(outcome.errors, "#$ TOP=")) {
    outcome.errors.insert(0, concat("#$ TOP=", nvcc.parent_path().parent_path().string(), "\n"));
  }
  return deliver(outcome);
}

int call_found_nvcc(Survey& survey, const Words& arguments, const Route& route) {
  const Settings& settings = survey.settings();
  Invocation invocation = Invocation::of_nvcc(survey, arguments, route);
  const bool is_on = settings.mend != Grade::off && !invocation.program().is_nested;
  if (is_on && invocation.probe().purpose == Purpose::build) {
    std::ranges::for_each(invocation.problems(), print_line);
  }
  if (is_on && invocation.command().has(Option::dry_run) && invocation.command().complete &&
      calling_cache(settings.environment) == Cache::sccache) {
    return invocation.show_steps_of(mended_dry_run(settings, invocation.command(), route));
  }
  if (has(arguments, "__cmake_determine_cuda") && is_nvmend(route.called) && !invocation.program().is_nested) {
    return show_toolkit_to_cmake(invocation, survey);
  }
  if (stays_out(invocation, settings)) {
    invocation.step_aside();
  }
  LiveFacts facts(survey, invocation.program());
  const std::vector<FitProblem> problems = fit_problems_of(invocation, facts);
  if (leave_unfit_toolkit(invocation, problems, facts)) {
    return call_nvcc(settings, arguments, route);
  }
  return Call(invocation, facts).run(problems);
}

}  // namespace

bool stays_out(const Invocation& invocation, const Settings& settings) {
  return (settings.mend == Grade::off && !feeds_cache(invocation)) || invocation.probe().purpose == Purpose::query ||
         invocation.program().is_nested || !invocation.command().complete;
}

std::vector<FitProblem> fit_problems_of(const Invocation& invocation, Facts& facts) {
  try {
    const auto problems = invocation.probe().purpose == Purpose::build ? check_fit(invocation.command(), facts)
                                                                       : std::vector<FitProblem>{};
    return problems.empty() || invocation.can_be_repeated() ? problems : std::vector<FitProblem>{};
  } catch (const Error& error) {
    invocation.log()("cannot check the targets: ", error.what());
    return {};
  }
}

int call_nvcc(const Settings& settings, const Words& arguments, const Route& route) {
  Survey survey(settings);
  try {
    return call_found_nvcc(survey, arguments, route);
  } catch (const NoNvcc& error) {
    return call_found_nvcc(survey, arguments, {fetched_nvcc_or_throw(error, survey), route.launcher});
  }
}

int call_gcc(const Settings& settings, const Words& arguments, const Route& route, bool has_failed) {
  Survey survey(settings);
  Invocation invocation = Invocation::of_gcc(survey, arguments, route);
  // A cache in front of us would keep the mended object under the unmended command.
  const bool can_help = invocation.probe().purpose == Purpose::build && !stays_out(invocation, settings) &&
                        !calling_cache(settings.environment);
  if (!can_help && !has_failed) {
    invocation.step_aside();
  }
  LiveFacts facts(survey, invocation.command());
  if (!has_failed) {
    return Call(invocation, facts).run(fit_problems_of(invocation, facts));
  }
  const bool can_repeat = can_help && invocation.can_be_repeated() && call_has_cuda(invocation.command(), facts);
  return can_repeat ? Call(invocation, facts).run_again() : 1;
}

}  // namespace nvmend
