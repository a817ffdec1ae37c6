#include "explain/diagnosis.h"

#include "command/tool.h"
#include "explain/wrapped_lines.h"
#include "rules/slots.h"

namespace nvmend {
namespace {

// A diagnosis that lists everything is none. Later errors mostly follow from the first.
constexpr size_t most_causes = 6;
constexpr size_t lines_in_sight = 30;
// More than a terminal keeps to copy from.
constexpr size_t most_wrapped_bytes = size_t{2} << 20U;

Slots facts_named(const Words& names, Facts& facts) {
  const Slots none;
  const Command command;
  const SlotSource value_of = slot_source(none, command, facts);
  Slots slots;
  for (const std::string& name : names) {
    if (const auto value = value_of(name)) {
      slots[name] = *value;
    }
  }
  return slots;
}

std::vector<Note> notes_on_log(std::vector<Finding> findings, Facts& facts) {
  findings.resize(std::min(findings.size(), most_causes));
  std::vector<Note> notes;
  for (const Finding& finding : findings) {
    Note& note = notes.emplace_back(explain(finding, Note::Kind::explained, {.tool = &log_tool()}, facts));
    note.line = finding.matches.front().evidence.log_line;
    note.evidence = finding.matches.front().evidence.text;
    note.mended_by_run = finding.rule->mended_by_run;
  }
  return notes;
}

LogDiagnosis diagnosis_of(LogScan& scan, Facts& facts) {
  LogDiagnosis diagnosis{diagnose_log(scan, facts)};
  if (diagnosis.notes.empty()) {
    diagnosis.first_error = scan.first_error();
    return diagnosis;
  }
  // The causes that were found may only follow from it.
  const std::optional<FirstError> error = scan.first_error_in_source();
  if (error && error->log_line < diagnosis.notes.front().line) {
    diagnosis.first_error = error;
  }
  return diagnosis;
}

LogDiagnosis diagnosis_of(const UnwrappedLog& log, const RuleSet& rules, Facts& facts) {
  LogScan scan(rules);
  scan.feed(log.text);
  LogDiagnosis diagnosis = diagnosis_of(scan, facts);
  for (Note& note : diagnosis.notes) {
    note.line = log.line_in_log(note.line);
  }
  if (diagnosis.first_error) {
    diagnosis.first_error->log_line = log.line_in_log(diagnosis.first_error->log_line);
  }
  return diagnosis;
}

bool is_real_cause(const Note& note, const RuleSet& rules) {
  return !std::ranges::find(rules.log_rules, note.rule, &Rule::id)->is_envelope;
}

/// Lines that were joined by mistake seldom make a cause. Those that were cut do, or complete a number in one.
bool tells_more(const LogDiagnosis& unwrapped, const LogDiagnosis& plain, const RuleSet& rules) {
  return std::ranges::any_of(unwrapped.notes, [&](const Note& note) {
    const auto is_same = [&](const Note& other) { return other.cause == note.cause && other.cure == note.cure; };
    return (plain.notes.empty() || is_real_cause(note, rules)) && std::ranges::none_of(plain.notes, is_same);
  });
}

}  // namespace

std::vector<Note> diagnose_log(LogScan& scan, Facts& facts) {
  return notes_on_log(scan.findings(facts, facts_named({"system"}, facts)), facts);
}

void LogReader::feed(std::string_view text) {
  scan_.feed(text);
  if (start_.size() <= most_wrapped_bytes) {
    start_ += text;
  }
}

LogDiagnosis LogReader::diagnose(Facts& facts) {
  LogDiagnosis plain = diagnosis_of(scan_, facts);
  if (start_.size() > most_wrapped_bytes) {
    return plain;
  }
  const auto has_real_cause = [&](const LogDiagnosis& diagnosis) {
    return std::ranges::any_of(diagnosis.notes, [&](const Note& note) { return is_real_cause(note, rules_); });
  };
  const UnwrappedLog cut = unwrap(start_, Wrapping::anywhere);
  if (cut.joins > 0) {
    LogDiagnosis whole = diagnosis_of(cut, rules_, facts);
    const bool loses_cause = has_real_cause(plain) && !has_real_cause(whole);
    if ((cut.is_certain && !loses_cause) || tells_more(whole, plain, rules_)) {
      plain = std::move(whole);
    }
  }
  const UnwrappedLog broken = has_real_cause(plain) ? UnwrappedLog{} : unwrap(start_, Wrapping::between_words);
  if (broken.joins > 0) {
    LogDiagnosis whole = diagnosis_of(broken, rules_, facts);
    if (tells_more(whole, plain, rules_)) {
      return whole;
    }
  }
  return plain;
}

std::vector<Note> diagnose_run(std::string_view output, const RuleSet& rules, Facts& facts) {
  LogScan scan(rules);
  scan.feed(output);
  scan.mark_failed_run();
  const Words names{"system", "host", "gpus", "driver", "toolkit", "toolkit_from", "jetpack"};
  std::vector<Finding> findings = scan.findings(facts, facts_named(names, facts));
  const auto lines = lines_of(output);
  const std::string_view in_sight = lines.size() <= lines_in_sight
                                        ? output
                                        : output.substr(lines[lines.size() - lines_in_sight].data() - output.data());
  const Pattern from_nvcc(R"(\): error|^(nvcc|ptxas) )");
  std::erase_if(findings, [&](const Finding& finding) {
    // A call of nvcc knew more than its output tells, so where it could have mended, its silence counts too.
    const auto live = std::ranges::find(rules.rules, finding.rule->id, &Rule::id);
    const bool is_mendable = live->is_for(nvcc_tool()) && !live->remedies.empty();
    return (is_mendable && from_nvcc.find(finding.matches.front().evidence.text)) ||
           contains(is_mendable ? output : in_sight, concat("[", finding.rule->id, "]"));
  });
  std::vector<Note> notes = notes_on_log(std::move(findings), facts);
  for (Note& note : notes) {
    note.subject = "this run";
  }
  return notes;
}

}  // namespace nvmend
