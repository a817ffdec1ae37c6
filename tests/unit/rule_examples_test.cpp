#include <doctest/doctest.h>

#include "fake_facts.h"
#include "mend/notes.h"
#include "mend/plan.h"

namespace nvmend {
namespace {

/// Plays one example against the whole rule set, as the search would: certain findings first, or else a guess.
void check_example(const Rule& rule, const Yaml& example, const RuleSet& rules) {
  example.allow_keys({"args", "output", "toolkit", "lacks", "host", "spares", "broken", "gpus", "driver", "local",
                      "files", "becomes", "says", "silent"});
  FakeFacts facts(example);
  Command command = Command::parse(example.require("args").texts());
  command.tool = rule.tool;
  const Yaml* output = example.find("output");
  const auto diagnostics = read_diagnostics(output != nullptr ? output->text() : "");
  const auto findings = match_rules({command, diagnostics, rules, facts},
                                    output != nullptr ? std::vector<Concern>{} : check_fit(command, facts));

  std::vector<Offer> offers;
  Words speakers;
  std::vector<Note> notes;
  for (const Finding& finding : findings) {
    if (rule.is_tentative ? finding.rule == &rule : !finding.rule->is_tentative) {
      offers.push_back({finding});
      speakers.push_back(finding.rule->id);
      notes.push_back(explain(finding, Note::Kind::explained, command, facts));
    }
  }
  if (example.find("silent") != nullptr) {
    CHECK(join(speakers, " ") == "");
    return;
  }
  CHECK(has(speakers, rule.id));
  const auto plan = plan_remedies(offers, command, {command, rules, facts}, [](const Applied&) { return true; });
  append(notes, notes_on(plan, Note::Kind::mended, facts));
  for (const Note& note : notes) {
    CHECK(!note.cause.empty());
    CHECK(!note.cure.empty());
  }
  if (const Yaml* says = example.find("says")) {
    CHECK(plan.empty());
    CHECK_MESSAGE(contains(format_notes(notes), says->text()), format_notes(notes));
  } else {
    CHECK(shell_line((plan.empty() ? command : plan.back().after).words()) ==
          shell_line(example.require("becomes").texts()));
  }
}

TEST_CASE("every rule has examples, and does what they show") {
  const RuleSet rules = load_rule_set(load_settings(Environment::of_this_process(), {}, {}));
  CHECK(join(rules.problems, "\n") == "");
  for (const Rule& rule : rules.rules) {
    CHECK_MESSAGE(!rule.examples.empty(), rule.id);
    for (const Yaml& example : rule.examples) {
      INFO(rule.id, " at ", example.place);
      check_example(rule, example, rules);
    }
  }
}

}  // namespace
}  // namespace nvmend
