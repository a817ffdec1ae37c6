#include "mend/mender.h"

#include "command/own_edit.h"
#include "command/partial_compile.h"
#include "mend/notes.h"
#include "mend/probes.h"
#include "mend/traces.h"
#include "toolchain/changed_headers.h"
#include "verify/missing_returns.h"
#include "verify/old_source.h"

namespace nvmend {
namespace {

bool was_interrupted(const Outcome& outcome) { return outcome.signal != 0 || outcome.overflowed; }

/// make would take a product that failed a check for finished.
void remove_products(const Command& command) {
  for (const std::string& product : products_of(command)) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(product, ignored) && !product.starts_with("/dev/")) {
      std::filesystem::remove(product, ignored);
    }
  }
}

bool shows_old_source(const std::vector<AppliedRemedy>& steps) {
  return std::ranges::any_of(steps, [](const AppliedRemedy& step) { return step.finding.rule->shows_old_source; });
}

/// It is made when the first call of a build is mended.
Path mark_of_mends(LiveFacts& facts) { return facts.survey().record().file_beside(".mended"); }

}  // namespace

bool has_mended_call(LiveFacts& facts) { return facts.settings().session.is_on() && file_exists(mark_of_mends(facts)); }

std::vector<Diagnostic> missed_header_changes(const Command& command, Facts& facts) {
  std::vector<Diagnostic> messages;
  if (command.phase() <= Phase::dependencies) {
    return messages;
  }
  const ChangedHeaders changed(facts);
  for (const auto& [file, text] : changed.texts_missed_by(command)) {
    if (changed.includes(file)) {
      messages.push_back({concat("nvmend: error: this build has changed ", Path(file).filename().string())});
    }
  }
  return messages;
}

Mender::Mender(Invocation& invocation, Attempts& attempts, const Command& request, LiveFacts& facts,
               SilentFaultScan silent_faults)
    : invocation_(invocation),
      attempts_(attempts),
      request_(request),
      facts_(facts),
      silent_faults_(std::move(silent_faults)),
      rules_(load_rule_set(facts.settings())),
      context_{request, rules_, facts},
      admits_(remedy_filter_for(invocation.probe())),
      runner_{[this](const Command& command) { return attempts_.run(command, request_); },
              [this](const Command& command) { return invocation_.errors_in_english(command); },
              [this](const Command& command, const Steps& steps) { return check(command, steps); }} {}

std::vector<Finding> Mender::findings_of(const std::vector<FitProblem>& problems, const Command& command) {
  return match_rules({command, {}, rules_, facts_}, problems);
}

Inspection Mender::inspection_of(const Command& command) {
  return {request_, command, facts_, [this](const Command& partial) { return invocation_.run_quietly(partial); }};
}

Review Mender::check(const Command& command, const Steps& steps) {
  // Nothing that a build system's probe makes goes into the program.
  if (invocation_.probe().purpose != Purpose::build) {
    return {};
  }
  Review result = review(inspection_of(command), steps);
  if (result.refusal) {
    invocation_.log()("refused: ", result.refusal->reason);
  }
  if (result.refusal && overrules_checks_) {
    overruled_ = {steps[result.refusal->step].finding, result.refusal->reason};
    result.refusal.reset();
  }
  if (result.refusal || (!result.load_errors.empty() && !steps.empty())) {
    remove_products(command);
  }
  return result;
}

std::vector<AppliedRemedy> Mender::plan_for(const std::vector<FitProblem>& problems) {
  std::vector<RemedyChoice> choices;
  for (const Finding& finding : findings_of(problems, request_)) {
    choices.push_back({finding});
  }
  return plan_remedies(choices, request_, context_, admits_);
}

std::optional<CallResult> Mender::build_for(const std::vector<FitProblem>& problems) {
  auto result = search_ahead_of_failure(findings_of(problems, request_), {{request_, {}}}, runner_, context_, admits_);
  if (!result) {
    return std::nullopt;
  }
  if (was_interrupted(result->attempt.outcome)) {
    return CallResult{result->attempt.outcome, std::nullopt};
  }
  if (!result->attempt.outcome.succeeded()) {
    refused_ahead_ = result->refused;
    return std::nullopt;
  }
  return success(std::move(*result));
}

bool Mender::can_mend(const Command& command, std::string_view errors) {
  const std::vector<Diagnostic> diagnostics = command.tool->read_errors(errors);
  std::vector<RemedyChoice> choices;
  for (const Finding& finding : match_rules({command, diagnostics, rules_, facts_})) {
    if (!finding.rule->is_tentative) {
      choices.push_back({finding});
    }
  }
  return !plan_remedies(choices, command, context_, admits_).empty();
}

CallResult Mender::go_on_from(const Outcome& first, bool is_shown) {
  SearchResult result = search_for_mend({request_, first}, runner_, context_, admits_);
  const bool is_stopped_by_checks = !result.attempt.outcome.succeeded() && !result.refused.empty();
  if (is_stopped_by_checks && facts_.settings().mend == Grade::all) {
    overrules_checks_ = true;
    result = search_for_mend({request_, first}, runner_, context_, admits_);
  }
  if (result.attempt.outcome.succeeded()) {
    return success(std::move(result));
  }
  if (result.attempt.outcome.signal != 0) {
    return {result.attempt.outcome, std::nullopt};
  }
  if (first.succeeded()) {
    return unloadable(result);
  }
  return failure(result, is_shown ? Outcome{.exit_code = first.exit_code} : first);
}

/// Where they do not build, the result stays as it was.
void Mender::add_mends_for(const std::vector<Finding>& findings, SearchResult& result) {
  const Command built = result.attempt.command;
  auto older = search_ahead_of_failure(findings, result, runner_, context_, admits_);
  if (older && (older->attempt.outcome.succeeded() || was_interrupted(older->attempt.outcome))) {
    result = std::move(*older);
  } else if (older) {
    result.attempt.outcome = runner_.run(built);
  }
}

/// Some of what an older toolkit did differently gives no error on a newer one.
void Mender::restore_old_meaning(SearchResult& result) {
  if (invocation_.probe().purpose != Purpose::build || result.steps.empty()) {
    return;
  }
  if (names_target_before_cuda_12(request_, facts_)) {
    add_mends_for(findings_of({{Event::source_before_cuda_12}}, result.attempt.command), result);
  }
  const bool is_built = result.attempt.outcome.succeeded();
  if (is_built && shows_old_source(result.steps) && needs_old_default_target(inspection_of(result.attempt.command))) {
    add_mends_for(findings_of({{Event::old_default_target}}, result.attempt.command), result);
  }
}

/// Those that were compiled before the build's first mend, and may have a fault that gives no error.
Words Mender::suspect_objects_of(const Command& link) {
  Words names;
  if (link.phase() != Phase::link) {
    return names;
  }
  const long long first_mend = time_of_change(mark_of_mends(facts_));
  MissingReturnScan returns(facts_, facts_.store(), std::to_string(first_mend));
  for (const LinkedObject& object : objects_of_link(link, facts_)) {
    if (!object.compile || !object.compile->mended.empty() || object.compile->made_at > first_mend) {
      continue;
    }
    if (silent_faults_.suspects(with_absolute_paths(object), facts_) || returns.suspects(object)) {
      add_once(names, object.name());
    }
  }
  return names;
}

/// The suspect objects of a link go through nvmend again.
void Mender::look_at_earlier_objects(SearchResult& result) {
  if (!has_mended_call(facts_)) {
    write_file(mark_of_mends(facts_), "");
  }
  const Command& link = result.attempt.command;
  Edit again;
  for (const std::string& object : suspect_objects_of(link)) {
    again.added.push_back(OwnEdit{OwnEdit::Kind::recompile, object, ""}.word());
  }
  if (again.added.empty() || runner_.run(apply_edit(link, again)).succeeded()) {
    return;
  }
  result.attempt.outcome = runner_.run(link);
  // One of them may have changed a header that other objects have read.
  if (!result.attempt.outcome.succeeded()) {
    const std::vector<Diagnostic> errors = link.tool->read_errors(result.attempt.outcome.errors);
    add_mends_for(match_rules({link, errors, rules_, facts_}), result);
  }
}

/// For what gives no error. Gives a warning for each finding that is left.
std::vector<Note> Mender::mend_or_warn(const std::vector<Diagnostic>& messages, SearchResult& result) {
  const Command built = result.attempt.command;
  const std::vector<Finding> findings = match_rules({built, messages, rules_, facts_});
  add_mends_for(findings, result);
  std::vector<Note> warnings;
  for (const Finding& finding : findings) {
    const auto mends_it = [&](const AppliedRemedy& step) { return step.finding.rule == finding.rule; };
    if (std::ranges::none_of(result.steps, mends_it)) {
      warnings.push_back(explain(finding, Note::Kind::warning, built, facts_));
    }
  }
  return warnings;
}

/// A mended build gets one text of each header, and is cured of the faults that give no error.
std::vector<Note> Mender::keep_up_with_build(SearchResult& result) {
  const bool is_build = invocation_.probe().purpose == Purpose::build && result.attempt.outcome.succeeded();
  if (!is_build || (result.steps.empty() && !has_mended_call(facts_))) {
    return {};
  }
  if (facts_.settings().session.is_on()) {
    look_at_earlier_objects(result);
  }
  std::vector<Note> warnings = mend_or_warn(missed_header_changes(result.attempt.command, facts_), result);
  append(warnings,
         mend_or_warn(missing_returns(inspection_of(result.attempt.command), result.attempt.outcome.errors), result));
  append(warnings, mend_or_warn(silent_faults_.messages_for(inspection_of(result.attempt.command)), result));
  return warnings;
}

std::vector<Note> Mender::warnings_for(const SearchResult& result) {
  const Command& command = result.attempt.command;
  const bool checks_fit = invocation_.probe().purpose == Purpose::build;
  std::vector<Note> notes;
  for (const Finding& finding :
       findings_of(checks_fit ? check_fit(command, facts_) : std::vector<FitProblem>{}, command)) {
    const auto is_same_rule = [&](const AppliedRemedy& step) {
      return step.finding.rule == finding.rule && finding.matches[0].slots.empty();
    };
    if (std::ranges::none_of(result.steps, is_same_rule)) {
      notes.push_back(explain(finding, Note::Kind::warning, command, facts_));
    }
  }
  add_refusals(notes, refused_ahead_);
  return notes;
}

CallResult Mender::success(SearchResult result) {
  restore_old_meaning(result);
  const std::vector<Note> left_undone = keep_up_with_build(result);
  auto& [command, outcome] = result.attempt;
  if (!outcome.succeeded()) {
    return {std::move(outcome), std::nullopt};
  }
  remember_inherited_flags(invocation_.probe(), result.steps);
  if (!result.steps.empty()) {
    remove_traces(result, facts_.store(), facts_.settings().environment);
    attempts_.keep();
  }
  std::vector<Note> notes = notes_on(result.steps, Note::Kind::mended, facts_);
  for (Note& note : notes) {
    if (overruled_ && note.rule == overruled_->finding.rule->id) {
      note.assumed = "it does no harm that " + overruled_->reason;
    }
  }
  append(notes, warnings_for(result));
  append(notes, left_undone);
  return {std::move(outcome), result.steps.empty() ? std::nullopt : std::optional(command), notes, "",
          shows_old_source(result.steps)};
}

/// The user's own link succeeded, so its product and status stand.
CallResult Mender::unloadable(const SearchResult& result) {
  Outcome outcome = invocation_.run_as_written(true);
  std::vector<Note> notes;
  for (const Finding& finding : distinct_causes(result.findings)) {
    notes.push_back(explain(finding, Note::Kind::warning, request_, facts_));
  }
  return {std::move(outcome), std::nullopt, notes};
}

CallResult Mender::failure(const SearchResult& result, Outcome first) {
  if (invocation_.probe().purpose == Purpose::question) {
    return {std::move(first), std::nullopt};
  }
  const std::vector<Note> passed = notes_on(result.steps, Note::Kind::passed, facts_);
  std::string text;
  if (!passed.empty()) {
    text = format_notes(passed) + format_line("with that, the build stops here:") + result.attempt.outcome.errors;
    end_line(text);
  }
  std::vector<Note> notes;
  notes.reserve(result.findings.size());
  for (const Finding& finding : distinct_causes(result.findings)) {
    notes.push_back(explain(finding, Note::Kind::explained, result.attempt.command, facts_));
  }
  // Another attempt may have been chosen to be shown, but a refusal is what the user must hear of.
  if (!result.refused.empty() && !add_refusals(notes, result.refused)) {
    notes.push_back(explain(result.refused.front().finding, Note::Kind::explained, request_, facts_));
    add_refusals(notes, result.refused);
  }
  text += format_notes(notes);
  if (result.is_cut_short) {
    text += format_line(concat("gave up after ", std::to_string(runner_.most_attempts), " attempts to mend this call"));
  }
  if (!text.empty()) {
    end_line(first.errors);
    first.errors += text;
  }
  notes.insert(notes.begin(), passed.begin(), passed.end());
  return {std::move(first), std::nullopt, notes, result.attempt.outcome.errors};
}

}  // namespace nvmend
