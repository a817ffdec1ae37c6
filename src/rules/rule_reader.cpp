#include "rules/rule_reader.h"

#include "base/error.h"
#include "rules/conditions.h"
#include "rules/slots.h"

namespace nvmend {
namespace {

Pattern read_pattern(const Yaml& where, const std::string& expression) {
  check_argument({.kind = Yaml::Kind::scalar, .place = where.place, .scalar = expression}, {Takes::output_pattern});
  return Pattern(expression);
}

template <class Enum, class Names>
Enum read_choice(const Yaml& value, const Names& names) {
  const auto found = std::ranges::find(names, lower_case(value.text()));
  if (found == names.end()) {
    value.fail(concat("bad value '", value.text(), "' for ", value.key, "; expected one of ",
                      join(Words(names.begin(), names.end()), ", ")));
  }
  return static_cast<Enum>(found - names.begin());
}

/// Reads one rule, and keeps track of the slots that are defined so far.
class RuleReader {
 public:
  RuleReader(const RuleSet& set, const VerbTypes& verbs) : set_(set), verbs_(verbs), slots_(fact_slot_names()) {}

  Rule read(const Yaml& node) {
    node.allow_keys({"id",           "tool",        "in-logs",   "envelope",  "mended-by-run", "match",
                     "event",        "followed-by", "when",      "tentative", "in-probes",     "cause",
                     "remedy",       "grade",       "changed",   "assumes",   "otherwise",     "cure",
                     "lasting-cure", "examples",    "only-when", "verify",    "old-source",    "fetch"});
    rule_.id = node.require("id").text();
    rule_.place = node.place;
    if (const Yaml* tool = node.find("tool")) {
      check_argument(*tool, {Takes::words});
      rule_.tools.clear();
      for (const std::string& name : tool->texts()) {
        rule_.tools.push_back(lower_case(name));
      }
      const auto is_known = [](const std::string& name) { return tool_named(name) != nullptr; };
      if (rule_.tools.empty() || !std::ranges::all_of(rule_.tools, is_known)) {
        tool->fail(concat("bad value for tool; expected one or more of ", join(tool_names(), ", ")));
      }
    }
    read_trigger(node);
    for (const Yaml& entry : entries_under(node, "when")) {
      rule_.conditions.push_back(read_condition(entry));
    }
    if (const Yaml* tentative = node.find("tentative")) {
      rule_.is_tentative = tentative->truth();
    }
    if (const Yaml* envelope = node.find("envelope")) {
      rule_.is_envelope = envelope->truth();
    }
    const Yaml* mended = node.find("mended-by-run");
    rule_.mended_by_run = mended != nullptr ? mended->truth() : node.find("remedy") != nullptr;
    if (const Yaml* in_probes = node.find("in-probes")) {
      rule_.in_probes = read_choice<InProbes>(*in_probes, Words{"never", "inherited", "always"});
    }
    rule_.cause = read_phrase(&node.require("cause"));
    append(slots_, {"added", "cmake_standard", "edits", "old_target", "lockstep_target", "assignments", "other"});
    rule_.cure = read_phrase(&node.require("cure"));
    read_remedies(node);
    read_fetch(node);
    if (const Yaml* examples = node.find("examples")) {
      rule_.examples = examples->items();
    }
    return std::move(rule_);
  }

 private:
  /// A map of conditions; or a list of such maps, so that one can be given twice.
  static std::vector<Yaml> entries_under(const Yaml& node, std::string_view key) {
    const Yaml* found = node.find(key);
    if (found == nullptr || found->kind != Yaml::Kind::list) {
      return found == nullptr ? std::vector<Yaml>{} : found->entries();
    }
    std::vector<Yaml> entries;
    for (const Yaml& item : found->items()) {
      append(entries, item.entries());
    }
    return entries;
  }

  Pattern read_capturing(const Yaml& where, const std::string& expression, bool is_trusted) {
    Pattern pattern = read_pattern(where, expression);
    append(slots_, pattern.capture_names());
    append(rule_.untrusted_slots, is_trusted ? Words{} : pattern.capture_names());
    return pattern;
  }

  void read_trigger(const Yaml& node) {
    if (const Yaml* event = node.find("event")) {
      rule_.event = read_choice<Event>(*event, event_names);
      slots_.insert(slots_.end(), event_slots.begin(), event_slots.end());
    }
    if (rule_.event && node.find("match") == nullptr) {
      return;
    }
    for (const std::string& expression : node.require("match").texts()) {
      rule_.patterns.push_back(read_capturing(node.require("match"), expression, false));
    }
    if (const Yaml* followed_by = node.find("followed-by")) {
      rule_.followed_by = read_capturing(*followed_by, followed_by->text(), false);
    }
  }

  Condition read_condition(Yaml entry) {
    const bool is_negated = entry.key.starts_with("not-");
    entry.key.erase(0, is_negated ? 4 : 0);
    const auto kinds = condition_kinds();
    const auto kind = std::ranges::find(kinds, entry.key, &ConditionKind::name);
    if (kind == kinds.end()) {
      Words names;
      std::ranges::transform(kinds, std::back_inserter(names),
                             [](const ConditionKind& known) { return std::string(known.name); });
      entry.fail(concat("unknown condition '", entry.key, "'; expected one of ", join(names, ", ")));
    }
    Condition condition{entry, std::nullopt, is_negated};
    const Takes takes = kind->type.takes;
    check_argument(entry, kind->type);
    if (takes == Takes::output_pattern || takes == Takes::command_pattern) {
      condition.pattern = read_capturing(entry, entry.text(), takes == Takes::command_pattern);
    } else {
      check_slots(entry);
    }
    if (takes == Takes::table) {
      add_columns(entry);
    }
    append(slots_, split(kind->gives, " "));
    if (entry.key == "package") {
      add_columns({.kind = Yaml::Kind::map, .children = {{.place = entry.place, .key = "packages"}}});
    }
    return condition;
  }

  void add_columns(const Yaml& lookup) {
    for (const Yaml& entry : lookup.entries()) {
      const auto table = set_.tables.find(entry.key);
      if (table == set_.tables.end()) {
        entry.fail(concat("there is no table '", entry.key, "'"));
      }
      for (const std::string& column : table->second.columns) {
        add_once(slots_, column);
      }
    }
  }

  void read_fetch(const Yaml& node) {
    if (const Yaml* fetch = node.find("fetch")) {
      check_argument(*fetch,
                     {Takes::fields, "what of? file? in-toolkit? near? exactly? at-least? below? named-in? newer?"});
      check_argument(fetch->require("what"), {Takes::choice, "toolkit headers library compiler cmake ninja"});
      check_slots(*fetch);
      rule_.fetch = *fetch;
    }
  }

  void read_remedies(const Yaml& node) {
    if (node.find("remedy") != nullptr) {
      rule_.remedies.push_back(read_remedy(node));
    }
    if (const Yaml* others = node.find("otherwise")) {
      for (const Yaml& other : others->items()) {
        other.allow_keys({"remedy", "grade", "changed", "assumes", "lasting-cure", "only-when", "verify"});
        rule_.remedies.push_back(read_remedy(other));
      }
    }
  }

  Remedy read_remedy(const Yaml& node) {
    Remedy remedy;
    for (const Yaml& entry : entries_under(node, "only-when")) {
      remedy.conditions.push_back(read_condition(entry));
    }
    if (const Yaml* verify = node.find("verify")) {
      remedy.verified = read_choice<Assumption>(*verify, Words{"none", "no-thread-waits", "masks-are-whole",
                                                               "no-host-calls", "no-sleeper-waits", "same-on-arm"});
    }
    remedy.changed = read_phrase(node.find("changed"));
    remedy.assumes = read_phrase(node.find("assumes"));
    remedy.cure = read_phrase(node.find("lasting-cure"));
    const Yaml& grade = node.require("grade");
    remedy.grade = parse_grade(grade.text()).value_or(Grade::off);
    if (remedy.grade < Grade::safe) {
      grade.fail(concat("bad value '", grade.text(), "' for grade; expected safe, likely or all"));
    }
    if (remedy.grade != Grade::safe && remedy.assumes.empty()) {
      grade.fail("expected the key 'assumes': a remedy that is not safe must say what it assumes");
    }
    for (const Yaml& item : node.require("remedy").items()) {
      if (item.kind == Yaml::Kind::scalar) {
        remedy.steps.push_back({.place = item.place, .key = item.scalar});
      } else {
        append(remedy.steps, item.entries());
      }
    }
    for (const Step& step : remedy.steps) {
      const auto verb = verbs_.find(step.key);
      if (verb == verbs_.end()) {
        Words names;
        std::ranges::transform(verbs_, std::back_inserter(names), [](const auto& known) { return known.first; });
        step.fail(concat("unknown verb '", step.key, "'; expected one of ", join(names, ", ")));
      }
      check_argument(step, verb->second);
      if (verb->second.needs_flag && !has(slots_, "flag")) {
        step.fail(concat(step.key, " needs a condition that gives {flag}"));
      }
      check_slots(step);
    }
    return remedy;
  }

  Phrase read_phrase(const Yaml* node) const {
    if (node == nullptr) {
      return {};
    }
    check_slots(*node);
    return node->texts();
  }

  void check_slots(const Yaml& node) const {
    for (const std::string& name : slots_in(node.scalar)) {
      if (!has(slots_, name)) {
        node.fail(concat("unknown slot {", name, "}; expected one of ", join(slots_, ", ")));
      }
    }
    for (const Yaml& child : node.children) {
      check_slots(child);
    }
  }

  const RuleSet& set_;
  const VerbTypes& verbs_;
  Words slots_;
  Rule rule_;
};

}  // namespace

Rule read_rule(const Yaml& node, const RuleSet& set, const VerbTypes& verbs) {
  return RuleReader(set, verbs).read(node);
}

std::optional<Rule> log_form_of(const Yaml& node, const Rule& rule, const RuleSet& set, const VerbTypes& verbs) {
  const Yaml* changes = node.find("in-logs");
  const bool has_changes = changes != nullptr && changes->kind == Yaml::Kind::map;
  if (!rule.is_for(log_tool()) && (changes == nullptr || (!has_changes && !changes->truth()))) {
    return std::nullopt;
  }
  Rule form = rule;
  if (has_changes) {
    changes->allow_keys({"match", "followed-by", "when", "cause", "cure"});
    Yaml merged = node;
    std::erase_if(merged.children, [&](const Yaml& entry) {
      return changes->find(entry.key) != nullptr || has(Words{"remedy", "otherwise", "fetch"}, entry.key);
    });
    append(merged.children, changes->children);
    form = read_rule(merged, set, verbs);
    form.mended_by_run = rule.mended_by_run;
    form.fetch = rule.fetch;
  }
  form.tools = {"log"};
  form.event.reset();
  form.remedies.clear();
  std::erase_if(form.conditions, [](const Condition& condition) { return !kind_of(condition).works_on_logs; });
  return form;
}

}  // namespace nvmend
