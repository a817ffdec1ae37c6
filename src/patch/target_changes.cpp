// nvmend builds retired targets from their old virtual target, which keeps a warp in lockstep and __CUDA_ARCH__ as it
// was. A flag cannot, so the targets change only for kernels that show no sign of caring.
#include "base/pattern.h"
#include "command/targets.h"
#include "os/knowledge.h"
#include "patch/added_flags.h"
#include "patch/flag_changes.h"
#include "patch/flag_spelling.h"
#include "patch/lockstep_signs.h"
#include "source/macro_tests.h"
#include "toolchain/project.h"

namespace nvmend {
namespace {

/// What a compile that names no target is taken to get, so that it counts as one with lockstep.
constexpr Arch oldest_default{52};

std::vector<Argument> target_arguments(const Command& command) {
  return command.all({Option::architecture, Option::code, Option::generate_code});
}

Images images_of(const Command& command) {
  return Targets::read(command, {.default_arch = oldest_default}, {}).images();
}

/// Those that nvcc is told, with no old target behind them.
Images plain_images_of(const Command& command) { return images_of(Command{target_arguments(command)}); }

std::vector<int> numbers_of(const std::vector<Arch>& archs) {
  std::vector<int> numbers;
  std::ranges::transform(archs, std::back_inserter(numbers), &Arch::number);
  return numbers;
}

/// A command may compile sources for the host along with its kernels.
std::vector<Path> files_with_kernels(const RecordedCall& call, Draft& draft) {
  const auto is_cuda = [](const Path& source) { return source.extension() == ".cu"; };
  std::vector<Path> files = draft.files_read_by(call);
  if (call.asked.has(Option::language) || std::ranges::all_of(call.sources, is_cuda)) {
    return files;
  }
  std::set<Path> for_host;
  std::set<Path> for_device;
  for (const Path& source : call.sources) {
    const std::vector<Path> read = draft.files_read_by(source, call);
    (is_cuda(source) ? for_device : for_host).insert(read.begin(), read.end());
  }
  std::erase_if(files, [&](const Path& file) { return for_host.contains(file) && !for_device.contains(file); });
  return files;
}

/// Why the call would be another program with these images than with the ones that nvmend gave it.
std::optional<std::string> objection_to_images(const RecordedCall& call, const Images& images, Draft& draft) {
  const std::vector<Arch> built = virtual_targets_of(images_of(call.mended));
  const std::vector<Arch> patched = virtual_targets_of(images);
  if (!call.asked.compiles_cuda() || built == patched || built.empty() || patched.empty()) {
    return std::nullopt;
  }
  const std::string start = concat("it is built as for sm_", built.back().text(), ", and ");
  const std::vector<Path> files = files_with_kernels(call, draft);
  if (run_in_lockstep(images_of(call.mended)) && !run_in_lockstep(images)) {
    if (const auto sign = lockstep_sign_in(files, draft)) {
      return concat(start, "may count on a warp running in lockstep, as it ", *sign, ". With sm_",
                    patched.back().text(),
                    " it could compute something else; port it to __syncwarp() and the _sync functions first");
    }
  }
  const Words other_macros = built_in_knowledge("targets.yaml").require("target-macros").texts();
  const Pattern harmless(draft.knowledge.require("harmless-target-test").text());
  for (const Path& file : files) {
    const std::string text = harmless.replace_all(draft.files.text(file), "");
    if (source::may_tell_apart(text, "__CUDA_ARCH__", built.back().number * 10L, patched.back().number * 10L) ||
        std::ranges::any_of(other_macros, [&](const std::string& macro) { return contains(text, macro); })) {
      return concat(start, draft.name_of(file), " has other code for sm_", patched.back().text(),
                    "; see that this code is right, and change the target yourself");
    }
  }
  return std::nullopt;
}

/// The calls that name the same targets, which are likely to have them from one place.
struct TargetGroup {
  std::vector<const RecordedCall*> calls;
  const RecordedCall* leader = nullptr;  ///< The mended one whose targets all of them get.
};

auto claim_to_lead(const RecordedCall& call) {
  const std::vector<Arch> archs = virtual_targets_of(plain_images_of(call.mended));
  return std::tuple(call.asked.compiles_cuda(), archs.empty() ? 0 : archs.front().number,
                    call.asked.phase() >= Phase::compile);
}

class TargetSpeller {
 public:
  TargetSpeller(const TargetGroup& group, BuildFiles& build_files, Draft& draft)
      : group_(group),
        old_arguments_(target_arguments(group.leader->asked)),
        new_arguments_(target_arguments(group.leader->mended)),
        old_images_(plain_images_of(group.leader->asked)),
        new_images_(plain_images_of(group.leader->mended)),
        build_files_(build_files),
        draft_(draft) {
    const std::vector<int> before = numbers_of(virtual_targets_of(old_images_));
    now_ = numbers_of(virtual_targets_of(new_images_));
    std::ranges::copy_if(now_, std::back_inserter(come_), [&](int number) { return !has(before, number); });
    for (const Image& image : old_images_) {
      const auto is_same_code = [&](const Image& other) { return other.arch.number == image.arch.number; };
      if (!has(now_, image.arch.number) && std::ranges::none_of(new_images_, is_same_code)) {
        add_once(gone_, image.arch.number);
      }
    }
  }

  std::string describe() const { return Edit{old_arguments_, Command{new_arguments_}.words()}.describe(); }

  bool adds_gencode() const { return Command::parse(added_words()).has(Option::generate_code); }

  bool is_given_by_user() const {
    const BuildFile given = build_files_.of_user();
    const auto is_spelt = [&](const Argument& one) { return !respell_flag(given, one.words, {}).empty(); };
    return std::ranges::any_of(removed(), is_spelt) || !in_lists({given}).empty();
  }

  /// Nothing if no place was found.
  FileEdits edits_for(const RecordedCall& call) const {
    const std::vector<BuildFile>& files = build_files_.of(call);
    const std::vector<Argument> going = removed();
    if (going.empty()) {
      return added_to(files, call);
    }
    FileEdits edits;
    bool needs_numbers = false;
    Words words = added_words();
    // The highest is the likeliest to stand outside any condition on the toolkit's version.
    for (const auto& argument : std::vector(going.rbegin(), going.rend())) {
      const FileEdits found = respell_flag(files, argument.words, words);
      needs_numbers |= found.empty();
      words = found.empty() ? words : Words{};
      append(edits, found);
    }
    edits = tidied(edits, files);
    if (!needs_numbers) {
      return edits;
    }
    const FileEdits numbers = can_be_numbers(call) ? in_lists(files) : FileEdits{};
    if (numbers.empty()) {
      return edits.empty() ? in_place_of_cmake_default(files, call) : FileEdits{};
    }
    for (const FileEdit& number : numbers) {
      const auto covers = [&](const FileEdit& one) {
        return one.path == number.path && one.begin < number.end && number.begin < one.end;
      };
      append(edits, std::ranges::any_of(edits, covers) ? FileEdits{} : FileEdits{number});
    }
    return edits;
  }

 private:
  static std::vector<Argument> without(std::vector<Argument> arguments, const std::vector<Argument>& others) {
    std::erase_if(arguments,
                  [&](const Argument& one) { return std::ranges::count(others, one.words, &Argument::words) > 0; });
    return arguments;
  }

  std::vector<Argument> removed() const { return without(old_arguments_, new_arguments_); }

  /// In the manner of the flags that are there, and with no brackets, which shells and CMake would read.
  Words added_words() const {
    const std::vector<Argument> added = without(new_arguments_, old_arguments_);
    const bool has_two_words = !old_arguments_.empty() && old_arguments_[0].words.size() == 2;
    const auto option = [&](const std::string& name, const std::string& value) {
      return has_two_words ? Words{name, value} : Words{concat(name, "=", value)};
    };
    const bool takes_one_target = std::ranges::any_of(group_.calls, [](const RecordedCall* call) {
      return call->asked.phase() == Phase::intermediate || call->asked.phase() == Phase::cubin;
    });
    const Images images = added.empty() ? Images{} : images_of(Command{added});
    const bool has_gencodes = std::ranges::count(old_arguments_, Option::generate_code, &Argument::id) > 0;
    if (added.size() == 1 && added[0].id == Option::architecture && !has_gencodes) {
      return option("-arch", added[0].value);
    }
    if (takes_one_target && !images.empty()) {
      return option("-arch", Image::machine_code(images[0].source).name());
    }
    Words words;
    for (const Image& image : images) {
      append(words, option("-gencode", concat("arch=", Image::ptx(image.source).name(), ",code=", image.name())));
    }
    return words;
  }

  FileEdits added_to(const std::vector<BuildFile>& files, const RecordedCall& call) const {
    for (const Argument& kept : old_arguments_) {
      Words words = kept.words;
      append(words, added_words());
      if (FileEdits edits = respell_flag(files, kept.words, words); !edits.empty()) {
        return edits;
      }
    }
    return added_words().empty() ? FileEdits{} : add_flags(files, call, added_words(), draft_);
  }

  /// A number stands for machine code of its own virtual target. Code for another GPU must then come from PTX.
  bool can_be_numbers(const RecordedCall& call) const {
    const auto is_new_and_crossed = [&](const Image& image) {
      return image.source != image.arch && !has(old_images_, image);
    };
    const auto has_suffix = [&](const Image& image) { return image.source.suffix != 0 && !has(old_images_, image); };
    const bool has_ptx = std::ranges::count(old_images_, ImageKind::ptx, &Image::kind) > 0;
    // A build that hands the number to its sources would hand them another.
    const std::string macros = join(call.asked.list_values(Option::define), " ");
    const bool is_in_macro = std::ranges::any_of(gone_, [&](int number) {
      return Pattern(concat("[=_]", std::to_string(number), "0?\\b")).find(macros).has_value();
    });
    return !is_in_macro && std::ranges::none_of(new_images_, has_suffix) &&
           (has_ptx || std::ranges::none_of(new_images_, is_new_and_crossed));
  }

  FileEdits in_lists(const std::vector<BuildFile>& files) const {
    FileEdits edits;
    for (const BuildFile& file : now_.empty() ? std::vector<BuildFile>{} : files) {
      for (const std::vector<SpelledTarget>& list : target_lists_in(file, draft_.knowledge)) {
        // The number in `arch=compute_35,code=sm_35` is part of a flag that this build has not used.
        if (!file.text.substr(list.back().item.end, 6).starts_with(",code")) {
          append(edits, respell_target_list(file, list, gone_, come_, now_.front()));
        }
      }
    }
    return edits;
  }

  FileEdits in_place_of_cmake_default(const std::vector<BuildFile>& files, const RecordedCall& call) const {
    const auto names_some = [](const BuildFile& file) { return contains(file.text, "CUDA_ARCHITECTURES"); };
    if (!is_by_cmake_language(files, call, draft_) || std::ranges::any_of(files, names_some) || !can_be_numbers(call) ||
        !contains(old_arguments_[0].text(), "--generate-code=") || old_arguments_.size() > 1) {
      return {};
    }
    Words numbers;
    for (const int number : now_) {
      numbers.push_back(std::to_string(number));
    }
    const std::string& line = draft_.knowledge.require("cmake").require("set-targets").text();
    return add_cmake_setting(files, with_slots(line, {{"numbers", join(numbers, " ")}}), draft_);
  }

  const TargetGroup& group_;
  std::vector<Argument> old_arguments_;
  std::vector<Argument> new_arguments_;
  Images old_images_;
  Images new_images_;
  std::vector<int> now_;  ///< The numbers of the virtual targets.
  std::vector<int> come_;
  std::vector<int> gone_;
  BuildFiles& build_files_;
  Draft& draft_;
};

std::vector<TargetGroup> target_groups(const std::vector<CallChanges>& changes) {
  std::map<Words, TargetGroup> by_targets;
  for (const CallChanges& one : changes) {
    const RecordedCall& call = *one.call;
    TargetGroup& group = by_targets[Command{target_arguments(call.asked)}.words()];
    if (call.is_nvcc()) {
      group.calls.push_back(&call);
    }
    if (one.changes_targets && (group.leader == nullptr || claim_to_lead(call) > claim_to_lead(*group.leader))) {
      group.leader = &call;
    }
  }
  std::vector<TargetGroup> groups;
  for (const auto& [words, group] : by_targets) {
    if (group.leader != nullptr) {
      groups.push_back(group);
    }
  }
  return groups;
}

bool names_retired_target(const RecordedCall& call) {
  return std::ranges::count(call.entry.notes, "target-retired", &Note::rule) > 0;
}

std::vector<Path> cuda_sources_below(const Path& root) {
  std::vector<Path> sources = scan_project({root}, "").sources;
  std::erase_if(sources, [](const Path& source) { return source.extension() != ".cu"; });
  std::ranges::transform(sources, sources.begin(), real_path);
  return sources;
}

/// True if every call of the group keeps its meaning.
bool check_meaning(const TargetGroup& group, Draft& draft) {
  bool is_kept = true;
  for (const RecordedCall* call : group.calls) {
    const bool is_retired = names_retired_target(*call);
    const auto old_target = PtxWork::of(call->mended).old_target;
    auto objection = objection_to_images(*call, plain_images_of(group.leader->mended), draft);
    // With no retired target, only the source can have made nvmend choose an old one.
    if (!objection && old_target && !is_retired && call->asked.compiles_cuda()) {
      objection =
          concat("it needs a warp to run in lockstep, as on sm_", old_target->wanted.text(),
                 ", which no flag of this toolkit gives; port it to __syncwarp() and the _sync functions first");
    }
    if (objection) {
      // nvcc goes on refusing a retired target, as long as the patch leaves it there.
      draft.leave_out(*call, *objection, old_target && !is_retired ? Lack::may_be_wrong : Lack::fails);
      is_kept = false;
    }
  }
  return is_kept;
}

/// The same for the sources that the record does not show, and that the build files may give these targets too.
bool check_unseen_sources(const TargetGroup& group, BuildFiles& build_files, Draft& draft) {
  const RecordedCall& leader = *group.leader;
  if (!run_in_lockstep(plain_images_of(leader.asked)) || run_in_lockstep(plain_images_of(leader.mended))) {
    return true;
  }
  std::string build_text;
  for (const BuildFile& file : build_files.of(leader)) {
    build_text += file.text;
  }
  const bool may_lack_any = draft.build.has_failed || (draft.build.runs.empty() && !names_retired_target(leader));
  for (const Path& source : cuda_sources_below(draft.build.root)) {
    const auto compiles_it = [&](const RecordedCall& call) { return has(call.sources, source); };
    const auto compiles_neighbour = [&](const RecordedCall* call) {
      return !call->sources.empty() && call->sources[0].parent_path() == source.parent_path();
    };
    const bool is_named = contains(build_text, source.filename().native()) ||
                          contains(build_text, source.stem().native() + ".o") ||
                          (contains(build_text, "*.cu") && std::ranges::any_of(group.calls, compiles_neighbour));
    if (std::ranges::any_of(draft.build.calls, compiles_it) || (!may_lack_any && !is_named)) {
      continue;
    }
    if (const auto sign = lockstep_sign_in(draft.files_read_by(source, leader), draft)) {
      draft.leave_out(
          draft.name_of(source),
          concat("the targets stay, since it may share them and count on a warp running in lockstep, as it ", *sign));
      return false;
    }
  }
  return true;
}

void spell_targets(const TargetGroup& group, BuildFiles& build_files, Draft& draft) {
  const TargetSpeller speller(group, build_files, draft);
  if (speller.is_given_by_user()) {
    draft.leave_out(*group.leader,
                    concat("nvmend ", speller.describe(), ", and the targets come from your command or environment"));
    return;
  }
  const auto compiles_for_lto = [](const RecordedCall* call) {
    return call->asked.compiles_cuda() && call->asked.has(Option::link_time_optimisation);
  };
  if (speller.adds_gencode() && std::ranges::any_of(group.calls, compiles_for_lto)) {
    draft.leave_out(*group.leader,
                    concat("nvmend ", speller.describe(), ", and a compile with -dlto takes no -gencode"));
    return;
  }
  // A link that names no target must get those of its objects.
  const bool links_objects = group.leader->asked.is_relocatable() || !group.leader->asked.compiles_cuda();
  for (const RecordedCall* call : group.calls) {
    const bool is_changed = plain_images_of(call->asked) != plain_images_of(call->mended) || call == group.leader;
    if (!is_changed && !(links_objects && call->sources.empty())) {
      continue;
    }
    const FileEdits edits = speller.edits_for(*call);
    if (edits.empty() || !build_files.add(edits)) {
      draft.leave_out(*call,
                      concat("nvmend ", speller.describe(), ", and no place for that was found in a build file"));
    }
  }
}

}  // namespace

bool change_targets(const std::vector<CallChanges>& changes, BuildFiles& build_files, Draft& draft) {
  const std::vector<TargetGroup> groups = target_groups(changes);
  bool is_meaning_kept = true;
  for (const TargetGroup& group : groups) {
    is_meaning_kept &= check_meaning(group, draft) && check_unseen_sources(group, build_files, draft);
  }
  for (const TargetGroup& group : is_meaning_kept ? groups : std::vector<TargetGroup>{}) {
    spell_targets(group, build_files, draft);
  }
  return is_meaning_kept;
}

}  // namespace nvmend
