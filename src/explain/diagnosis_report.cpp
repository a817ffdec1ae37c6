#include "explain/diagnosis_report.h"

#include "store/journal_json.h"
#include "supply/catalog.h"

namespace nvmend {
namespace {

constexpr size_t most_quoted_bytes = 150;
constexpr size_t most_shown_bytes = 600;
constexpr int diagnosis_format = 1;

/// A long line is mostly a path, and then the message.
std::string excerpt(std::string_view line) {
  const size_t message = std::min(line.find("error"), line.size());
  const size_t start = line.size() > most_quoted_bytes && message > 40 && message < line.size() ? message - 40 : 0;
  return printable(concat(start > 0 ? "..." : "", line.substr(start, most_quoted_bytes),
                          line.size() - start > most_quoted_bytes ? "..." : ""));
}

/// A command has its program at the start and its files at the end.
std::string both_ends(std::string_view text) {
  if (text.size() <= most_shown_bytes) {
    return printable(text);
  }
  const size_t half = most_shown_bytes / 2;
  return printable(concat(text.substr(0, half), " ... ", text.substr(text.size() - half)));
}

std::string labelled_line(std::string_view label, std::string_view text) {
  return text.empty() ? "" : concat("  ", label, ": ", both_ends(text), "\n");
}

bool may_be_fetched(const Note& note) {
  if (!note.need.contains("of") || note.need.contains("in-toolkit")) {
    return !note.need.empty();
  }
  return recipe_of_library(note.need.at("of")).has_value();
}

std::string way_with_nvmend(const Note& note) {
  if (may_be_fetched(note)) {
    return "  or: run the build as `nvmend run -- COMMAND`, which mends this where it can, or offers a download "
           "(--fetch)\n";
  }
  return note.mended_by_run ? "  or: run the build as `nvmend run -- COMMAND`, which mends this where it can\n" : "";
}

}  // namespace

std::string format_diagnosis(const std::vector<Note>& notes) {
  Words blocks;
  for (const Note& note : notes) {
    std::string block =
        printable(concat(blocks.empty() ? "nvmend: cause: " : "nvmend: also: ", note.cause, " [", note.rule, "]"));
    block += concat("\n  line ", std::to_string(note.line), ": ", excerpt(note.evidence),
                    "\n  to fix: ", printable(note.cure), "\n");
    block += way_with_nvmend(note);
    blocks.push_back(block);
  }
  return join(blocks, "\n");
}

std::string format_first_error(const FirstError& error) {
  return concat("nvmend: the first error of the log:\n",
                labelled_line("line " + std::to_string(error.log_line), error.text), labelled_line("file", error.file),
                labelled_line("while making", error.step), labelled_line("command", error.command));
}

std::string format_earlier_error(const FirstError& error) {
  return concat("\nnvmend: an error of unknown cause comes first, and the others may follow from it:\n",
                labelled_line("line " + std::to_string(error.log_line), error.text));
}

std::string format_diagnosis_as_json(const std::vector<Note>& notes, const std::optional<FirstError>& first_error) {
  Json findings = Json::array();
  for (const Note& note : notes) {
    findings.push_back({{"rule", note.rule},
                        {"line", note.line},
                        {"evidence", printable(note.evidence)},
                        {"cause", printable(note.cause)},
                        {"cure", printable(note.cure)},
                        {"mended_by_run", note.mended_by_run}});
  }
  Json diagnosis{{"format", diagnosis_format}, {"findings", findings}};
  if (first_error) {
    diagnosis["first_error"] = {{"line", first_error->log_line},
                                {"text", printable(first_error->text)},
                                {"file", printable(first_error->file)},
                                {"step", printable(first_error->step)},
                                {"command", printable(first_error->command)}};
  }
  return json_text(diagnosis, 2) + "\n";
}

}  // namespace nvmend
