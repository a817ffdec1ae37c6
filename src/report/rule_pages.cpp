#include "report/rule_pages.h"

#include "rules/slots.h"

namespace nvmend {
namespace {

/// The fullest wording, with `{toolkit}` as ‹toolkit›.
std::string in_general(const Phrase& phrase) {
  return fill_first(phrase, [](const std::string& name) { return concat("‹", name, "›"); });
}

/// A rule's `cure` may be no more than "write what nvmend added".
std::string general_cure(const Rule& rule) {
  const auto is_plain = [](const std::string& wording) {
    const Words slots = slots_in(wording);
    return !has(slots, "added") && !has(slots, "spare_toolkit") && !has(slots, "cmake_standard");
  };
  const auto plain = std::ranges::find_if(rule.cure, is_plain);
  return in_general(plain == rule.cure.end() ? rule.cure : Phrase{*plain});
}

Words example_errors(const Rule& rule) {
  Words errors;
  for (const Yaml& example : rule.examples) {
    const Yaml* text = example.find("output") != nullptr ? example.find("output") : example.find("log");
    if (text != nullptr && example.find("silent") == nullptr) {
      add_once(errors, std::string(trim(text->text())));
    }
  }
  return errors;
}

std::string what_nvmend_does(const Rule& rule, const RuleSet& rules) {
  Words ways;
  for (const Remedy& remedy : rule.remedies) {
    Words verbs;
    for (const Step& step : remedy.steps) {
      add_once(verbs, step.key);
    }
    add_once(ways, concat(join(verbs, " and "), " (", name_of(remedy.grade),
                          remedy.assumes.empty() ? "" : ", assuming ", in_general(remedy.assumes), ")"));
  }
  const auto in_logs = std::ranges::find(rules.log_rules, rule.id, &Rule::id);
  const bool is_prevented = in_logs != rules.log_rules.end() && in_logs->mended_by_run;
  return !ways.empty()  ? "mends it by " + join(ways, ", or else by ")
         : is_prevented ? "explains it; `nvmend run` mends it where it can"
                        : "explains it";
}

std::string indented(std::string_view text, std::string_view margin) {
  return concat(margin, replace_all(text, "\n", concat("\n", margin)), "\n");
}

}  // namespace

std::string format_rule_story(const Rule& rule, const RuleSet& rules) {
  std::string text = concat(rule.id, ": ", in_general(rule.cause), "\n");
  text += rule.background.empty() ? "" : concat("\n", rule.background, "\n");
  if (const Words errors = example_errors(rule); !errors.empty()) {
    text += "\nThe error:\n" + indented(errors.front(), "    ");
  }
  const auto mended = std::ranges::find_if(rule.examples, [](const Yaml& example) {
    return example.find("becomes") != nullptr && example.find("args") != nullptr;
  });
  text += concat("\nnvmend ", what_nvmend_does(rule, rules), ".\n");
  if (mended != rule.examples.end()) {
    const std::string name = mended->find("tool") != nullptr ? mended->require("tool").text() : rule.tools[0];
    const std::string tool = name == "gcc" ? "g++ " : "nvcc ";
    text += concat("    before: ", tool, shell_line(mended->require("args").texts()), "\n    after:  ", tool,
                   shell_line(mended->require("becomes").texts()), "\n");
  }
  return concat(text, "\nTo fix: ", general_cure(rule), "\n");
}

std::string format_reference(const RuleSet& rules) {
  const auto escaped = [](const std::string& text) {
    return replace_all(replace_all(replace_all(text, "<", "\\<"), "__", "\\_\\_"), "*", "\\*");
  };
  std::string text =
      "# Reference of the rules\n\nSearch this page for the text of an error. Words in ‹angles› stand for what nvmend "
      "finds on your machine.\n"
      "It is generated from `config/` by `nvmend rules --markdown > docs/reference.md`.\n";
  std::string area;
  for (const Rule& rule : rules.rules) {
    if (rule.area != area) {
      area = rule.area;
      text += concat("\n## ", area, "\n\n", escaped(rule.background), "\n");
    }
    text += concat("\n### ", rule.id, "\n\n");
    if (const Words errors = example_errors(rule); !errors.empty()) {
      text += concat("```text\n", join(errors, "\n"), "\n```\n\n");
    }
    text += escaped(concat("- Cause: ", in_general(rule.cause), "\n- To fix: ", general_cure(rule), "\n- nvmend ",
                           what_nvmend_does(rule, rules), "\n"));
  }
  return text;
}

}  // namespace nvmend
