#include "patch/added_flags.h"

#include "base/pattern.h"
#include "patch/recipes.h"

namespace nvmend {
namespace {

const std::string& cmake_text(const Draft& draft, std::string_view key) {
  return draft.knowledge.require("cmake").require(key).text();
}

bool is_by_cmake(const std::vector<BuildFile>& files) { return !files.empty() && files[0].language == "cmake"; }

/// The start of the outermost if() or foreach() around that position, or of its line.
size_t start_of_block(const std::string& text, size_t position) {
  const Pattern opens(R"((?i)^\s*(if|foreach|while|function|macro)\s*\()");
  const Pattern closes(R"((?i)^\s*end(if|foreach|while|function|macro)\s*\()");
  size_t start = 0;
  int depth = 0;
  for (const std::string_view line : lines_of(text)) {
    const auto at = static_cast<size_t>(line.data() - text.data());
    if (at > position) {
      break;
    }
    start = depth == 0 ? at : start;
    depth += static_cast<int>(opens.find(line).has_value()) - static_cast<int>(closes.find(line).has_value());
  }
  return start;
}

/// FindCUDA reads its variables when a target is made.
FileEdits before_findcuda_targets(const std::vector<BuildFile>& files, const std::string& line, const Draft& draft) {
  FileEdits edits;
  for (const BuildFile& file : files) {
    const auto spans = spans_of(file.text, "", cmake_text(draft, "makes-findcuda-target"));
    if (!spans.empty() && !contains(file.path.native(), "FindCUDA")) {
      const size_t start = start_of_block(file.text, spans[0].begin);
      edits.push_back({file.path, start, start, line + "\n"});
    }
  }
  return edits;
}

FileEdits add_for_cmake(const std::vector<BuildFile>& files, const RecordedCall& call, const Words& flags,
                        const Draft& draft) {
  const bool is_language = is_by_cmake_language(files, call, draft);
  const std::string text = join(flags, " ");
  for (const Yaml& row : draft.knowledge.require("cmake").require("settings").items()) {
    if (row.require("flag").text() == text) {
      return is_language ? add_cmake_setting(files, row.require("put").text(), draft)
                         : before_findcuda_targets(files, row.require("for-findcuda").text(), draft);
    }
  }
  if (call.sources.empty() && text.starts_with("-l")) {
    return add_cmake_setting(files, with_slots(cmake_text(draft, "add-libraries"), {{"flags", text}}), draft);
  }
  if (call.sources.empty() || !draft.shows("suits-any-call", flags[0])) {
    return {};
  }
  if (!is_language) {
    return before_findcuda_targets(files, with_slots(cmake_text(draft, "add-findcuda-flags"), {{"flags", text}}),
                                   draft);
  }
  const Slots slots{{"language", cmake_language_of(call)}, {"flags", flags.size() > 1 ? "SHELL:" + text : text}};
  return add_cmake_setting(files, with_slots(cmake_text(draft, "add-flags"), slots), draft);
}

/// The position of the bracket that closes the one before `at`.
size_t closing_bracket(const std::string& text, size_t at) {
  for (int depth = 1; at < text.size(); ++at) {
    depth +=
        static_cast<int>(contains("([{", text.substr(at, 1))) - static_cast<int>(contains(")]}", text.substr(at, 1)));
    if (depth == 0) {
      break;
    }
  }
  return at;
}

/// Adds an item to the list or call whose opening bracket is before `at`.
FileEdit add_last_item(const BuildFile& file, size_t at, const std::string& item) {
  const size_t end = file.text.find_last_not_of(" \t\r\n", closing_bracket(file.text, at) - 1) + 1;
  // The comma stays, since another item may be added at the same place.
  if (end == at || file.text[end - 1] == ',') {
    return {file.path, end, end, concat(end == at ? "" : " ", item, ",")};
  }
  return {file.path, end, end, ", " + item};
}

/// An extension that has no flags of its own gets them as one more argument.
FileEdits add_to_bare_extensions(const BuildFile& file, const RecordedCall& call, const std::string& items) {
  FileEdits edits;
  if (contains(file.text, "extra_compile_args") || call.sources.empty()) {
    return edits;
  }
  for (const TextSpan opening : spans_of(file.text, "\\bCUDAExtension\\s*", "\\(")) {
    // Python takes a keyword only once, so all flags share it.
    FileEdit edit = add_last_item(file, opening.end, R"(extra_compile_args={"cxx": [{cxx}], "nvcc": [{nvcc}]})");
    edit.lists = {{"cxx", {}}, {"nvcc", {}}};
    edit.lists[call.is_nvcc() ? "nvcc" : "cxx"] = {items};
    edits.push_back(edit);
  }
  return edits;
}

FileEdits add_for_python(const BuildFile& file, const RecordedCall& call, const Words& flags) {
  const std::string& text = file.text;
  const std::string quote = std::ranges::count(text, '\'') > std::ranges::count(text, '"') ? "'" : "\"";
  const std::string items = concat(quote, join(flags, concat(quote, ", ", quote)), quote);
  FileEdits edits;
  const std::string key = concat(R"(["'])", call.is_nvcc() ? "nvcc" : "cxx", R"(["']\s*(:|\]\s*=)\s*)");
  for (const TextSpan value : call.sources.empty() ? std::vector<TextSpan>{} : spans_of(text, key, "[^\\s=]")) {
    const bool is_list = text[value.begin] == '[';
    edits.push_back(is_list ? add_last_item(file, value.end, items)
                            : FileEdit{file.path, value.begin, value.begin, concat("[", items, "] + ")});
  }
  return edits.empty() ? add_to_bare_extensions(file, call, items) : edits;
}

}  // namespace

FileEdits add_flags(const std::vector<BuildFile>& files, const RecordedCall& call, const Words& flags,
                    const Draft& draft) {
  if (draft.shows("must-lead", join(flags, " "))) {
    return {};
  }
  if (is_by_cmake(files)) {
    return add_for_cmake(files, call, flags, draft);
  }
  const auto setup =
      std::ranges::find_if(files, [](const BuildFile& file) { return file.path.filename() == "setup.py"; });
  if (setup != files.end() && contains(join(call.entry.arguments, " "), "/include/python")) {
    return add_for_python(*setup, call, flags);
  }
  return add_to_recipes(files, call, flags, draft);
}

FileEdits add_cmake_setting(const std::vector<BuildFile>& files, const std::string& line, const Draft& draft) {
  const auto spans = spans_of(files[0].text, "", cmake_text(draft, "makes-target"));
  if (spans.empty()) {
    return {};
  }
  const size_t start = start_of_block(files[0].text, spans[0].begin);
  return {{files[0].path, start, start, line + "\n"}};
}

bool is_by_cmake_language(const std::vector<BuildFile>& files, const RecordedCall& call, const Draft& draft) {
  const bool is_by_findcuda =
      Pattern(cmake_text(draft, "made-by-findcuda")).find(join(call.entry.arguments, " ")).has_value();
  return is_by_cmake(files) && !(call.is_nvcc() && is_by_findcuda);
}

std::string cmake_language_of(const RecordedCall& call) {
  if (call.is_nvcc()) {
    return "CUDA";
  }
  return !call.sources.empty() && call.sources[0].extension() == ".c" ? "C" : "CXX";
}

}  // namespace nvmend
