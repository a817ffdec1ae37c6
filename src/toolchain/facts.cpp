#include "toolchain/facts.h"

#include "command/standard.h"
#include "command/tool.h"
#include "os/knowledge.h"
#include "source/macro_tests.h"

namespace nvmend {

bool Machine::reads_ptx_of(Version cuda) const {
  // The one release that brought no PTX version of its own.
  return !driver || *driver >= (cuda == Version{12, 6} ? Version{12, 5} : cuda);
}

Machine Facts::machine() {
  Machine machine = settings().gpus ? Machine{*settings().gpus, std::nullopt} : probed_machine();
  machine.gpus.erase(std::unique(machine.gpus.begin(), machine.gpus.end()), machine.gpus.end());
  if (settings().driver) {
    machine.driver = settings().driver;
  }
  return machine;
}

std::string Facts::host_compiler_name(const Command& command) {
  constexpr Version first_to_read_variable{12, 6};
  if (const auto named = command.tool->host_compiler_of(command)) {
    return *named;
  }
  const std::string variable = settings().environment.get("NVCC_CCBIN");
  return !variable.empty() && toolkit().version >= first_to_read_variable ? variable : "gcc";
}

std::optional<HostCompiler> Facts::host_compiler_of(const Command& command) {
  return host_compiler(host_compiler_name(command));
}

int Facts::standard_of(const Command& command) {
  if (const auto requested = requested_standard(command)) {
    return *requested;
  }
  const auto compiler = host_compiler_of(command);
  return compiler ? compiler->default_standard : 2017;
}

Targets Facts::targets_of(const Command& command) { return Targets::read(command, toolkit().targets, machine().gpus); }

Words Facts::include_folders_of(const Command& command) {
  Words folders = command.list_values(Option::include_path);
  append(folders, command.list_values(Option::system_include));
  append(folders, Command::parse(command.host_options()).list_values(Option::include_path));
  for (const std::string_view variable : {"CPATH", "CPLUS_INCLUDE_PATH"}) {
    append(folders, split(settings().environment.get(variable), ":"));
  }
  return folders;
}

Words Facts::sources_and_headers(const Command& command, Words more) {
  const Command asked = command.without_mends();
  append(more, asked.sources());
  append(more, asked.list_values(Option::pre_include));
  return reach(more, include_folders_of(asked));
}

bool Facts::driver_reads_ptx() { return machine().reads_ptx_of(toolkit().version); }

bool Facts::is_system_header(const std::string& file) {
  const std::string path = real_path(file);
  const auto holds_it = [&](const std::string& folder) { return path.starts_with(real_path(folder).string() + "/"); };
  return path.starts_with("/usr/include/") || std::ranges::any_of(toolkit().include_folders, holds_it) ||
         is_host_header(path);
}

bool Facts::is_library_header(const std::string& file) {
  if (portable_libraries_.empty()) {
    portable_libraries_ = built_in_knowledge("checks.yaml").require("portable-libraries").texts();
  }
  const auto is_in_path = [&](const std::string& part) { return contains(file, part); };
  return file.starts_with('<') || std::ranges::any_of(portable_libraries_, is_in_path) || is_own_file(file) ||
         is_system_header(file);
}

Words Facts::project_files(const Command& command) {
  Words files = sources_and_headers(command);
  std::erase_if(files, [&](const std::string& file) { return is_library_header(file); });
  return files;
}

bool Facts::any_project_text(const Command& command, const std::function<bool(std::string_view)>& holds) {
  // What comes through stdin cannot be looked at.
  if (has(command.inputs(), "-") || holds(join(command.without_mends().list_values(Option::define), "\n"))) {
    return true;
  }
  return std::ranges::any_of(project_files(command),
                             [&](const std::string& file) { return holds(read(file).value_or("")); });
}

bool Facts::project_mentions(const Command& command, const Words& texts) {
  return any_project_text(command, [&](std::string_view text) {
    return std::ranges::any_of(texts, [&](const std::string& part) { return contains(text, part); });
  });
}

bool Facts::tells_targets_apart(const Command& command, Arch one, Arch other) {
  if (one == other || !command.compiles_cuda()) {
    return false;
  }
  const Yaml knowledge = built_in_knowledge("targets.yaml");
  Words macros = knowledge.require("target-macros").texts();
  if (one.suffix != 0 || other.suffix != 0) {
    append(macros, knowledge.require("suffix-macros").texts());
  }
  return project_mentions(command, macros) ||
         tells_values_apart(command, "__CUDA_ARCH__", one.number * 10L, other.number * 10L);
}

bool Facts::tells_values_apart(const Command& command, std::string_view macro, long one, long other) {
  return any_project_text(command,
                          [&](std::string_view text) { return source::may_tell_apart(text, macro, one, other); });
}

}  // namespace nvmend
