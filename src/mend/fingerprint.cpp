#include "mend/fingerprint.h"

#include "os/knowledge.h"
#include "toolchain/toolkit.h"

namespace nvmend {
namespace {

/// What a command's words may name, in any tool's grammar. Taking too much costs only time.
struct Mentions {
  Words folders;
  Words files;
  Words headers;
  Words libraries;
};

bool starts_with_any(std::string_view text, const Words& prefixes) {
  return std::ranges::any_of(prefixes, [&](const std::string& prefix) { return text.starts_with(prefix); });
}

Words pieces_of(const Argument& argument) {
  Words pieces{argument.value};
  for (const std::string& word : argument.words) {
    append(pieces, split(word, ",="));
    append(pieces, split(word, ",= \"'\\<>"));
  }
  return pieces;
}

Mentions mentions_in(const Command& command, const Yaml& knowledge) {
  const Words joined_options = knowledge.require("joined-options").texts();
  std::set<std::string> seen;
  Mentions mentions{.libraries = command.list_values(Option::library)};
  for (const Argument& argument : command.arguments) {
    if (argument.id == Option::output || argument.id == Option::dependency_output ||
        argument.id == Option::dependency_target) {
      continue;
    }
    for (std::string piece : pieces_of(argument)) {
      append(mentions.libraries, piece.starts_with("-l") ? Words{piece.substr(2)} : Words{});
      for (const std::string& option : joined_options) {
        piece.erase(0, piece.starts_with(option) ? option.size() : 0);
      }
      if (piece.empty() || piece.starts_with('-') || !seen.insert(piece).second) {
        continue;
      }
      const bool is_linked = argument.id == Option::input || argument.id == Option::linker_options ||
                             argument.id == Option::host_compiler || argument.words[0].starts_with("-Wl,");
      (is_folder(piece) ? mentions.folders : is_linked ? mentions.files : mentions.headers).push_back(piece);
    }
  }
  return mentions;
}

Words variables_that_count(const Environment& environment, const Words& prefixes) {
  Words entries = environment.entries();
  std::erase_if(entries, [&](const std::string& entry) { return !starts_with_any(entry, prefixes); });
  std::ranges::sort(entries);
  return entries;
}

Words library_files(const Words& libraries, const Words& folders) {
  Words files;
  for (const std::string& folder : folders) {
    for (const std::string& name : libraries) {
      append(files, name.starts_with(':')
                        ? Words{concat(folder, "/", name.substr(1))}
                        : Words{concat(folder, "/lib", name, ".so"), concat(folder, "/lib", name, ".a")});
    }
  }
  return files;
}

}  // namespace

std::optional<std::string> Fingerprinter::of(const Command& command) {
  const Yaml knowledge = built_in_knowledge("memory.yaml");
  const Words untraceable = knowledge.require("untraceable").texts();
  const auto is_untraceable = [&](const Argument& argument) {
    return std::ranges::any_of(pieces_of(argument),
                               [&](const std::string& piece) { return starts_with_any(piece, untraceable); });
  };
  const auto host =
      facts_.host_compiler(command.tool == Tool::gcc ? program_.string() : facts_.host_compiler_name(command));
  if (!host || std::ranges::any_of(command.arguments, is_untraceable)) {
    return std::nullopt;
  }
  const Environment& environment = facts_.settings().environment;
  Words parts = variables_that_count(environment, knowledge.require("variables").texts());
  append(parts,
         {file_stamp(this_program()), file_stamp(host->path), host->name(),
          command.tool == Tool::nvcc ? toolkit_stamp(program_, environment) : "", gpu_names(facts_.machine().gpus)});
  Mentions mentions = mentions_in(command, knowledge);
  for (const std::string& variable : knowledge.require("folder-variables").texts()) {
    append(mentions.folders, split(environment.get(variable), ":"));
  }
  if (command.phase() >= Phase::device_link) {
    Words folders = mentions.folders;
    append(folders, facts_.toolkit().library_folders);
    append(folders, knowledge.require("library-folders").texts());
    append(mentions.files, library_files(mentions.libraries, folders));
    parts.push_back(file_stamp("/etc/ld.so.cache"));
  }
  append(mentions.folders, command.tool == Tool::nvcc ? facts_.toolkit().include_folders : Words{});
  append(mentions.folders, host->include_folders);
  append(mentions.headers, command.sources());
  append(mentions.headers, command.compiles_cuda() ? Words{"cuda_runtime.h"} : Words{});
  return add_stamps(parts, mentions.files) && add_sources(parts, mentions.headers, mentions.folders)
             ? std::optional(hash_of(join(parts, "\n")))
             : std::nullopt;
}

bool Fingerprinter::is_settled(const std::string& file) const {
  return facts_.store().is_unpacked(file) || !has_changed_since(file, start_);
}

bool Fingerprinter::add_stamps(Words& parts, const Words& files) const {
  std::ranges::transform(files, std::back_inserter(parts), file_stamp);
  return std::ranges::all_of(files, [&](const std::string& file) { return is_settled(file); });
}

bool Fingerprinter::add_sources(Words& parts, const Words& names, const Words& folders) {
  Words distinct;
  std::ranges::transform(folders, std::back_inserter(distinct), real_path);
  std::ranges::sort(distinct);
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  for (const auto& [path, file] : scan_.reach(names, distinct)) {
    // The toolchain's computed names lead to its own headers, or stand in a #define, which the scan follows.
    if ((file->has_computed_include && !facts_.is_system_header(path)) || !is_settled(path)) {
      return false;
    }
    parts.push_back(concat(path, " ", std::to_string(file->content_hash)));
  }
  return true;
}

}  // namespace nvmend
