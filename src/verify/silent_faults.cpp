#include "verify/silent_faults.h"

#include "os/knowledge.h"
#include "source/token_pattern.h"

namespace nvmend {

std::vector<SilentFaultScan::Fault> SilentFaultScan::in_text(const std::string& file, const std::string& text) {
  if (kinds_.empty()) {
    kinds_ = built_in_knowledge("checks.yaml").require("silent-faults").children;
  }
  std::vector<Fault> faults;
  for (const Yaml& kind : kinds_) {
    const auto is_mentioned = [&](const std::string& word) { return contains(text, word); };
    if (std::ranges::none_of(kind.require("mentions").texts(), is_mentioned)) {
      continue;
    }
    const source::Tokens tokens = source::lex(text);
    for (const std::string& notation : kind.require("find").texts()) {
      for (const source::TokenMatch& match : source::TokenPattern(notation).find_all(tokens)) {
        faults.push_back({file, tokens[match.marked.begin].line, std::string(source::text_of(tokens, match.marked)),
                          kind.require("says").text()});
      }
    }
  }
  return faults;
}

std::vector<SilentFaultScan::Fault> SilentFaultScan::in_project(const Command& command, Facts& facts) {
  std::vector<Fault> faults;
  if (command.phase() <= Phase::dependencies || command.sources().empty()) {
    return faults;
  }
  for (const std::string& file : facts.project_files(command)) {
    if (!by_file_.contains(file)) {
      by_file_[file] = in_text(file, facts.read(file).value_or(""));
    }
    append(faults, by_file_[file]);
  }
  return faults;
}

std::vector<Diagnostic> SilentFaultScan::messages_for(const Inspection& inspection) {
  const std::vector<Fault> written = in_project(inspection.mended, inspection.facts);
  if (written.empty()) {
    return {};
  }
  // A project that serves several toolkits keeps the old form behind an #if.
  Words compiled;
  for (const std::string& source : inspection.mended.sources()) {
    for (const Fault& fault : in_text(source, preprocess(inspection, inspection.mended, source))) {
      add_once(compiled, fault.text);
    }
  }
  std::vector<Diagnostic> messages;
  for (const Fault& fault : written) {
    // A macro that makes the string with # shows other text once it is expanded.
    const bool is_compiled = fault.text.starts_with('#') ? !compiled.empty() : has(compiled, fault.text);
    if (is_compiled) {
      const std::string place = concat(fault.file, ":", std::to_string(fault.line));
      messages.push_back({concat(place, ": ", fault.says, " ", fault.text), "", fault.file, fault.line});
    }
  }
  return messages;
}

}  // namespace nvmend
