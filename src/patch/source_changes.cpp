#include "patch/source_changes.h"

#include "base/pattern.h"
#include "os/knowledge.h"
#include "patch/directives.h"
#include "patch/paths.h"
#include "patch/renames.h"
#include "patch/unified_diff.h"

namespace nvmend {
namespace {

/// A copy keeps the numbers of its lines for the compiler's messages, which an edit in place has no need of.
std::string without_line_marks(std::string copy, const std::string& original) {
  const std::vector<Directive> directives = directives_of(copy);
  for (const auto& one : std::vector(directives.rbegin(), directives.rend())) {
    if (one.name == "line" && !contains(original, copy.substr(one.begin, one.end - one.begin))) {
      copy.erase(one.begin, one.end - one.begin);
    }
  }
  return copy;
}

/// A copy adds a statement in the line of a closing brace, where a maintainer would give it a line of its own.
std::string with_statements_on_own_lines(std::string copy, const std::string& original) {
  const std::vector<std::string_view> before = lines_of(original);
  const std::string whole = copy;
  const std::vector<std::string_view> now = lines_of(whole);
  const Pattern ends_block(R"(\A(?P<indent>[ \t]*)(?P<statement>\w[^{}]*(\{\})?;) \}\z)");
  for (size_t at = now.size() == before.size() ? now.size() : 0; at-- > 1;) {
    auto found = trim(before[at]) == "}" && !before[at - 1].ends_with('\\') ? ends_block.find(now[at]) : std::nullopt;
    if (found) {
      const std::string_view indent = before[at - 1].substr(0, before[at - 1].find_first_not_of(" \t"));
      copy.replace(now[at].data() - whole.data(), now[at].size(),
                   concat(indent, (*found)["statement"], "\n", before[at]));
    }
  }
  return copy;
}

/// A copy may lead to a toolkit's header by its whole path. The project's file of the same name must not find itself.
std::string without_toolkit_paths(const std::string& copy, const RecordedCall& call) {
  const Pattern whole_path(R"re(\A#include "(?P<path>/.*/include/(cccl/)?(?P<name>[^"]+))"\n\z)re");
  auto found = whole_path.find(copy);
  const bool is_of_toolkit = found && (!call.is_nvcc() || lies_in(real_path((*found)["path"]), call.entry.toolkit));
  return is_of_toolkit ? concat("#include_next <", (*found)["name"], ">\n") : copy;
}

void take_copy(const SourceEdit& edit, const RecordedCall& call, Draft& draft) {
  const Path file = edit.original;
  if (!draft.may_change(file)) {
    draft.leave_out(call, concat("nvmend changed ", draft.name_of(file), ", which is not one of the project's sources"),
                    lies_in(file, draft.build.fence) ? Lack::may_be_wrong : Lack::fails);
    return;
  }
  const std::string original = draft.files.original_text(file);
  const std::string copy = with_statements_on_own_lines(
      without_line_marks(draft.files.decode_copy(file, read_file(edit.copy).value_or("")), original), original);
  if (const auto merged =
          merge_copies(original, draft.files.text(file), without_toolkit_paths(copy, call), draft.environment)) {
    draft.files.set(file, *merged);
  } else {
    draft.leave_out(call, concat(draft.name_of(file), " was changed in two ways for two sources"), Lack::may_be_wrong);
  }
}

std::map<std::string, std::string> successors_by_name(const Yaml& knowledge) {
  const Yaml& renames = knowledge.require("renames");
  const Yaml tables = built_in_knowledge(renames.require("file").text());
  std::map<std::string, std::string> successors;
  for (const Yaml& table : tables.items()) {
    if (!has(renames.require("tables").texts(), table.require("table").text())) {
      continue;
    }
    for (const Yaml& row : table.require("rows").items()) {
      for (const std::string& name : split(row.require("names").text(), " ")) {
        successors[name] = row.require("successor").text();
      }
    }
  }
  return successors;
}

/// The objects of the link compiled without a word, so all sources are looked at.
void rename_linked_functions(const RecordedCall& link, const std::map<std::string, std::string>& successors,
                             Draft& draft) {
  bool has_renamed = false;
  bool has_failed = false;
  for (const RecordedCall& call : draft.build.calls) {
    const std::vector<Path> files = draft.files_read_by(call);
    const std::string code = draft.code_of(files);
    for (const auto& renaming : successors) {
      const std::string& name = renaming.first;
      has_failed |= contains(code, name) && !rename_in(files, name, renaming.second, draft);
      has_renamed |=
          std::ranges::any_of(files, [&](const Path& file) { return contains(draft.files.original_text(file), name); });
    }
  }
  if (has_failed || !has_renamed) {
    draft.leave_out(link, "an object calls a function that CUDA has removed, and the call could not be renamed");
  }
}

void rename_functions(CallChanges& changes, const std::map<std::string, std::string>& successors, Draft& draft) {
  const std::vector<Path> files = draft.files_read_by(*changes.call);
  for (const auto& [name, successor] : changes.renames) {
    if (!rename_in(files, name, successor, draft)) {
      changes.flags.push_back({{}, {spell(Option::define, concat(name, "=", successor))}});
    }
  }
  for (const auto& [name, successor] : successors) {
    const std::string macro = draft.knowledge.require("restoring-macro").text() + name;
    if (changes.shim_macros.contains(macro) && rename_in(files, name, successor, draft)) {
      changes.shim_macros.erase(macro);
    }
  }
}

/// Forced code that only gives a macro another name, or only includes a header, needs no shim.
void take_plain_shims(CallChanges& changes, Draft& draft) {
  const Pattern forwards(
      R"(\A#pragma once\n#ifdef __cplusplus\n#define (?P<name>\w+)\(\.\.\.\) (?P<successor>\w+)\(__VA_ARGS__\)\s*#endif\s*\z)");
  const Pattern aliases(R"(\A#define (?P<name>\w+) (?P<successor>[A-Za-z_]\w*)\n\z)");
  const Pattern includes(R"(\A#ifdef __cplusplus\n#include <(?P<header>[^>]+)>\n#endif\s*\z)");
  std::erase_if(changes.forced_shims, [&](const Path& shim) {
    const std::string text = read_file(shim).value_or("");
    if (auto found = includes.find(text)) {
      changes.missing_headers.push_back((*found)["header"]);
      return true;
    }
    auto found = forwards.find(text);
    if (!found) {
      found = aliases.find(text);
    }
    return found && rename_in(draft.files_read_by(*changes.call), (*found)["name"], (*found)["successor"], draft);
  });
}

/// Some corrected copies of a toolkit's header only restore names, which a few macros can do too.
void take_corrected_headers(CallChanges& changes, const Draft& draft) {
  for (const Yaml& row : draft.knowledge.require("corrected-headers").items()) {
    const Path header = row.require("header").text();
    const auto holds_it = [&](const Path& folder) { return file_exists(folder / header); };
    if (Pattern(row.require("unless").text()).find(join(changes.call->entry.arguments, " "))) {
      continue;
    }
    if (std::ranges::count(changes.call->entry.notes, row.require("rule").text(), &Note::rule) > 0 &&
        std::erase_if(changes.shim_folders, holds_it) > 0) {
      changes.written_shims.emplace_back(row.require("text").text(), row.require("topic").text());
    }
  }
}

/// Puts the folder's name before each header that is found there. False if there is none, or one must stay.
bool name_folder_in_includes(const Path& folder, const RecordedCall& call, Draft& draft) {
  bool has_any = false;
  for (const Path& file : draft.files_read_by(call)) {
    std::string text = draft.files.text(file);
    const std::vector<Directive> directives = directives_of(text);
    for (const auto& one : std::vector(directives.rbegin(), directives.rend())) {
      const std::string header = one.header();
      has_any |= header.starts_with(folder.filename().string() + "/");
      if (header.empty() || header.starts_with('/') || !file_exists(folder / header) ||
          file_exists(file.parent_path() / header)) {
        continue;
      }
      if (!draft.may_change(file)) {
        return false;
      }
      text.insert(text.find(header, one.begin), folder.filename().string() + "/");
      has_any = true;
    }
    draft.files.set(file, text);
  }
  return has_any;
}

void take_moved_headers(CallChanges& changes, Draft& draft) {
  const Words names = draft.knowledge.require("folders-named-in-includes").texts();
  std::erase_if(changes.flags, [&](const Edit& edit) {
    const Words folders = Command::parse(edit.added).list_values(Option::include_path);
    return edit.removed.empty() && folders.size() == 1 && has(names, Path(folders[0]).filename()) &&
           name_folder_in_includes(folders[0], *changes.call, draft);
  });
}

void rewrite_members(CallChanges& changes, Draft& draft) {
  const Yaml& shim = draft.knowledge.require("member-shim");
  if (!changes.shim_macros.contains(shim.require("macro").text())) {
    return;
  }
  if (draft.shows("derives-from-member-shim", draft.code_of(draft.files_read_by(*changes.call)))) {
    draft.leave_out(*changes.call,
                    "a class inherits members that CUDA has removed, and their uses cannot be told apart");
  }
  for (const std::string& name : shim.require("names").texts()) {
    const bool is_restored = changes.shim_macros.erase(draft.knowledge.require("restoring-macro").text() + name) > 0;
    if (is_restored &&
        !rewrite_member_in(draft.files_read_by(*changes.call), name, shim.require("read").text(), draft)) {
      draft.leave_out(*changes.call, concat("a use of the member ", name, " could not be rewritten"));
    }
  }
  changes.shim_macros.erase(shim.require("macro").text());
  changes.shim_macros[shim.require("becomes").text()] = "1";
  std::erase_if(changes.shim_folders,
                [&](const Path& folder) { return folder.filename() == shim.require("folder").text(); });
}

/// The files that had the errors, if each can take an #include. Else the sources.
std::vector<Path> files_that_lack(const std::string& header, const RecordedCall& call, Draft& draft) {
  std::vector<Path> files;
  for (const Note& note : call.entry.notes) {
    const auto names_it = [&](const std::string& flag) {
      return flag == header || flag.ends_with("=" + header) ||
             contains(read_file(after(flag, "=")).value_or(""), header);
    };
    for (const std::string& name : std::ranges::any_of(note.added_flags, names_it) ? note.error_files : Words{}) {
      add_once(files, seen_from(call.folder, name));
    }
  }
  const bool all_can = std::ranges::all_of(files, [&](const Path& file) {
    return draft.may_change(file) && (has(call.sources, file) || is_whole_header(draft.files.text(file)));
  });
  // The header was forced into every source of the command, and nvcc stops at the first that fails.
  for (const Path& source : call.sources) {
    const auto is_named = [&](const Path& file) { return has(files, file); };
    const bool is_served = all_can && std::ranges::any_of(draft.files_read_by(source, call), is_named);
    const bool is_c = source.extension() == ".c" && call.sources.size() > 1 && !header.ends_with(".h");
    if (!is_served && !is_c && all_can) {
      files.push_back(source);
    }
  }
  return all_can ? files : call.sources;
}

void add_missing_include(const std::string& header, const RecordedCall& call, Draft& draft) {
  for (const Path& file : header.starts_with('/') ? call.sources : files_that_lack(header, call, draft)) {
    if (header.starts_with('/') || !draft.may_change(file)) {
      draft.leave_out(call, concat("it lacks #include <", header, ">, which cannot be added to ", draft.name_of(file)));
      continue;
    }
    const std::string& text = draft.files.text(file);
    const std::string line = concat("#include <", header, ">\n");
    const size_t place = place_among_includes(text, header);
    const bool may_be_c =
        draft.has_c_source() && (file.extension() == ".h" || file.extension() == ".c") && !header.ends_with(".h");
    if (!contains(text.substr(0, place + line.size()), line)) {
      draft.files.set(file,
                      with_lines_at(text, place, may_be_c ? concat("#ifdef __cplusplus\n", line, "#endif\n") : line));
    }
  }
}

}  // namespace

void change_sources(std::vector<CallChanges>& changes, Draft& draft) {
  // The copies are of the files as they were, so they come first.
  for (const CallChanges& one : changes) {
    for (const SourceEdit& edit : one.source_edits) {
      take_copy(edit, *one.call, draft);
    }
  }
  const std::map<std::string, std::string> successors = successors_by_name(draft.knowledge);
  for (CallChanges& one : changes) {
    if (!one.call->is_mended()) {
      continue;
    }
    rename_functions(one, successors, draft);
    if (one.links_renamed_functions) {
      rename_linked_functions(*one.call, successors, draft);
    }
    take_plain_shims(one, draft);
    take_corrected_headers(one, draft);
    take_moved_headers(one, draft);
    rewrite_members(one, draft);
    for (const std::string& header : one.missing_headers) {
      add_missing_include(header, *one.call, draft);
    }
  }
}

}  // namespace nvmend
