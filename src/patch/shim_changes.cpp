// nvmend brings a shim to the compiler in three ways, and each has its counterpart in a source:
// - a forced header, or one that wraps a toolkit's, is included at the top;
// - a stand-in for a missing header takes the place of that header's #include;
// - one that a changed copy includes stays where it is.
#include "base/embedded.h"
#include "base/pattern.h"
#include "patch/compat_header.h"
#include "patch/shim_text.h"
#include "patch/source_changes.h"
#include "patch/unused_parts.h"

namespace nvmend {
namespace {

std::vector<Path> files_below(const Path& folder) {
  std::vector<Path> files;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, ignored)) {
    if (entry.is_regular_file(ignored)) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

/// False for a corrected copy of a toolkit's or a compiler's header, which is not nvmend's to hand out.
bool is_own_shim(const Path& file) {
  const std::string text = read_file(file).value_or("");
  return std::ranges::count(embedded_files(), std::string_view(text), &EmbeddedFile::text) > 0;
}

bool only_forwards(const Path& file) {
  return Pattern(R"(\A#include <[^>]+>\n\z)").find(read_file(file).value_or("")).has_value();
}

bool wraps_header(const Path& shim) {
  const std::string text = read_file(shim).value_or("");
  return contains(text, "#include_next") && !contains(text, "__has_include_next");
}

class ShimPlacer {
 public:
  explicit ShimPlacer(Draft& draft) : draft_(draft), header_(draft) {}

  void place(const std::vector<CallChanges>& changes) {
    for (const CallChanges& one : changes) {
      if (has_shims(one) && can_ship(one)) {
        note_needs_of(one);
      }
    }
    for (const auto& [file, call] : by_file_) {
      replace_includes_in(file, call);
    }
    for (const auto& [source, need] : by_source_) {
      include_at_top(source, need);
    }
    header_.finish(shared_.setting.code);
  }

 private:
  struct Need {
    const RecordedCall* call = nullptr;
    ShimSetting setting;
    std::vector<Path> forced;
    std::vector<std::pair<std::string, std::string>> written;
  };

  static bool has_shims(const CallChanges& one) {
    return !one.forced_shims.empty() || !one.shim_folders.empty() || !one.source_edits.empty() ||
           !one.shim_macros.empty() || !one.written_shims.empty();
  }

  bool can_ship(const CallChanges& changes) {
    for (const Path& folder : changes.shim_folders) {
      const auto may_ship = [&](const Path& file) {
        return (is_own_shim(file) || only_forwards(file)) && !draft_.shows("read-only-by-system", file.native());
      };
      if (!std::ranges::all_of(files_below(folder), may_ship)) {
        draft_.leave_out(*changes.call,
                         "nvmend compiled it with a corrected copy of a toolkit's or a compiler's header, which a "
                         "patch cannot carry; `nvmend report --last` says how to fix it");
        return false;
      }
    }
    return true;
  }

  /// A file that several calls read gets what any of them needs.
  void note_needs_of(const CallChanges& changes) {
    const auto widen = [&](Need& need, const std::string& code) {
      need.call = changes.call;
      need.setting.macros.insert(changes.shim_macros.begin(), changes.shim_macros.end());
      need.setting.code += code;
      need.setting.may_be_c = draft_.has_c_source();
      for (const Path& folder : changes.shim_folders) {
        add_once(need.setting.folders, folder);
      }
    };
    for (const Path& source : changes.call->sources) {
      const std::vector<Path> files = changes.call->sources.size() == 1 ? draft_.files_read_by(*changes.call)
                                                                        : draft_.files_read_by(source, *changes.call);
      widen(by_source_[source], draft_.code_of(files));
      for (const Path& shim : changes.forced_shims) {
        add_once(by_source_[source].forced, shim);
      }
      for (const auto& shim : changes.written_shims) {
        add_once(by_source_[source].written, shim);
      }
      for (const Path& file : files) {
        widen(shared_, by_file_.contains(file) ? "" : draft_.code_of({file}));
        by_file_[file] = changes.call;
      }
    }
  }

  /// A folder of shims may stand last on the include path.
  static bool is_found_sooner(const std::string& header, const Path& shims, const RecordedCall& call) {
    const Words folders = call.mended.list_values(Option::include_path);
    const auto holds_it = [&](const std::string& folder) { return file_exists(call.folder / folder / header); };
    const auto first = std::ranges::find_if(folders, holds_it);
    return first != folders.end() && *first != shims;
  }

  /// The shim that an #include of the project has led to, if it stands in for a header or a changed copy names it.
  std::optional<Path> shim_for(const Directive& directive, const Path& file) const {
    const std::string header = directive.header();
    if (header.empty() || header.starts_with('/')) {
      return draft_.store.is_unpacked(header) ? std::optional<Path>(header) : std::nullopt;
    }
    if (!directive.has_brackets() && file_exists(file.parent_path() / header)) {
      return std::nullopt;
    }
    for (const Path& folder : shared_.setting.folders) {
      if (file_exists(folder / header) && !is_found_sooner(header, folder, *by_file_.at(file))) {
        return wraps_header(folder / header) ? std::nullopt : std::optional(real_path(folder / header));
      }
    }
    return std::nullopt;
  }

  void replace_includes_in(const Path& file, const RecordedCall* call) {
    const std::string old_text = draft_.files.text(file);
    std::string text;
    size_t copied = 0;
    // From the top, since the header gets its parts in this order, and one may need an earlier one.
    for (const Directive& one : directives_of(old_text)) {
      const auto shim = shim_for(one, file);
      if (!shim) {
        continue;
      }
      ShimJoiner joiner(shared_.setting, draft_.knowledge);
      std::string part = joiner.join_from(*shim, true);
      if (!joiner.problem().empty() || !draft_.may_change(file)) {
        const std::string reason = concat(draft_.name_of(file), " needs a stand-in for ", shim->filename().string());
        draft_.leave_out(*call, joiner.problem().empty() ? reason : joiner.problem(), Lack::may_be_wrong);
        return;
      }
      if (has_substance(part)) {
        part.insert(0, joiner.definitions_for(part));
        if (draft_.shows("stand-ins-yield", one.header())) {
          part = concat("#if __has_include(<", one.header(), ">)\n#include <", one.header(), ">\n#else\n", part,
                        "#endif\n");
        }
        part = header_.line_for(file, part, joiner.topic());
      }
      text += old_text.substr(copied, one.begin - copied) + part;
      copied = one.end;
    }
    draft_.files.set(file, text + old_text.substr(copied));
  }

  /// The wrappers make one part of the header, and each forced shim another, which sources can share.
  void include_at_top(const Path& source, const Need& need) {
    std::vector<std::vector<Path>> groups(1);
    for (const Path& folder : need.setting.folders) {
      std::ranges::copy_if(files_below(folder), std::back_inserter(groups[0]), wraps_header);
    }
    for (const Path& shim : need.forced) {
      groups.insert(groups.end() - 1, {shim});
    }
    std::vector<std::pair<std::string, std::string>> parts = need.written;
    for (const std::vector<Path>& group : groups) {
      ShimJoiner joiner(need.setting, draft_.knowledge);
      std::string text;
      for (const Path& shim : group) {
        text += joiner.join_from(real_path(shim), !is_own_shim(shim));
      }
      if (!joiner.problem().empty()) {
        draft_.leave_out(*need.call, joiner.problem());
        return;
      }
      const std::string used = without_unused_parts(text, need.setting.code, draft_.knowledge);
      if (has_substance(used) || (group.size() == 1 && !is_own_shim(group[0]))) {
        parts.emplace_back(joiner.definitions_for(text) + text, joiner.topic());
      }
    }
    if (!parts.empty() && !draft_.may_change(source)) {
      draft_.leave_out(*need.call, "it needs a shim, and is not one of the project's sources");
      return;
    }
    std::string lines;
    for (const auto& [text, topic] : parts) {
      const bool is_one_macro = text.starts_with("#define ") && std::ranges::count(text, '\n') == 1;
      lines += is_one_macro ? text : header_.line_for(source, text, topic);
    }
    const std::string& text = draft_.files.text(source);
    draft_.files.set(source, lines.empty() ? text : with_lines_at(text, place_before_includes(text), lines));
  }

  Draft& draft_;
  CompatHeader header_;
  Need shared_;  ///< Of all calls together, since one #include line serves them all.
  std::map<Path, const RecordedCall*> by_file_;
  std::map<Path, Need> by_source_;
};

}  // namespace

void add_shims(const std::vector<CallChanges>& changes, Draft& draft) { ShimPlacer(draft).place(changes); }

}  // namespace nvmend
