#include "store/include_scan.h"

#include <unordered_set>

namespace nvmend {
namespace {

constexpr std::string_view blanks = " \t\f\v";

std::string_view past(std::string_view text, std::string_view letters) {
  return text.substr(std::min(text.find_first_not_of(letters), text.size()));
}

/// The name in the quotes or angle brackets that `text` starts with.
std::string_view delimited_name(std::string_view text) {
  const size_t end = text.starts_with('"') ? text.find('"', 1) : text.starts_with('<') ? text.find('>') : 0;
  return end == 0 || end == std::string_view::npos ? "" : text.substr(1, end - 1);
}

void read_directive(std::string_view line, IncludeScan::File& file) {
  const auto add = [&](std::string_view name) {
    if (!name.empty()) {
      file.names.emplace_back(name);
    }
  };
  const std::string_view word = line.substr(0, line.find_first_of(" \t\f\v\"</\\"));
  // A comment or a spliced line may hide the word.
  const std::string_view next = line.substr(word.size());
  file.has_computed_include |= next.starts_with('\\') || (word.empty() && next.starts_with("/*"));
  const std::string_view rest = past(next, blanks);
  if (word == "include" || word == "include_next" || word == "import" || word == "embed") {
    add(delimited_name(rest));
    file.has_computed_include |= delimited_name(rest).empty();
  } else if (word == "define") {
    // Libraries name some of their headers by macro.
    const std::string_view name =
        delimited_name(past(rest.substr(std::min(rest.find_first_of(blanks), rest.size())), blanks));
    add(contains(name, ".") && !contains(name, " ") ? name : "");
  }
}

/// Only a comment or a byte order mark can stand before a directive.
bool may_start_directive(std::string_view text, size_t at) {
  const size_t before = at == 0 ? std::string_view::npos : text.find_last_not_of(blanks, at - 1);
  return before == std::string_view::npos || has(std::string_view("\n\r/\xbf"), text[before]);
}

void read_tests(std::string_view text, std::string_view test, IncludeScan::File& file) {
  while (!(text = after(text, test)).empty()) {
    const std::string_view rest = past(past(text.substr(0, 5000), "_next"), blanks);
    if (rest.starts_with('(') || rest.starts_with('\\')) {
      const std::string_view name = delimited_name(past(rest.substr(1), blanks));
      append(file.names, name.empty() ? Words{} : Words{std::string(name)});
      file.has_computed_include |= name.empty();
    }
  }
}

}  // namespace

IncludeScan::File read_directives(std::string_view text) {
  IncludeScan::File file{.content_hash = std::hash<std::string_view>{}(text)};
  for (const std::string_view sign : {"#", "%:", "?\?="}) {
    for (size_t at = text.find(sign); at != std::string_view::npos; at = text.find(sign, at + 1)) {
      if (may_start_directive(text, at)) {
        const std::string_view rest = text.substr(at + sign.size());
        read_directive(past(rest.substr(0, rest.find('\n')), blanks), file);
      }
    }
  }
  read_tests(text, "has_include", file);
  read_tests(text, "has_embed", file);
  return file;
}

const IncludeScan::File* IncludeScan::file_at(const std::string& path) {
  const auto [entry, is_new] = files_.try_emplace(path);
  auto& [stamp, file] = entry->second;
  if (is_new) {
    stamp = file_stamp(path);
    if (const auto text = stamp.empty() ? std::nullopt : read_file(path)) {
      file = read_directives(*text);
    }
  }
  return file ? &*file : nullptr;
}

void IncludeScan::forget_changed() {
  std::erase_if(files_, [](const auto& entry) { return entry.second.stamp != file_stamp(entry.first); });
}

std::map<std::string, const IncludeScan::File*> IncludeScan::reach(const Words& names, const Words& folders) {
  std::map<std::string, const File*> reached;
  std::unordered_set<std::string> searched;
  Words waiting;
  const auto visit = [&](const std::string& folder, const std::string& name) {
    std::string path = name.starts_with('/') ? name : concat(folder, "/", name);
    // Or headers that include each other through `..` would have ever longer paths.
    if (contains(name, "./") && file_at(path) != nullptr) {
      path = real_path(Path(path).parent_path()) / Path(path).filename();
    }
    if (const File* file = file_at(path); file != nullptr && reached.emplace(path, file).second) {
      waiting.push_back(path);
    }
  };
  const auto look_for = [&](const std::string& name, const std::string& beside) {
    visit(beside, name);
    if (searched.insert(name).second) {
      for (const std::string& folder : folders) {
        visit(folder, name);
      }
    }
  };
  for (const std::string& name : names) {
    look_for(name, ".");
  }
  while (!waiting.empty()) {
    const std::string path = std::move(waiting.back());
    waiting.pop_back();
    for (const std::string& name : reached[path]->names) {
      look_for(name, path.substr(0, path.rfind('/')));
    }
  }
  return reached;
}

}  // namespace nvmend
