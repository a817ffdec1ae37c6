#include "toolchain/survey.h"

#include "intercept/protocol.h"
#include "os/programs.h"
#include "os/runner.h"
#include "toolchain/driver.h"
#include "toolchain/fetched.h"
#include "toolchain/host_compiler.h"
#include "toolchain/places.h"
#include "toolchain/real_nvcc.h"
#include "toolchain/toolkit.h"

namespace nvmend {

std::optional<Toolkit> Survey::toolkit_at(const Path& nvcc) const {
  return inspect_toolkit(startable_nvcc(nvcc_behind_view(nvcc).value_or(nvcc)), settings_.environment, store_);
}

const std::vector<ToolkitVariable>& Survey::variables() {
  if (!variables_) {
    variables_ = read_toolkit_variables(settings_, store_);
  }
  return *variables_;
}

const std::vector<Toolkit>& Survey::toolkits() {
  if (toolkits_) {
    return *toolkits_;
  }
  std::vector<Toolkit> toolkits;
  const auto add = [&](const std::optional<Toolkit>& toolkit) {
    const auto is_it = [&](const Toolkit& known) { return is_same_toolkit(known, *toolkit); };
    if (toolkit && std::ranges::none_of(toolkits, is_it)) {
      toolkits.push_back(*toolkit);
    }
  };
  for (const ToolkitVariable& named : variables()) {
    add(named.toolkit);
  }
  const size_t named_count = toolkits.size();
  for (const Path& nvcc : find_installed("toolkits", settings_)) {
    add(toolkit_at(nvcc));
  }
  const bool has_default = !toolkits.empty() && !is_fetched(toolkits.front());
  const size_t leaders = std::max<size_t>(named_count, has_default ? 1 : 0);
  // A tree that was built with a fetched toolkit keeps it when another is fetched.
  const auto rank = [](const Toolkit& toolkit) {
    const long long fetched_at = time_of_change(toolkit.root / verified_mark);
    return std::tuple(fetched_at, -toolkit.version.major, -toolkit.version.minor);
  };
  std::ranges::stable_sort(toolkits.begin() + static_cast<long>(leaders), toolkits.end(), {}, rank);
  return toolkits_.emplace(std::move(toolkits));
}

std::optional<Toolkit> Survey::toolkit_of_build(const Words& folders) {
  if (const Plan plan = Plan::read(record()); plan.toolkit.is_on()) {
    return toolkit_at(plan.toolkit.nvcc);
  }
  for (const Path folder : folders) {
    // Such as `include`, `targets/NAME/include`, or a `lib64` that conda's toolkit lacks.
    const Path above = real_path(folder).parent_path();
    const Path root = above.parent_path().filename() == "targets" ? above.parent_path().parent_path() : above;
    if (root != "/usr" && root != "/usr/local" && is_program(root / "bin/nvcc")) {
      return toolkit_at(root / "bin/nvcc");
    }
  }
  if (const RecordEntries calls = record().read(Selection::of_nvcc); !calls.empty()) {
    return toolkit_at(calls.back().nvcc);
  }
  for (const ToolkitVariable& named : variables()) {
    if (named.toolkit && named.is_read_by(project())) {
      return named.toolkit;
    }
  }
  return toolkits().empty() ? std::nullopt : std::optional(toolkits().front());
}

bool Survey::can_compile_with(const Toolkit& toolkit) {
  const auto compiler = host_compiler("gcc");
  const bool takes_default =
      compiler &&
      test_pairing(toolkit.nvcc, *compiler, {"-E"}, settings_.environment, store_).verdict == Verdict::works;
  return takes_default || compiles_when_mended(toolkit);
}

// The test source goes through nvmend as any other would, with spare compilers, the override and the shims.
bool Survey::compiles_when_mended(const Toolkit& toolkit) const {
  Environment environment = settings_.environment;
  Session{}.write(environment);
  std::string stamp = concat(toolkit_stamp(toolkit.nvcc, environment), file_stamp(this_program()),
                             name_of(settings_.mend), join(settings_.disabled_rules, " "));
  for (const char* variable : {"PATH", "CUDAHOSTCXX", "NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS"}) {
    stamp += environment.get(variable);
  }
  for (const Path& compiler : find_installed("compilers", settings_)) {
    stamp += file_stamp(compiler);
  }
  const auto try_it = [&]() -> std::string {
    const Path source = unpack_test_source("shims/host/pairing_test.cu", store_);
    const Outcome outcome = ask({this_program(), intercepted_nvcc, toolkit.nvcc, "-c", source, "-o", "/dev/null"},
                                environment, std::chrono::minutes(15));
    if (outcome.succeeded()) {
      return "yes";
    }
    return contains(outcome.errors, "error") ? "no" : "";
  };
  return store_.remember(concat("mended pairing 1 ", toolkit.nvcc.string()), stamp, try_it) != "no";
}

const Machine& Survey::probed_machine() {
  if (!machine_) {
    machine_ = probe_machine(settings_.environment, store_);
  }
  return *machine_;
}

std::optional<HostCompiler> Survey::host_compiler(const std::string& name) {
  if (!compilers_.contains(name)) {
    compilers_[name] = inspect_compiler(name, settings_.environment, store_);
  }
  return compilers_[name];
}

const std::vector<HostCompiler>& Survey::spare_compilers() {
  if (!spare_compilers_) {
    spare_compilers_.emplace();
    for (const Path& path : find_installed("compilers", settings_)) {
      if (const auto compiler = host_compiler(path)) {
        spare_compilers_->push_back(*compiler);
      }
    }
  }
  return *spare_compilers_;
}

const std::optional<PyTorch>& Survey::pytorch() {
  if (!pytorch_) {
    pytorch_ = installed_pytorch(settings_.environment);
  }
  return *pytorch_;
}

void Survey::forget_installed() {
  variables_.reset();
  toolkits_.reset();
  spare_compilers_.reset();
}

const Project& Survey::project() {
  if (!project_) {
    const Session& session = settings_.session;
    const Path start = session.folder.empty() ? working_folder() : Path(session.folder);
    project_ = scan_project({start, working_folder()}, session.command);
  }
  return *project_;
}

}  // namespace nvmend
