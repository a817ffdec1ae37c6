// Verbs that have the compiler read another text for a whole header: the toolkit's, or that of the rest of the build.
#include <set>

#include "remedy/source_edits.h"

namespace nvmend {
namespace {

/// The project's file, and the toolkit's that is to stand for it.
using Twins = std::map<Path, Path>;

std::optional<Path> toolkit_header_named(const Path& name, Facts& facts) {
  for (const std::string& folder : facts.toolkit().include_folders) {
    if (facts.read(Path(folder) / name)) {
      return Path(folder) / name;
    }
  }
  return std::nullopt;
}

/// The macro of the first `#ifndef` or `#if !defined` that the next line defines.
std::string include_guard_of(const Path& file, Facts& facts) {
  const Pattern guard(R"(#\s*if(?:ndef|\s*!\s*defined)[\s(]*(?P<tested>\w+)[\s)]*#\s*define\s+(?P<defined>\w+)\s*\n)");
  for (Slots& found : guard.find_all(facts.read(file).value_or(""))) {
    if (found["tested"] == found["defined"]) {
      return found["tested"];
    }
  }
  return "";
}

/// A name alone may be shared by chance, but not a name and an include guard.
Twins twins_by_guard(const Words& files, Facts& facts) {
  Twins twins;
  for (const Path file : files) {
    const auto twin = toolkit_header_named(file.filename(), facts);
    const std::string guard = twin ? include_guard_of(file, facts) : "";
    if (!guard.empty() && guard == include_guard_of(*twin, facts)) {
      twins.emplace(file, *twin);
    }
  }
  return twins;
}

/// All of the library, since the toolkit's own headers may find any part of the project's copy on the include path.
Twins twins_in_library(const std::string& library, const Words& files, Facts& facts) {
  std::set<Path> roots;
  for (const std::string& file : files) {
    const std::string path = facts.resolve(file);
    if (const size_t at = path.rfind(concat("/", library, "/")); at != std::string::npos) {
      roots.insert(path.substr(0, at));
    }
  }
  // A folder without the library's main header is the project's own, and only named alike.
  std::erase_if(roots, [&](const Path& root) { return facts.find(root / library / concat(library, ".*")).empty(); });
  Twins twins;
  for (const Path& root : roots) {
    for (const std::string_view below : {"*.*", "*/*.*", "*/*/*.*"}) {
      for (const Path& file : facts.find(root / library / below)) {
        if (const auto twin = toolkit_header_named(file.lexically_relative(root), facts)) {
          twins.emplace(file, *twin);
        }
      }
    }
  }
  return twins;
}

/// A source that includes only Thrust reaches the project's CUB through the toolkit's headers.
Words library_on_include_path(const std::string& library, const VerbContext& context) {
  Words files;
  for (const std::string& folder : context.command.list_values(Option::include_path)) {
    const std::vector<Path> found = context.facts.find(Path(folder) / library / concat(library, ".*"));
    if (!found.empty() && !context.facts.is_system_header(found[0]) && !context.facts.is_own_file(folder)) {
      files.push_back(found[0]);
    }
  }
  return files;
}

}  // namespace

Proposal prefer_toolkit_headers(const VerbContext& context) {
  Facts& facts = context.facts;
  Words files = facts.project_files(context.command);
  if (const std::string& failing = context.match.evidence.file; !failing.empty() && !facts.is_library_header(failing)) {
    add_once(files, failing);
  }
  const std::string& library = context.argument.scalar;
  if (!library.empty()) {
    append(files, library_on_include_path(library, context));
  }
  Change change;
  Words names;
  for (const auto& [own, twin] :
       library.empty() ? twins_by_guard(files, facts) : twins_in_library(library, files, facts)) {
    if (const auto file = EditableSource::open(own, context)) {
      append(change.edits, file->replace(file->text(), concat("#include \"", twin.string(), "\"\n")).edits);
      add_once(names, library.empty() ? own.filename().string() : library + "/");
    }
  }
  change.description = concat("compiled with the toolkit's ", join(names, ", "), " in place of the project's copy");
  change.may_cause_errors = true;
  return names.empty() ? std::nullopt : std::optional(change);
}

Proposal share_changed_headers(const VerbContext& context) {
  Change change;
  Words names;
  for (const auto& [name, text] : ChangedHeaders(context.facts).texts_missed_by(context.command)) {
    if (const auto file = EditableSource::open(name, context)) {
      append(change.edits, file->replace(file->text(), text).edits);
      names.push_back(Path(name).filename());
    }
  }
  change.description = concat("compiled copies of ", join(names, ", "), " with the same change");
  return names.empty() ? std::nullopt : std::optional(change);
}

}  // namespace nvmend
