#include "mend/mender.h"

#include "mend/notes.h"
#include "mend/outer_cache.h"
#include "mend/probes.h"
#include "mend/traces.h"
#include "report/journal_report.h"

namespace nvmend {
namespace {

/// So that our first line starts a line.
void end_line(std::string& text) { text += text.empty() || text.ends_with('\n') ? "" : "\n"; }

}  // namespace

Mender::Mender(Invocation& invocation, Attempts& attempts, const Command& request, LiveFacts& facts)
    : invocation_(invocation),
      attempts_(attempts),
      request_(request),
      facts_(facts),
      rules_(load_rule_set(facts.settings())),
      workshop_{request, rules_, facts},
      admits_(admission_for(invocation.probe())) {}

std::vector<Finding> Mender::findings_of(const std::vector<Concern>& concerns, const Command& command) {
  return match_rules({command, {}, rules_, facts_}, concerns);
}

std::vector<Applied> Mender::plan_for(const std::vector<Concern>& concerns) {
  std::vector<Offer> offers;
  for (const Finding& finding : findings_of(concerns, request_)) {
    offers.push_back({finding});
  }
  return plan_remedies(offers, request_, workshop_, admits_);
}

std::optional<Ending> Mender::build_for(const std::vector<Concern>& concerns) {
  const std::vector<Applied> plan = plan_for(concerns);
  if (plan.empty()) {
    return std::nullopt;
  }
  Result result = mend({plan.back().after, attempts_.of(plan.back().after, request_)});
  if (result.attempt.outcome.signal != 0 || result.attempt.outcome.overflowed) {
    return Ending{result.attempt.outcome, std::nullopt};
  }
  if (!result.attempt.outcome.succeeded()) {
    return std::nullopt;
  }
  result.steps.insert(result.steps.begin(), plan.begin(), plan.end());
  return success(std::move(result));
}

Ending Mender::go_on_from(const Outcome& first, bool is_shown) {
  Result result = mend({request_, first});
  if (result.attempt.outcome.succeeded()) {
    return success(std::move(result));
  }
  if (result.attempt.outcome.signal != 0) {
    return {result.attempt.outcome, std::nullopt};
  }
  return failure(result, is_shown ? Outcome{.exit_code = first.exit_code} : first);
}

Result Mender::mend(const Attempt& first) {
  if (first.outcome.succeeded() || first.outcome.signal != 0 || first.outcome.overflowed) {
    return {first, {}, {}};
  }
  const Compiler compiler{[&](const Command& command) { return attempts_.of(command, request_); },
                          [&](const Command& command) { return invocation_.errors_in_english(command); }};
  return search_for_mend(first, compiler, workshop_, admits_);
}

Ending Mender::success(Result result) {
  remember_inherited_flags(invocation_.probe(), result.steps);
  if (!result.steps.empty()) {
    remove_traces(result, facts_.store());
    attempts_.keep();
  }
  auto& [command, outcome] = result.attempt;
  std::vector<Note> notes = notes_on(result.steps, Note::Kind::mended, facts_);
  const bool checks_fit = invocation_.probe().purpose == Purpose::build;
  for (const Finding& finding :
       findings_of(checks_fit ? check_fit(command, facts_) : std::vector<Concern>{}, command)) {
    const auto is_same_rule = [&](const Applied& step) {
      return step.finding.rule == finding.rule && finding.matches[0].slots.empty();
    };
    if (std::ranges::none_of(result.steps, is_same_rule)) {
      notes.push_back(explain(finding, Note::Kind::warning, command, facts_));
    }
  }
  if (invocation_.probe().purpose != Purpose::question && !feeds_cache(invocation_)) {
    record_notes(notes, facts_.settings(), facts_.store());
  }
  // Build systems read a probe's output, and take some words in it for a no.
  if (const std::string text = say(notes); invocation_.probe().purpose == Purpose::build && !text.empty()) {
    end_line(outcome.errors);
    outcome.errors += text;
  }
  return {std::move(outcome), result.steps.empty() ? std::nullopt : std::optional(command)};
}

Ending Mender::failure(const Result& result, Outcome first) {
  if (invocation_.probe().purpose == Purpose::question) {
    return {std::move(first), std::nullopt};
  }
  std::string text;
  if (!result.steps.empty()) {
    text = format_notes(notes_on(result.steps, Note::Kind::passed, facts_)) +
           format_line("with that, the build stops here:") + result.attempt.outcome.errors;
    end_line(text);
  }
  std::vector<Note> notes;
  notes.reserve(result.findings.size());
  for (const Finding& finding : distinct_causes(result.findings)) {
    notes.push_back(explain(finding, Note::Kind::explained, result.attempt.command, facts_));
  }
  text += say(notes);
  if (result.is_cut_short) {
    text += format_line(concat("gave up after ", std::to_string(most_attempts), " attempts to mend this call"));
  }
  if (!text.empty()) {
    end_line(first.errors);
    first.errors += text;
  }
  return {std::move(first), std::nullopt};
}

std::string Mender::say(const std::vector<Note>& notes) const {
  std::string text;
  for (const std::string& problem : rules_.problems) {
    text += format_line(problem);
  }
  text += format_notes(notes);
  invocation_.log()(replace_all(text, "nvmend: ", ""));
  return text;
}

}  // namespace nvmend
