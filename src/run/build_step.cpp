#include "run/build_step.h"

#include <unistd.h>

#include <csignal>

#include "command/own_edit.h"
#include "mend/build_plan.h"
#include "mend/needs.h"
#include "mend/notes.h"
#include "os/descriptor.h"
#include "os/programs.h"
#include "report/journal_report.h"
#include "run/tree_edits.h"
#include "toolchain/cuda_signs.h"
#include "toolchain/fetched.h"
#include "toolchain/real_nvcc.h"
#include "toolchain/toolkit_switch.h"

namespace nvmend {
namespace {

constexpr int most_restarts = 5;

bool admits_any(const AppliedRemedy& /*step*/) { return true; }

/// What the user can paste, where that has the effect of the edits. Otherwise nvmend needs leave to do it itself.
std::string command_to_paste(const std::vector<AppliedRemedy>& steps, const Command& request) {
  Words assignments;
  Words options;
  for (const AppliedRemedy& step : steps) {
    const Slots& slots = step.change.slots;
    if (slots.contains("assignments")) {
      assignments.push_back(slots.at("assignments"));
    } else if (slots.contains("other")) {
      options.push_back("--toolkit " + shell_quote(slots.at("other")));
    } else {
      add_once(options, std::string("--rerun"));
    }
  }
  Words words = assignments;
  words.emplace_back("nvmend run");
  append(words, options);
  append(words, {"--", shell_quote(request.program), shell_line(request.words())});
  return std::string(trim(join(words, " ")));
}

/// CMake keeps the nvcc that it finds. A link to nvmend would go back to the old toolkit once this run is over.
void lead_cmake_past_link(Environment& environment, const std::string& nvcc) {
  const std::string named = environment.get("CUDACXX");
  const auto found = find_program(named.empty() ? "nvcc" : named, environment.get("PATH"));
  if (found && is_nvmend(*found)) {
    environment.set("CUDACXX", nvcc);
  }
}

/// CMake takes a toolkit's folder to be one that the loader knows, and the tree may be built without nvmend.
Words run_path_for_cmake(const Command& command, Survey& survey) {
  const auto toolkit = survey.toolkit_of_build();
  Words flags;
  for (const char* variable : {"CMAKE_BUILD_RPATH", "CMAKE_INSTALL_RPATH"}) {
    if (toolkit && is_fetched(*toolkit) && !contains(shell_line(command.words()), variable)) {
      flags.push_back(concat("-D", variable, "=", (toolkit->root / "lib").string()));
    }
  }
  return flags;
}

}  // namespace

std::string_view last_attempt_in(std::string_view output) {
  const size_t mark = output.rfind(restart_mark);
  return mark == std::string_view::npos ? output : output.substr(mark);
}

BuildStep::BuildStep(Survey& survey, Command request, Start start, Supplier& supplier)
    : survey_(survey),
      facts_(survey),
      request_(std::move(request)),
      chosen_(request_),
      start_(std::move(start)),
      supplier_(supplier),
      plan_(Plan::read(survey.record())) {}

Outcome BuildStep::run_first() {
  cmake_states_.begin(request_, facts_);
  return start(request_);
}

const RuleSet& BuildStep::rules() { return rules_ ? *rules_ : rules_.emplace(load_rule_set(survey_.settings())); }

bool BuildStep::can_be_helped(const Outcome& first) {
  if (first.succeeded() || first.signal != 0 || first.was_interrupted || survey_.settings().mend < Grade::safe) {
    return false;
  }
  return build_has_cuda(facts_) || matches_known("cuda-in-build", first.errors) ||
         matches_known("asks-for-pytorch", first.errors);
}

SearchResult BuildStep::search(const Attempt& first) {
  const Runner runner{[this](const Command& command) { return start_again(command); },
                      [](const Command&) { return std::optional<std::string>(); },
                      [](const Command&, const std::vector<AppliedRemedy>&) { return Review{}; }, most_restarts};
  SearchResult result = search_for_mend(first, runner, {request_, rules(), facts_}, admits_any);
  if (attempts_ > 1) {
    plan_after(plan_, result.attempt.command, survey_).write(survey_.record());
  }
  return result;
}

SearchResult BuildStep::search_after_download(const SearchResult& stuck) {
  const int attempts_before = attempts_;
  SearchResult result = search(stuck.attempt);
  // The build may find by itself what it lacked.
  if (attempts_ == attempts_before) {
    result = search({stuck.attempt.command, start_again(stuck.attempt.command)});
  }
  result.steps.insert(result.steps.begin(), stuck.steps.begin(), stuck.steps.end());
  return result;
}

Outcome BuildStep::mend(const Outcome& first) {
  if (!can_be_helped(first)) {
    return first;
  }
  // The toolkit that a remedy replaces must stay the one that the notes name.
  facts_.has_toolkit();
  const Outcome failure{.exit_code = first.exit_code, .errors = std::string(last_attempt_in(first.errors))};
  SearchResult result = search({request_, failure});
  const auto needs = [&] { return needs_of_step(request_, result.attempt.outcome.errors, rules(), facts_); };
  while (can_be_helped(result.attempt.outcome) && last_.signal == 0 && supplier_.supply(needs())) {
    result = search_after_download(result);
  }
  if (attempts_ == 1 || last_.signal != 0 || last_.was_interrupted) {
    return attempts_ == 1 ? first : last_;
  }

  chosen_ = result.attempt.command;
  cmake_states_.return_to(chosen_);
  const Note::Kind kind = last_.succeeded() ? Note::Kind::mended : Note::Kind::passed;
  const RecordEntry entry{.tool = std::string(request_.tool->name()),
                          .program = request_.program,
                          .arguments = request_.words(),
                          .mended = chosen_.words(),
                          .notes = notes_on(result.steps, kind, facts_)};
  write_all(STDERR_FILENO, tell_or_record(entry, survey_.settings(), survey_.store()));
  Outcome outcome = last_;
  if (!last_.succeeded()) {
    // The last attempt may have been given up, and its errors with it.
    outcome.errors = result.attempt.outcome.errors;
    outcome.exit_code = first.exit_code;
  }
  return outcome;
}

std::vector<Note> BuildStep::advise(const Outcome& first) {
  // After a restart further down, the remedies have had their turn.
  if (!can_be_helped(first) || contains(first.errors, restart_mark)) {
    return {};
  }
  const std::vector<Diagnostic> errors = request_.tool->read_errors(first.errors);
  std::vector<RemedyChoice> choices;
  for (const Finding& finding : match_rules({request_, errors, rules(), facts_})) {
    if (!finding.rule->is_tentative) {
      choices.push_back({finding});
    }
  }
  const auto steps = plan_remedies(choices, request_, {request_, rules(), facts_}, admits_any);
  std::vector<Note> notes;
  for (const AppliedRemedy& step : steps) {
    notes.push_back(explain(step.finding, Note::Kind::explained, request_, facts_));
    notes.back().subject = "this run";
    notes.back().evidence = step.finding.matches.front().evidence.text;
  }
  if (!notes.empty()) {
    notes.back().remarks = {"this command may do more than build, so it was not started again; to mend it: " +
                            command_to_paste(steps, request_)};
  }
  return notes;
}

Environment BuildStep::environment_for(const Command& command) {
  const Plan plan = plan_after(plan_, command, survey_);
  Environment environment = environment_under(plan, survey_.settings().environment, survey_);
  if (plan.toolkit.is_on()) {
    environment = compiler_environment_after_switch(std::move(environment), plan.toolkit);
  }
  if (plan.toolkit.is_on() && command.tool == &cmake_tool()) {
    lead_cmake_past_link(environment, plan.toolkit.nvcc);
  }
  for (const OwnEdit& edit : OwnEdit::all_of(command, OwnEdit::Kind::variable)) {
    environment.set(edit.subject, edit.value);
  }
  for (const OwnEdit& edit : OwnEdit::all_of(command, OwnEdit::Kind::search_folder)) {
    environment.set("PATH", concat(environment.get("PATH"), ":", edit.value));
  }
  for (const OwnEdit& edit : OwnEdit::all_of(command, OwnEdit::Kind::hook)) {
    const std::string earlier = environment.get(python_repairs_variable);
    environment.set(python_repairs_variable, concat(earlier, edit.subject, "=", edit.value, "\n"));
  }
  return environment;
}

Outcome BuildStep::start_again(const Command& command) {
  ++attempts_;
  plan_after(plan_, command, survey_).write(survey_.record());
  cmake_states_.rewind_for(command);
  edit_build_tree(command, facts_);
  // A function's failed call has printed nothing, and the program has gone on.
  if (request_.tool != &pytorch_tool()) {
    survey_.record().add({.kind = RecordEntry::Kind::restart});
    const std::string line = concat(restart_mark, std::to_string(attempts_), " of `", subject_of(request_),
                                    "`, with a repair for the failure above\n");
    write_all(STDERR_FILENO, concat(last_.errors.empty() || last_.errors.ends_with('\n') ? "" : "\n", line));
  }
  Outcome outcome = start(command);
  outcome.errors = last_attempt_in(outcome.errors);
  // The search ends at a signal, and a tool may catch one and exit by itself.
  outcome.signal = outcome.was_interrupted && !outcome.succeeded() ? SIGINT : outcome.signal;
  return outcome;
}

Outcome BuildStep::start(const Command& command) {
  Command plain = without_own_edits(command);
  for (const OwnEdit& edit : OwnEdit::all_of(command, OwnEdit::Kind::program)) {
    plain.program = edit.subject;
  }
  if (attempts_ > 1 && command.tool == &cmake_tool()) {
    append(plain.arguments, command.tool->parse(plain.program, run_path_for_cmake(plain, survey_)).arguments);
  }
  last_ = start_(plain, environment_for(command));
  return last_;
}

}  // namespace nvmend
