#include "build/setup.h"

#include "base/error.h"
#include "build/toolkit_choice.h"
#include "build/view.h"
#include "toolchain/compiler_choice.h"
#include "toolchain/live_facts.h"

namespace nvmend {
namespace {

bool names_a_root(const Naming& naming) { return naming.variable == "CUDA_HOME" || naming.variable == "CUDA_PATH"; }

/// The C compiler that belongs to a C++ compiler.
std::string c_compiler_beside(const Path& compiler) {
  return compiler.parent_path() /
         replace_all(replace_all(compiler.filename().string(), "clang++", "clang"), "g++", "gcc");
}

class Builder {
 public:
  Builder(const SetupRequest& request, const Settings& settings, const Store& store)
      : request_(request),
        settings_(settings),
        store_(store),
        torch_(find_pytorch(request.command, settings.environment)),
        namings_(read_namings(settings, store)),
        chooser_(settings, store, torch_),
        setup_{.environment = settings.environment} {}

  Setup build() {
    const auto toolkit =
        request_.toolkit.empty() ? chooser_.choose(namings_) : chooser_.choose_by_hand(request_.toolkit, namings_);
    if (!toolkit) {
      return std::move(setup_);
    }
    setup_.has_toolkit = true;
    setup_.session.nvcc = toolkit->nvcc;
    const auto named = std::ranges::find_if(namings_, [](const Naming& naming) { return naming.toolkit.has_value(); });
    if (named != namings_.end() && !is_same_toolkit(*named->toolkit, *toolkit)) {
      switch_toolkit(*named->toolkit, *toolkit);
    } else if (!request_.toolkit.empty()) {
      replace_others_by(*toolkit);
    }
    const Toolkit& used =
        may_change() || !request_.toolkit.empty() || named == namings_.end() ? *toolkit : *named->toolkit;
    setup_.session.nvcc = used.nvcc;
    try {
      for (const Naming& naming : namings_) {
        point(naming, used);
      }
    } catch (const Error& error) {
      setup_.problems.emplace_back(error.what());
    }
    prepare_for_pytorch(used);
    return std::move(setup_);
  }

 private:
  bool may_change() const { return settings_.mend >= Grade::safe; }
  bool is_for_shell() const { return request_.command.empty(); }

  void set(const std::string& name, const std::string& value) {
    add_once(setup_.variables, name);
    setup_.environment.set(name, value);
  }

  void fill(const std::string& name, const std::string& value) {
    if (may_change() && settings_.environment.get(name).empty() && !value.empty()) {
      set(name, value);
    }
  }

  /// Says what is wrong, and gives whether it may be changed.
  bool report(const std::string& id, const std::string& cause, const std::string& change, const std::string& cure) {
    if (has(settings_.disabled_rules, id)) {
      return false;
    }
    if (settings_.mend != Grade::off) {
      setup_.notes.push_back({.kind = may_change() ? Note::Kind::mended : Note::Kind::warning,
                              .rule = id,
                              .subject = "the environment",
                              .cause = cause,
                              .changed = may_change() ? change : "",
                              .cure = cure});
    }
    return may_change();
  }

  void switch_toolkit(const Toolkit& from, const Toolkit& to) {
    const bool is_by_hand = !request_.toolkit.empty();
    const std::string cause = is_by_hand ? "--toolkit asks for " + request_.toolkit : chooser_.objection_to(from);
    report("env-toolkit", cause, concat("the whole build uses ", describe(to), " in place of ", describe(from)),
           concat("put ", to.nvcc.parent_path().string(), " first on PATH, and set CUDA_HOME=", to.root.string()));
    if (may_change() || is_by_hand) {
      replace_others_by(to);
    }
  }

  /// Objects of two toolkits must not meet, so paths that the build spells out are redirected too.
  void replace_others_by(const Toolkit& chosen) {
    setup_.session.replaces_toolkit = true;
    const auto move = [&](const std::string& from, const std::string& to) {
      if (const std::string folder = real_path(from); folder != "/usr/include" && !folder.starts_with("/usr/lib")) {
        setup_.session.moved_folders.emplace_back(folder, real_path(to));
      }
    };
    for (const Toolkit& other : chooser_.all_toolkits(namings_)) {
      if (!is_same_toolkit(other, chosen)) {
        move(other.include_folders.front(), chosen.include_folders.front());
        if (!other.library_folders.empty() && !chosen.library_folders.empty()) {
          move(other.library_folders.back(), chosen.library_folders.back());
        }
      }
    }
  }

  Path view_of(const Toolkit& toolkit) {
    if (!views_.contains(toolkit.nvcc)) {
      views_[toolkit.nvcc] = make_view(toolkit, store_);
    }
    return views_[toolkit.nvcc];
  }

  /// `nvmend run` catches nvcc wherever it is, so the build may keep the real paths. A shell has only the view.
  std::string value_for(const Naming& naming, const Toolkit& toolkit) {
    if (!names_a_root(naming)) {
      return view_of(toolkit) / "bin/nvcc";
    }
    return !is_for_shell() && has_usual_layout(toolkit) ? toolkit.root : view_of(toolkit);
  }

  void point(const Naming& naming, const Toolkit& chosen) {
    const bool is_other = naming.toolkit && !is_same_toolkit(*naming.toolkit, chosen);
    // A second toolkit that can serve stays where it is, since a build that works may be using it.
    const bool keeps_other = is_other && naming.is_usable && !setup_.session.replaces_toolkit &&
                             (!may_change() || chooser_.objection_to(*naming.toolkit).empty());
    const Toolkit& toolkit = keeps_other ? *naming.toolkit : chosen;
    if (naming.variable == "NVMEND_NVCC") {
      if (is_other && !keeps_other) {
        set(naming.variable, chosen.nvcc);
      }
      return;
    }
    if (!is_allowed(naming, toolkit, is_other && !keeps_other)) {
      return;
    }
    const bool is_fine = naming.is_usable && (!is_other || keeps_other);
    const bool names_other_compiler = naming.is_usable && !naming.toolkit;
    if (naming.variable == "PATH") {
      put_first_on_path(view_of(toolkit) / "bin");
    } else if (!is_fine || (is_for_shell() && !names_other_compiler)) {
      set(naming.variable, value_for(naming, toolkit));
    }
  }

  /// Reports a value that is overridden.
  bool is_allowed(const Naming& naming, const Toolkit& toolkit, bool is_replaced) {
    const std::string bin = toolkit.nvcc.parent_path();
    const std::string cure = naming.variable == "PATH"
                                 ? concat("put ", bin, " first on PATH")
                                 : concat("export ", naming.variable, "=",
                                          names_a_root(naming) ? toolkit.root.string() : toolkit.nvcc.string());
    const std::string change = naming.variable == "PATH"
                                   ? concat("put ", describe(toolkit), " on PATH")
                                   : concat("pointed ", naming.variable, " at ", describe(toolkit));
    if (is_replaced) {
      return setup_.session.replaces_toolkit ||
             report("env-toolkit",
                    concat(naming.variable, " leads to another toolkit, and ", chooser_.objection_to(*naming.toolkit)),
                    change, cure);
    }
    if (naming.variable == "PATH" && !naming.is_usable) {
      return report("env-path", "nvcc is not on PATH", change, cure);
    }
    if (!naming.value.empty() && !naming.is_usable) {
      const std::string_view fault = !names_a_root(naming)         ? "which is not a program"
                                     : contains(naming.value, ":") ? "a list with a colon, where it must be one folder"
                                                                   : "which does not hold bin/nvcc";
      return report("env-stale", concat(naming.variable, " is ", naming.value, ", ", fault), change, cure);
    }
    return true;
  }

  void put_first_on_path(const Path& bin) {
    std::string path = concat(":", settings_.environment.get("PATH"), ":");
    for (const std::string& folder : split(path, ":")) {
      path = nvcc_behind_view(Path(folder) / "nvcc") ? replace_all(path, concat(":", folder, ":"), ":") : path;
    }
    set("PATH", bin.string() + (path == "::" ? "" : path.substr(0, path.size() - 1)));
  }

  void prepare_for_pytorch(const Toolkit& toolkit) {
    LiveFacts facts(settings_, {.path = toolkit.nvcc, .environment = settings_.environment});
    // PyTorch asks the driver itself, whatever the settings say, and fails where it sees no GPU.
    if (facts.machine().gpus.empty() || facts.probed_machine().gpus.empty()) {
      fill("TORCH_CUDA_ARCH_LIST", torch_arch_list(facts.machine().gpus, toolkit.targets, torch_));
    }
    if (const auto jobs = jobs_that_fit()) {
      fill("MAX_JOBS", std::to_string(*jobs));
    }
    if (torch_) {
      choose_compiler_for_pytorch(facts, toolkit);
    }
  }

  void choose_compiler_for_pytorch(Facts& facts, const Toolkit& toolkit) {
    const Words given = split(settings_.environment.get("CXX"), " ");
    const std::string name = given.empty() ? "c++" : given.back();
    const auto current = facts.host_compiler(name);
    if (current ? torch_->accepts(*current, toolkit.version) : given.size() != 1) {
      return;
    }
    for (size_t rank = 0; const auto candidate = choose_compiler(facts, {.replaces = name}, rank); ++rank) {
      const HostCompiler& spare = candidate->compiler;
      const std::string c_compiler =
          is_program(c_compiler_beside(spare.path)) ? c_compiler_beside(spare.path) : spare.path.string();
      if (!torch_->accepts(spare, toolkit.version)) {
        continue;
      }
      const std::string assignments = concat("CC=", c_compiler, " CXX=", spare.path.string());
      const std::string cause =
          current ? concat("PyTorch refuses ", current->name(), " (", name, ") with CUDA ", toolkit.version.text())
                  : concat("CXX is ", name, ", which is not a compiler");
      if (report("env-compiler", cause, concat("set ", assignments, " (", spare.name(), ")"),
                 "export " + assignments)) {
        set("CC", c_compiler);
        set("CXX", spare.path);
      }
      return;
    }
  }

  const SetupRequest& request_;
  const Settings& settings_;
  const Store& store_;
  std::optional<PyTorch> torch_;
  std::vector<Naming> namings_;
  ToolkitChooser chooser_;
  Setup setup_;
  std::map<Path, Path> views_;
};

}  // namespace

Setup set_up(const SetupRequest& request, const Settings& settings, const Store& store) {
  Setup setup = Builder(request, settings, store).build();
  if (setup.problems.empty() && !store.has_home()) {
    setup.problems.push_back(
        concat("cannot write below the home folder, so nvmend's files are in a temporary one, which may not last; set "
               "XDG_DATA_HOME to a folder that you can write"));
  }
  return setup;
}

}  // namespace nvmend
