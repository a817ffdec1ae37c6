#include <unistd.h>

#include "cli/commands.h"
#include "mend/call.h"
#include "mend/host_call.h"
#include "os/descriptor.h"
#include "report/note.h"
#include "toolchain/driver.h"

namespace nvmend {
namespace {

constexpr int command_not_found = 127;

int dispatch(const std::string& name, const Words& arguments) {
  if (arguments.size() == 1 && arguments[0] == driver_probe_command) {
    return write_all(STDOUT_FILENO, query_driver()) ? 0 : 1;
  }
  const Settings settings = load_settings(Environment::of_this_process(), working_folder());
  if (name == "nvmend-g++") {
    return call_host_compiler(settings, arguments);
  }
  // Under any other name, such as that of a link given as CUDACXX, we are nvcc.
  return name == "nvmend" ? run_command(settings, arguments) : call_nvcc(settings, arguments);
}

}  // namespace
}  // namespace nvmend

int main(int count, char** words) {
  nvmend::reserve_standard_streams();
  try {
    return nvmend::dispatch(nvmend::Path(words[0]).filename(), {words + 1, words + count});
  } catch (const std::exception& error) {
    nvmend::print_line(error.what());
    return nvmend::command_not_found;
  }
}
