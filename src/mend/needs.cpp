#include "mend/needs.h"

#include "explain/diagnosis.h"
#include "remedy/apply.h"
#include "report/note.h"
#include "toolchain/fetched.h"

namespace nvmend {

std::vector<Note> recorded_needs(Facts& facts) {
  std::vector<Note> notes;
  for (const RecordEntry& entry : facts.recorded(Selection::all)) {
    if (entry.kind == RecordEntry::Kind::restart) {
      notes.clear();
    }
    append(notes, entry.notes);
  }
  return notes;
}

// The rules for logs know a missing header or library whichever compiler misses it.
std::vector<Note> needs_of_call(std::vector<Note> notes, std::string_view errors, Facts& facts) {
  if (facts.settings().fetch == Consent::yes) {
    append(notes, diagnose_run(errors, load_rule_set(facts.settings()), facts));
  }
  return notes;
}

std::vector<Note> needs_of_step(const Command& request, std::string_view output, const RuleSet& rules, Facts& facts) {
  const std::vector<Diagnostic> errors = request.tool->read_errors(output);
  std::vector<Note> notes;
  for (const Finding& finding : match_rules({request, errors, rules, facts})) {
    notes.push_back(explain(finding, Note::Kind::explained, request, facts));
  }
  append(notes, recorded_needs(facts));
  append(notes, diagnose_run(output, rules, facts));
  return notes;
}

std::string offer_line(const std::string& offer, const std::string& how) {
  if (offer.empty()) {
    return {};
  }
  return format_line(concat("can fetch ", offer, ", with no root; to allow that, ",
                            how.empty() ? "put `nvmend run --fetch --` before your build command" : how));
}

Path fetched_nvcc_or_throw(const NoNvcc& error, Survey& survey) {
  const std::vector<Note> needs{{.cause = "there is no CUDA toolkit", .need = {{"what", "toolkit"}}}};
  Supplier supplier(survey);
  supplier.supply(needs);
  LiveFacts facts(survey);
  for (const Toolkit& toolkit : survey.toolkits()) {
    if (objections_to(toolkit, facts).empty()) {
      return is_fetched(toolkit) ? toolkit.nvcc : throw error;
    }
  }
  const std::string offer = supplier.offer_for(needs);
  throw offer.empty() ? error : NoNvcc(concat(error.what(), "; or let `nvmend run --fetch` get ", offer));
}

}  // namespace nvmend
