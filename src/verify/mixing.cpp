#include "verify/mixing.h"

#include "command/edit.h"
#include "command/source_edit.h"
#include "command/standard.h"
#include "command/tool.h"
#include "record/earlier_changes.h"
#include "toolchain/changed_headers.h"
#include "toolchain/cuda_signs.h"
#include "toolchain/linked_code.h"
#include "toolchain/linked_objects.h"
#include "verify/old_source.h"
#include "verify/shared_types.h"
#include "verify/signed_char.h"
#include "verify/string_abi.h"

namespace nvmend {
namespace {

/// The standards in which the link's files share types. A shared library keeps the marks of its objects.
std::vector<int> marked_standards(const Command& link, Facts& facts) {
  Words files = LinkedFiles::of(link, facts).all();
  append(files, shared_libraries_of(link, facts));
  std::vector<int> standards;
  for (const std::string& file : files) {
    for (const ObjectFile& object : facts.objects_in(file, Detail::device_code)) {
      for (const std::string& comment : object.compilers) {
        if (const auto standard = parse_standard(after(comment, standard_mark))) {
          add_once(standards, *standard);
        }
      }
    }
  }
  return standards;
}

bool has_standard_mark(const LinkedObject& object) {
  return std::ranges::any_of(object.content.compilers,
                             [](const std::string& comment) { return comment.starts_with(standard_mark); });
}

bool is_plain_c(const Command& command) {
  return std::ranges::all_of(command.sources(), [](const std::string& source) { return source.ends_with(".c"); });
}

class MixingCheck {
 public:
  MixingCheck(const Command& link, Facts& facts) : link_(link), facts_(facts) {}

  void check_switch(const ToolkitSwitch& change, const std::string& name) {
    const std::string before = concat("was compiled before the switch to ", name);
    for (const LinkedObject& object : objects()) {
      if (!object.compile && (has_cuda_source(object) || is_left_over(object, change))) {
        result.add_stale(object.name(), before);
      } else if (object.compile && object.compile->toolkit != change.root && may_use_cuda(object)) {
        result.add_error(object.name(), concat("was compiled for another toolkit than ", name));
      }
    }
    for (const LinkedObject& library : own_shared_libraries_of(link_, facts_)) {
      const bool is_of_other_toolkit =
          library.compile ? library.compile->toolkit != change.root : is_left_over(library, change);
      if (is_of_other_toolkit && object_has_cuda(library.content)) {
        result.add_stale(library.name(), before);
      }
    }
  }

  /// An earlier build had a switch of toolkit, and this one has none.
  void check_ended_switch(const std::string& root, const std::string& name) {
    std::vector<LinkedObject> all = objects();
    append(all, own_shared_libraries_of(link_, facts_));
    for (const LinkedObject& object : all) {
      const RecordEntry compile = object.compile.value_or(RecordEntry{});
      const bool was_switched = compile.toolkit_choice == RecordEntry::ToolkitChoice::switched;
      if (was_switched && compile.toolkit != root && may_use_cuda(object)) {
        result.add_stale(object.name(), concat("was compiled under a switch away from ", name));
      }
    }
  }

  /// g++ got the headers of a toolkit before the build had shown which one it uses.
  void check_guesses(const std::string& root, const std::string& name) {
    for (const LinkedObject& object : objects()) {
      const RecordEntry compile = object.compile.value_or(RecordEntry{});
      if (compile.toolkit_choice == RecordEntry::ToolkitChoice::guessed && compile.toolkit != root) {
        result.add_error(object.name(), concat("was compiled for another toolkit than ", name));
      }
    }
  }

  void check_standard(int standard) {
    const std::string name = standard_name(standard);
    for (const LinkedObject& object : objects()) {
      if (has_standard_mark(object)) {
        continue;
      }
      if (!object.compile) {
        if (!sources_of_object(object, facts_).empty()) {
          result.add_stale(object.name(),
                           concat("was compiled in an unknown standard, and other objects share types as ", name));
        }
        continue;
      }
      const Command command = with_absolute_paths(object);
      const int own = facts_.standard_of(object.command_as_run());
      if (own != standard && !is_plain_c(command) && may_tell_standards_apart(command, own, standard, facts_)) {
        result.add_error(object.name(), concat("is ", standard_name(own), ", and other objects share types as ", name));
      }
    }
  }

  /// If a part of the link has the `std::string` that nvmend chose, no part may spell out the other.
  void check_string_abi(int chosen) {
    Words others;
    bool has_chosen = false;
    const auto look_at = [&](const std::string& name, std::optional<int> abi) {
      has_chosen |= abi == chosen;
      if (abi && abi != chosen) {
        add_once(others, name);
      }
    };
    for (const std::string& source : link_.sources()) {
      look_at(source, string_abi_of(link_));
    }
    for (const LinkedObject& object : objects()) {
      look_at(object.name(), string_abi_of(object.command_as_run()));
    }
    for (const LinkedObject& library : own_shared_libraries_of(link_, facts_)) {
      look_at(library.name(), string_abi_of(library.command_as_run()));
      for (const LinkedObject& part : objects_of_link(with_absolute_paths(library), facts_)) {
        look_at(library.name(), string_abi_of(part.command_as_run()));
      }
    }
    for (const std::string& name : has_chosen ? others : Words{}) {
      result.errors += concat("nvmend: error: ", name, " has another std::string than the objects with ",
                              string_abi_macro, "=", std::to_string(chosen), "\n");
    }
  }

  /// With two sets of names a link may still succeed, and one file then fails to catch what another throws.
  void check_thrust_names() {
    const auto has_old_names = [](const LinkedObject& object) {
      return object.command().defines(old_thrust_names_macro);
    };
    if (std::ranges::none_of(objects(), has_old_names)) {
      return;
    }
    const std::string_view what = "names Thrust's types otherwise than the objects that were compiled again";
    for (const std::string& source : link_.defines(old_thrust_names_macro) ? Words{} : link_.sources()) {
      result.add_error(source, what);
    }
    const auto has_new_name = [](const Symbol& symbol) { return contains(symbol.name, "THRUST_"); };
    for (const LinkedObject& object : objects()) {
      if (object.compile && std::ranges::any_of(object.content.symbols, has_new_name)) {
        result.add_error(object.name(), what);
      }
    }
  }

  /// A file that needed no mend was written for the same old toolkit as the one beside it.
  void check_lockstep() {
    const auto is_old = [](const LinkedObject& object) { return object.compile && object.compile->is_old_source; };
    if (std::ranges::none_of(objects(), is_old)) {
      return;
    }
    for (const LinkedObject& object : objects()) {
      // A device link would not find one target that all objects have.
      if (!object.compile || !object.compile->mended.empty() || object.content.is_relocatable) {
        continue;
      }
      if (may_need_old_default_target(with_absolute_paths(object), facts_)) {
        result.add_error(object.name(), "has today's default target, in a project that is older than the toolkit");
      }
    }
  }

  /// Another file of the build has changed a header since these objects read it.
  void check_headers(const ChangedHeaders& changed) {
    const auto is_refusal = [](const Note& note) {
      return note.rule == changed_header_rule && note.kind == Note::Kind::warning;
    };
    for (const LinkedObject& object : objects()) {
      if (!object.compile || std::ranges::any_of(object.compile->notes, is_refusal)) {
        continue;
      }
      Words edits = object.compile->mended;
      std::erase_if(edits, [](const std::string& word) { return !word.starts_with(source_edit_prefix); });
      const Command command = apply_edit(with_absolute_paths(object), {{}, edits});
      if (!changed.texts_missed_by(command).empty() && is_up_to_date(object, command)) {
        result.add_error(object.name(), "was compiled before this build changed one of its headers");
      }
    }
  }

  const std::vector<LinkedObject>& objects() {
    if (!objects_) {
      objects_ = objects_of_link(link_, facts_);
    }
    return *objects_;
  }

  Mixing result;

 private:
  /// If not, it is the build's choice to link an object of other sources.
  bool is_up_to_date(const LinkedObject& object, const Command& command) {
    const long long made_at = object.compile.value_or(RecordEntry{}).made_at;
    return std::ranges::all_of(facts_.project_files(command),
                               [&](const std::string& file) { return time_of_change(file) < made_at; });
  }

  /// For a recorded object.
  bool may_use_cuda(const LinkedObject& object) {
    return object_has_cuda(object.content) || includes_cuda(with_absolute_paths(object), facts_);
  }

  bool has_cuda_source(const LinkedObject& object) {
    return std::ranges::any_of(sources_of_object(object, facts_), [&](const Path& source) {
      const Command compile =
          gcc_tool().parse("g++", {"-xc++", source, "-I" + (source.parent_path() / "../include").string()});
      return source.extension() == ".cu" || object_has_cuda(object.content) || includes_cuda(compile, facts_);
    });
  }

  /// An earlier build made it here, from a source that is not known. What came from elsewhere is the user's choice.
  bool is_left_over(const LinkedObject& object, const ToolkitSwitch& change) {
    const bool is_from_before = time_of_change(object.file) < change.since;
    if (!is_from_before || !was_made_here(object, link_, facts_)) {
      return false;
    }
    // A library may be one that the build does not make, so it must show CUDA.
    const bool is_loose = object.content.member.empty() && !is_shared_library(object.file);
    return object_has_cuda(object.content) || (is_loose && sources_of_object(object, facts_).empty());
  }

  const Command& link_;
  Facts& facts_;
  std::optional<std::vector<LinkedObject>> objects_;
};

void check_toolkits(MixingCheck& check, const ToolkitSwitch& change, Facts& facts) {
  const auto name = [&] { return "CUDA " + facts.toolkit().version.text(); };
  if (change.is_on()) {
    check.check_switch(change, name());
    return;
  }
  if (was_changed(EarlierChange::toolkit, facts.settings().session) && facts.has_toolkit()) {
    check.check_ended_switch(facts.resolve(facts.toolkit().root), name());
  }
  if (!facts.recorded(Selection::with_guessed_toolkit).empty() && facts.has_toolkit()) {
    check.check_guesses(facts.resolve(facts.toolkit().root), name());
  }
}

std::optional<int> string_abi_chosen_by_nvmend(const Command& link, const Session& session) {
  if (string_abi_of(link) != string_abi_of(link.without_mends())) {
    return string_abi_of(link);
  }
  if (was_changed(EarlierChange::new_string_abi, session)) {
    return 1;
  }
  return was_changed(EarlierChange::old_string_abi, session) ? std::optional(0) : std::nullopt;
}

}  // namespace

void Mixing::add_error(const std::string& name, std::string_view what) {
  errors += concat("nvmend: error: ", name, " ", what, "\n");
}

void Mixing::add_stale(const std::string& name, std::string_view what) {
  add_error(name, what);
  add_once(stale_objects, name);
}

Mixing find_mixing(const Command& link, const ToolkitSwitch& change, Facts& facts) {
  if (link.phase() != Phase::link && link.phase() != Phase::device_link) {
    return {};
  }
  const Session& session = facts.settings().session;
  MixingCheck check(link, facts);
  check_toolkits(check, change, facts);
  if (const auto abi = string_abi_chosen_by_nvmend(link, session)) {
    check.check_string_abi(*abi);
  }
  if (was_changed(EarlierChange::old_thrust_names, session)) {
    check.check_thrust_names();
  }
  if (was_changed(EarlierChange::old_source, session) && facts.has_toolkit()) {
    check.check_lockstep();
  }
  check_signed_char(
      link, [&]() -> const auto& { return check.objects(); }, facts, check.result);
  if (const ChangedHeaders changed(facts); changed.count() > 0) {
    check.check_headers(changed);
  }

  const std::vector<int> standards = marked_standards(link, facts);
  if (standards.size() > 1) {
    check.result.errors += concat("nvmend: error: some objects share types as ", standard_name(standards[0]),
                                  ", and others as ", standard_name(standards[1]), "\n");
  } else if (standards.size() == 1) {
    check.check_standard(standards[0]);
  }
  return check.result;
}

}  // namespace nvmend
