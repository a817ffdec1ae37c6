#include "mend/recompile.h"

#include "command/edit.h"
#include "command/own_edit.h"
#include "command/tokens.h"
#include "command/tool.h"
#include "intercept/protocol.h"
#include "os/knowledge.h"
#include "os/programs.h"
#include "os/scratch_folder.h"
#include "record/earlier_changes.h"
#include "toolchain/changed_headers.h"
#include "toolchain/toolkit.h"
#include "verify/string_abi.h"

namespace nvmend {
namespace {

namespace fs = std::filesystem;

Words recorded_variable_names() {
  Words names = built_in_knowledge("memory.yaml").require("recorded-variables").texts();
  append(names, project_knowledge().require("search-variables").texts());
  return names;
}

Environment environment_of(const RecordEntry& compile, const Environment& current) {
  // The recorded arguments hold the flags of nvcc's variables already.
  Environment environment = without_nvcc_flags(current);
  for (const std::string& name : recorded_variable_names()) {
    environment.unset(name);
  }
  for (const std::string& entry : compile.variables) {
    environment.set(entry.substr(0, entry.find('=')), after(entry, "="));
  }
  return environment;
}

/// Puts files back to the time of change that they had when this was made. One that did not exist is removed.
class KeptTimes {
 public:
  void keep(const Path& file) {
    std::error_code error;
    const auto time = fs::last_write_time(file, error);
    times_.emplace(file, error ? std::nullopt : std::optional(time));
  }

  ~KeptTimes() {
    std::error_code ignored;
    for (const auto& [file, time] : times_) {
      if (time) {
        fs::last_write_time(file, *time, ignored);
      } else {
        fs::remove(file, ignored);
      }
    }
  }

 private:
  std::map<Path, std::optional<fs::file_time_type>> times_;
};

/// Moves files out of the way, and back when this ends.
class FilesSetAside {
 public:
  void add(const Path& file) {
    std::error_code error;
    fs::rename(file, aside(file), error);
    if (!error) {
      files_.push_back(file);
    }
  }

  ~FilesSetAside() {
    std::error_code ignored;
    for (const Path& file : files_) {
      fs::rename(aside(file), file, ignored);
    }
  }

 private:
  static Path aside(const Path& file) { return file.string() + ".nvmend-aside"; }

  std::vector<Path> files_;
};

/// A build may write a header anew between two compiles. The second compile of the first would be another program.
std::optional<std::string> input_changed_since(const LinkedObject& object, Facts& facts) {
  for (const std::string& file : facts.project_files(with_absolute_paths(object))) {
    if (time_of_change(file) >= object.compile.value_or(RecordEntry{}).made_at) {
      return file;
    }
  }
  return std::nullopt;
}

/// Brings the new object to where the link takes it from.
Outcome deliver_object(const Path& made, const LinkedObject& object, const Environment& environment) {
  if (object.content.member.empty()) {
    const bool is_there =
        real_path(made) == real_path(object.file) || write_file(object.file, read_file(made).value_or(""));
    return is_there ? Outcome{} : Outcome{.exit_code = 1, .errors = concat("nvmend: cannot write ", object.file, "\n")};
  }
  const ScratchFolder folder(environment);
  write_file(folder / object.content.member, read_file(made).value_or(""));
  const Path archiver = find_program("ar", environment.get("PATH")).value_or("/usr/bin/ar");
  return ask({archiver, "rs", object.file, folder / object.content.member}, environment, std::chrono::minutes(10));
}

}  // namespace

Command with_flags(Command compile, const Words& flags) {
  for (const Argument& flag : compile.tool->parse(compile.program, flags).arguments) {
    Edits edits = flag.id == Option::define ? redefine(compile, flag.value) : Edits{};
    if (flag.id == Option::standard) {
      edits = {{compile.all(Option::standard), flag.words}};
    }
    for (const Edit& edit : edits.empty() ? add_missing(compile, flag.words) : edits) {
      compile = apply_edit(compile, edit);
    }
  }
  return compile;
}

/// The lock lasts to the end of the call.
void Recompiler::lock_objects(Access access) {
  const Path file = facts_.survey().record().file_beside(".objects");
  if (is_alone_ || file.empty()) {
    return;
  }
  lock_ = {};  // Two links that kept their shared locks would wait for each other.
  lock_ = lock_file(file, access, std::chrono::minutes(20));
  is_alone_ = access == Access::exclusive;
}

std::optional<Outcome> Recompiler::carry_out(const Command& link) {
  const std::vector<OwnEdit> edits = OwnEdit::all_of(link, OwnEdit::Kind::recompile);
  // The same compile gives another object once a further header is changed.
  const std::string state = edits.empty() ? "" : std::to_string(ChangedHeaders(facts_).count());
  for (const OwnEdit& edit : edits) {
    if (!done_.insert(state + edit.word()).second) {
      continue;
    }
    lock_objects(Access::exclusive);
    const std::vector<LinkedObject> objects = objects_of_link(link, facts_);
    // `ar` replaces the first member of a name.
    if (std::ranges::count(objects, edit.subject, &LinkedObject::name) != 1) {
      continue;
    }
    const LinkedObject& object = *std::ranges::find(objects, edit.subject, &LinkedObject::name);
    const Words flags = split_response_file(edit.value);
    if (!flags.empty() && with_flags(object.command(), flags).words() == object.command().words()) {
      continue;  // Another link has done it, while this one waited.
    }
    if (Outcome outcome = compile_again(object, flags); !outcome.succeeded()) {
      return outcome;
    }
  }
  return std::nullopt;
}

Outcome Recompiler::compile_again(const LinkedObject& object, const Words& flags) {
  const RecordEntry compile = object.compile.value_or(RecordEntry{});
  if (const auto changed = input_changed_since(object, facts_)) {
    return {.exit_code = 1,
            .errors = concat("nvmend: ", object.name(), " was not compiled again, as ", *changed, " has changed\n")};
  }
  KeptTimes times;
  FilesSetAside others;
  times.keep(object.file);
  Path made;
  for (const auto& [path, hash] : compile.objects) {
    times.keep(path);
    // The build has moved this object away, and has given its name to another.
    if (hash_of(read_file(path).value_or("")) != hash) {
      others.add(path);
    }
    made = hash == object.content.content_hash ? Path(path) : made;
  }
  // Through nvmend, so that it gets its earlier mends again, and is recorded.
  const Command command = with_flags(object.command(), flags);
  if (const auto abi = string_abi_of(command); abi != string_abi_of(object.command())) {
    remember_change(abi == 0 ? EarlierChange::old_string_abi : EarlierChange::new_string_abi,
                    facts_.settings().session);
  }
  if (command.defines(old_thrust_names_macro) && !object.command().defines(old_thrust_names_macro)) {
    remember_change(EarlierChange::old_thrust_names, facts_.settings().session);
  }
  Words words{this_program(), command.tool->is_cuda_compiler() ? intercepted_nvcc : intercepted_gcc, compile.program};
  append(words, command.words());
  const Environment environment = environment_of(compile, facts_.settings().environment);
  const Outcome outcome =
      run({.words = words, .environment = environment, .streams = Streams::detached, .folder = compile.folder});
  return outcome.succeeded() ? deliver_object(made, object, environment) : outcome;
}

Words variables_to_record(const Environment& environment) {
  Words entries;
  for (const std::string& name : recorded_variable_names()) {
    if (const std::string value = environment.get(name); !value.empty()) {
      entries.push_back(concat(name, "=", value));
    }
  }
  return entries;
}

}  // namespace nvmend
