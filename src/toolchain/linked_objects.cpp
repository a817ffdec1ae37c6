#include "toolchain/linked_objects.h"

#include "command/partial_compile.h"
#include "command/tool.h"
#include "toolchain/linked_code.h"

namespace nvmend {
namespace {

bool is_installed_archive(const std::string& file, Facts& facts) {
  const Path folder = facts.resolve(file).parent_path();
  return folder.native().starts_with("/usr/lib") || !facts.find(folder / "libcudart_static.a").empty();
}

std::vector<LinkedObject> with_records(std::vector<LinkedObject> objects, Facts& facts) {
  Words hashes;
  for (const LinkedObject& object : objects) {
    hashes.push_back(object.content.content_hash);
  }
  const auto compiles = facts.compiles_of(hashes);
  for (LinkedObject& object : objects) {
    if (const auto found = compiles.find(object.content.content_hash); found != compiles.end()) {
      object.compile = found->second;
    }
  }
  return objects;
}

}  // namespace

std::string LinkedObject::name() const {
  return content.member.empty() ? file : concat(file, "(", content.member, ")");
}

Command LinkedObject::command() const {
  const RecordEntry entry = compile.value_or(RecordEntry{});
  const Tool* tool = tool_named(entry.tool);
  return (tool != nullptr ? *tool : nvcc_tool()).parse(entry.program, entry.arguments);
}

Command LinkedObject::command_as_run() const {
  const Command asked = command();
  return compile && !compile->mended.empty() ? asked.tool->parse(asked.program, compile->mended) : asked;
}

std::vector<LinkedObject> objects_of_link(const Command& link, Facts& facts) {
  std::vector<LinkedObject> objects;
  Words seen;
  for (const std::string& file : LinkedFiles::of(link, facts).all()) {
    if (is_shared_library(file) || has(seen, file) || is_installed_archive(file, facts)) {
      continue;
    }
    seen.push_back(file);
    for (ObjectFile& content : facts.objects_in(file, Detail::all)) {
      objects.push_back({file, std::move(content), std::nullopt});
    }
  }
  return with_records(std::move(objects), facts);
}

Words shared_libraries_of(const Command& link, Facts& facts) {
  Words files = LinkedFiles::of(link, facts).all();
  std::erase_if(files, [](const std::string& file) { return !is_shared_library(file); });
  for (const std::string& library : link.list_values(Option::library)) {
    for (const std::string& folder : link.list_values(Option::library_path)) {
      if (const std::string file = concat(folder, "/lib", library, ".so"); !facts.find(file).empty()) {
        files.push_back(file);
        break;
      }
    }
  }
  return files;
}

std::vector<LinkedObject> own_shared_libraries_of(const Command& link, Facts& facts) {
  std::vector<LinkedObject> libraries;
  for (const std::string& file : shared_libraries_of(link, facts)) {
    // `-soname` names the link's own product.
    if (facts.resolve(file) == facts.resolve(output_of_link(link))) {
      continue;
    }
    // A vendor's library may be too large to hash.
    const std::vector<ObjectFile> outline = facts.objects_in(file, Detail::device_code);
    if (outline.size() == 1 && was_made_here({file, outline.front(), std::nullopt}, link, facts)) {
      libraries.push_back({file, facts.objects_in(file, Detail::all).at(0), std::nullopt});
    }
  }
  return with_records(std::move(libraries), facts);
}

bool was_made_here(const LinkedObject& object, const Command& link, Facts& facts) {
  const std::string file = facts.resolve(object.file);
  const auto holds_it = [&](const Path& folder) { return file.starts_with(facts.resolve(folder).string() + "/"); };
  if (!holds_it(facts.settings().session.folder) && !holds_it(".")) {
    return false;
  }
  const auto compiler = facts.host_compiler_of(link);
  return compiler && contains(join(object.content.compilers, "\n"), concat(" ", compiler->version.text(), "."));
}

Command with_absolute_paths(const LinkedObject& object) {
  Command command = object.command();
  const Path folder = object.compile.value_or(RecordEntry{}).folder;
  for (Argument& argument : command.arguments) {
    if (has(std::array{Option::input, Option::include_path, Option::system_include, Option::pre_include},
            argument.id)) {
      argument.value = folder / argument.value;
    }
  }
  return command;
}

// Builds name an object `halo.o`, `halo.cu.o` or `grid_generated_halo.cu.o`.
std::vector<Path> sources_of_object(const LinkedObject& object, Facts& facts) {
  const std::string name = Path(object.content.member.empty() ? object.file : object.content.member).filename();
  const std::string stem = name.substr(0, name.find('.'));
  std::vector<Path> sources;
  for (const Path& source : facts.project().sources) {
    const std::string own = source.stem();
    const bool is_affixed = stem.ends_with("_" + own) || stem.ends_with("-" + own) || stem.starts_with(own + "_");
    if (source.extension() != ".cuh" && (stem == own || is_affixed || source.filename() == object.content.source)) {
      sources.push_back(source);
    }
  }
  return sources;
}

}  // namespace nvmend
