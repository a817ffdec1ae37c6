#include <malloc.h>
#include <unistd.h>

#include <cstdio>

#include "cli/commands.h"
#include "intercept/protocol.h"
#include "mend/call.h"
#include "mend/host_call.h"
#include "mend/stand_in_cicc.h"
#include "os/descriptor.h"
#include "os/programs.h"
#include "report/note.h"
#include "run/interception.h"
#include "run/step_call.h"
#include "toolchain/driver.h"
#include "toolchain/findcuda.h"

namespace nvmend {
namespace {

constexpr int command_not_found = 127;

/// `called` is the path that the build gave, and `program` what that is.
int call_named_nvcc(const Settings& settings, const Words& arguments, const std::string& called, const Path& program) {
  const auto chosen =
      is_findcuda_entry(called) ? nvcc_chosen_for_findcuda(arguments, settings.environment) : std::nullopt;
  return call_nvcc(settings, arguments, {chosen.value_or(program)});
}

bool is_gone_nvcc(const Path& compiler) {
  return compiler.is_absolute() && compiler.filename() == "nvcc" && !file_exists(compiler);
}

/// For `/opt/bin/g++-5`, that is the g++-5 on PATH, or else g++.
Path installed_gcc_for(const Path& gone, const Settings& settings) {
  const std::string name = gone.filename();
  const std::string folders = settings.environment.get("PATH");
  if (const auto namesake = find_program(name, folders)) {
    return *namesake;
  }
  return find_program(name.substr(0, name.find('-')), folders).value_or(gone);
}

/// A call that the preloaded library has sent us: its kind, the path that was called, and the arguments.
int take_intercepted(const Settings& settings, const Words& words) {
  const std::string& kind = words[0];
  const std::string& path = words[1];
  const Words arguments(words.begin() + 2, words.end());
  if (kind == intercepted_cache && !arguments.empty()) {
    // The cache belongs inside, where it sees the mended command.
    const Words rest(arguments.begin() + 1, arguments.end());
    if (is_gone_nvcc(arguments[0]) && !settings.environment.get(missing_nvcc_variable).empty()) {
      return call_missing_nvcc(settings, arguments[0], rest);
    }
    const Route route{arguments[0], find_program(path, settings.environment.get("PATH")).value_or(path)};
    return Path(arguments[0]).filename().native().starts_with("nvcc") ? call_nvcc(settings, rest, route)
                                                                      : call_gcc(settings, rest, route);
  }
  if (kind == intercepted_step && !arguments.empty()) {
    return call_step(settings, path, arguments);
  }
  if (kind == failed_python_function) {
    return call_for_python(settings, path);
  }
  if (kind == missing_nvcc) {
    return call_missing_nvcc(settings, path, arguments);
  }
  if (kind == missing_gcc) {
    return call_gcc(settings, arguments, {installed_gcc_for(path, settings)});
  }
  if (kind == intercepted_nvcc) {
    return call_named_nvcc(settings, arguments, path, path);
  }
  return call_gcc(settings, arguments, {path}, kind == failed_gcc);
}

int dispatch(const std::string& called, const Words& arguments) {
  const std::string name = Path(called).filename();
  if (arguments.size() == 1 && arguments[0] == driver_probe_command) {
    return write_all(STDOUT_FILENO, query_driver()) ? 0 : 1;
  }
  if (!arguments.empty() && arguments[0] == stand_in_command) {
    return act_as_cicc(Environment::of_this_process(), {arguments.begin() + 1, arguments.end()});
  }
  const Settings settings = load_settings(without_interception(Environment::of_this_process()), working_folder());
  if (arguments.size() >= 2 && arguments[0].starts_with(internal_prefix)) {
    return take_intercepted(settings, arguments);
  }
  if (name == "nvmend-g++") {
    return call_host_compiler(settings, arguments);
  }
  // Under any other name, such as that of a link given as CUDACXX, we are nvcc.
  return name == "nvmend" ? run_command(settings, arguments)
                          : call_named_nvcc(settings, arguments, called, this_program());
}

}  // namespace
}  // namespace nvmend

int main(int count, char** words) {
  // One step of the heap serves a whole call, and none is given back.
  mallopt(M_TOP_PAD, 1 << 20);
  nvmend::reserve_standard_streams();
  try {
    const int status = nvmend::dispatch(words[0], {words + 1, words + count});
    // The libraries' destructors would only cost every compile more page faults.
    std::fflush(nullptr);
    _exit(status);
  } catch (const std::exception& error) {
    nvmend::print_line(error.what());
    return nvmend::command_not_found;
  }
}
