#include "run/build.h"

#include <unistd.h>

#include "base/error.h"
#include "explain/diagnosis.h"
#include "explain/first_error.h"
#include "mend/build_plan.h"
#include "mend/needs.h"
#include "os/descriptor.h"
#include "os/programs.h"
#include "report/journal_report.h"
#include "run/announcer.h"
#include "run/machine_causes.h"
#include "run/setup_faults.h"
#include "run/step_call.h"
#include "store/journal.h"
#include "toolchain/cuda_signs.h"
#include "toolchain/fetched.h"

namespace nvmend {
namespace {

/// Gives the status that a shell would.
int refuse(const std::string& name) {
  const bool is_there = contains(name, "/") && file_exists(name);
  print_line(concat("cannot run ", name, ": ", is_there ? "not a program" : "command not found"));
  return is_there ? 126 : 127;
}

Session new_session(const Settings& outer, const Words& command) {
  const std::string chance =
      concat(time_now(), std::to_string(getpid()), read_file("/proc/sys/kernel/random/uuid").value_or(""));
  return {.id = outer.session.id + hash_of(chance),
          .command = shell_line(command).substr(0, 2000),
          .folder = working_folder()};
}

std::string failure_of(const Outcome& outcome) {
  if (outcome.signal != 0) {
    return "by signal " + std::to_string(outcome.signal);
  }
  return outcome.exit_code != 0 ? "with status " + std::to_string(outcome.exit_code) : "";
}

/// Those with which a user steers a build. `nvmend patch` looks for flags in them, and gives them to its check.
Words variables_of_build(const Environment& environment) {
  Words entries = environment.entries();
  const Pattern is_kept(project_knowledge().require("steering-variables").text());
  std::erase_if(entries, [&](const std::string& entry) { return !is_kept.find(entry); });
  return entries;
}

class Build {
 public:
  Build(const Settings& outer, const Words& command)
      : outer_(outer),
        settings_(outer),
        survey_(settings_),
        request_(read_build_command(command)),
        announcer_(survey_),
        supplier_(survey_, outer.session.is_on() ? Supplier::Asking::never : Supplier::Asking::on_terminal) {
    settings_.session = new_session(outer, command);
    if (outer.fetch == Consent::yes) {
      settings_.environment.set("NVMEND_FETCH", "yes");
    }
  }

  int run(const std::string& toolkit) {
    settings_.session.has_cuda = survey_.project().has_cuda();
    supply_program();
    const RepairsAhead repairs = plan_ahead(toolkit);
    const Environment environment = environment_under(repairs.plan, settings_.environment, survey_);
    if (!find_program(request_.program, environment.get("PATH"))) {
      const int status = refuse(request_.program);
      write_all(STDERR_FILENO, offer_for(needs_of_program()));
      return status;
    }
    start_record(repairs);

    BuildStep step(survey_, request_,
                   relayed_start(survey_, request_, request_.program,
                                 [this](const RelayState& state) { return announcer_.interjection(state); }),
                   supplier_);
    Outcome outcome = step.run_first();
    std::vector<Note> causes;
    try {
      outcome = can_be_repeated() ? step.mend(outcome) : outcome;
      if (!can_be_repeated() && supplier_.supply(needs_after(outcome, step))) {
        last_word_ = format_line("this command may do more than build, so it was not started again; run it once more");
      }
      causes = can_be_repeated() ? std::vector<Note>{} : step.advise(outcome);
      announcer_.catch_up();
      append(causes, causes_in(outcome, causes, step));
      last_word_ += offer_for(needs_after(outcome, step), outcome.succeeded() ? "clean the build, and " : "");
    } catch (const std::exception& error) {
      print_line(concat("could not look for the cause: ", error.what()));
    }
    return finish(outcome, causes);
  }

 private:
  bool can_be_repeated() const { return settings_.rerun || request_.tool->may_repeat(request_); }

  /// What a download could supply if the command's own program is missing.
  std::vector<Note> needs_of_program() const {
    const std::string& name = request_.program;
    const std::string what = name == "nvcc" ? "toolkit" : name;
    if (!has(Words{"toolkit", "cmake", "ninja"}, what) || find_program(name, settings_.environment.get("PATH"))) {
      return {};
    }
    return {{.cause = name + " is not installed", .need = {{"what", what}}}};
  }

  void supply_program() {
    const std::vector<Note> needs = needs_of_program();
    supplier_.supply(needs);
    if (const auto folder =
            needs.empty() ? std::nullopt : folder_of_fetched_program(request_.program, survey_.store())) {
      settings_.environment.set("PATH", concat(settings_.environment.get("PATH"), ":", folder->string()));
    }
  }

  std::vector<Note> needs_after(const Outcome& outcome, BuildStep& step) {
    LiveFacts facts(survey_);
    if (outcome.succeeded()) {
      return announcer_.summary().has_spoken() ? recorded_needs(facts) : std::vector<Note>{};
    }
    if (outcome.signal != 0 || settings_.mend == Grade::off || !is_about_cuda(outcome, facts)) {
      return {};
    }
    return needs_of_step(request_, last_attempt_in(outcome.errors), step.rules(), facts);
  }

  std::string offer_for(const std::vector<Note>& needs, const std::string& first_step = "") {
    const std::string command =
        concat("nvmend run --fetch -- ", shell_quote(request_.program), " ", shell_line(request_.words()));
    return offer_line(supplier_.offer_for(needs), concat(first_step, "run: ", trim(command)));
  }

  static bool is_about_cuda(const Outcome& outcome, Facts& facts) {
    return build_has_cuda(facts) || matches_known("worth-explaining", outcome.errors);
  }

  RepairsAhead plan_ahead(const std::string& toolkit) {
    LiveFacts facts(survey_);
    if (!toolkit.empty()) {
      return switch_by_hand(toolkit, facts, &supplier_);
    }
    if (Plan inherited = Plan::read(BuildRecord(outer_, survey_.store())); inherited.toolkit.is_on()) {
      return {std::move(inherited), {}};
    }
    try {
      return repair_ahead(certain_faults_of_build(request_.program, can_be_repeated(), facts), facts, &supplier_);
    } catch (const Error& error) {
      print_line(error.what());
      return {};
    }
  }

  void start_record(const RepairsAhead& repairs) {
    const RecordEntry start{.kind = RecordEntry::Kind::start,
                            .build = settings_.session.id,
                            .build_command = settings_.session.command,
                            .variables = variables_of_build(outer_.environment)};
    settings_.session.state_folder = survey_.record().add(start).value_or("");
    settings_.session.write(settings_.environment);
    if (!survey_.store().has_home()) {
      print_line(no_home_warning);
    }
    if (!settings_.session.state_folder.empty() || repairs.plan.toolkit.is_on()) {
      repairs.plan.write(survey_.record());
    }
    if (!repairs.notes.empty()) {
      write_all(STDERR_FILENO, tell_or_record({.notes = repairs.notes}, settings_, survey_.store()));
      announcer_.catch_up();
      write_all(STDERR_FILENO, announcer_.take_news());
    }
  }

  /// What the rules for logs find, beyond what has been said. They say little of a build with no CUDA in it.
  std::vector<Note> causes_in(const Outcome& outcome, const std::vector<Note>& known, BuildStep& step) {
    LiveFacts facts(survey_);
    if (outcome.exit_code == 0 || settings_.mend == Grade::off || !is_about_cuda(outcome, facts)) {
      return {};
    }
    const RuleSet& rules = step.rules();
    std::vector<Note> causes = diagnose_run(last_attempt_in(outcome.errors), rules, facts);
    append(causes, causes_on_this_machine(request_, last_attempt_in(outcome.errors), rules, facts));
    // A rule that has looked at the machine knows better than one that has only read the same line.
    for (const Note& said : known) {
      std::erase_if(causes, [&](const Note& cause) {
        return cause.rule == said.rule || (!cause.evidence.empty() && trim(cause.evidence) == trim(said.evidence));
      });
    }
    return causes;
  }

  /// A call knows best which of its errors was not mended. One that the output lacks may have been a probe.
  std::string first_error_of(const Outcome& outcome) const {
    const std::string output = without_ignored_failures(plain_text(last_attempt_in(outcome.errors)));
    const Words& errors = announcer_.summary().errors();
    const auto shown = std::ranges::find_if(errors, [&](const std::string& error) { return contains(output, error); });
    if (shown != errors.end()) {
      return replace_all(*shown, "nvmend: error: ", "");
    }
    const auto logged = find_first_error(output);
    return logged ? logged->text : errors.empty() ? "" : errors.back();
  }

  int finish(const Outcome& outcome, const std::vector<Note>& causes) {
    survey_.store().write_state(
        [&](const Path& folder) { return write_file(folder / "last-run.log", outcome.errors); });
    survey_.store().thin_out_answers();
    announcer_.catch_up();
    std::string text = announcer_.take_news() + format_notes(causes);
    if (announcer_.summary().has_spoken() || !causes.empty()) {
      text += announcer_.summary().verdict(failure_of(outcome), outcome.succeeded() ? "" : first_error_of(outcome));
    }
    survey_.record().add({.kind = RecordEntry::Kind::end, .has_failed = !outcome.succeeded()});
    text += last_word_;
    if (outer_.session.is_on()) {
      std::ranges::for_each(survey_.record().read(),
                            [&](const RecordEntry& entry) { BuildRecord(outer_, survey_.store()).add(entry); });
    }
    const bool is_in_line = !outcome.errors.empty() && !outcome.errors.ends_with('\n');
    return deliver({.exit_code = outcome.exit_code,
                    .signal = outcome.signal,
                    .errors = concat(is_in_line && !text.empty() ? "\n" : "", text)});
  }

  const Settings& outer_;
  Settings settings_;
  Survey survey_;
  Command request_;
  Announcer announcer_;
  Supplier supplier_;
  std::string last_word_;  ///< What the user can do next.
};

}  // namespace

int run_whole_build(const Settings& settings, const Words& command, const std::string& toolkit) {
  return Build(settings, command).run(toolkit);
}

}  // namespace nvmend
