#include "cli/commands.h"

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <sstream>

#include "mend/call.h"
#include "os/descriptor.h"
#include "report/note.h"

namespace nvmend {

int run_command(const Settings& settings, const Words& arguments) {
  // What follows these commands is nvcc's grammar, not ours.
  const std::string first = arguments.empty() ? "" : arguments[0];
  const Words rest(arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end());
  if (first == "plan") {
    return show_plan(settings, rest);
  }
  if (Path(first).filename() == "nvcc") {
    Settings named = settings;
    named.nvcc = contains(first, "/") && !is_nvmend(first) ? first : named.nvcc;
    return call_nvcc(named, rest);
  }

  CLI::App app("nvmend stands in front of nvcc, and makes broken CUDA builds work with no edit to the sources.",
               "nvmend");
  app.set_version_flag("--version", "nvmend " NVMEND_VERSION);
  app.add_subcommand("nvcc", "ARGS: compile, as under the name nvcc");
  app.add_subcommand("plan", "ARGS: show the nvcc and the host compiler, and what would run first");
  const CLI::App* config = app.add_subcommand("config", "Show each setting and where it came from");
  const CLI::App* rules = app.add_subcommand("rules", "List the rules");
  try {
    app.parse(Words(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    write_all(STDOUT_FILENO, text.str());
    return 0;
  } catch (const CLI::ParseError& error) {
    return report_problems({concat(error.what(), "; see nvmend --help")});
  }
  if (config->parsed()) {
    return show_config(settings);
  }
  if (rules->parsed()) {
    return list_rules(settings);
  }
  write_all(STDERR_FILENO, app.help());
  return misuse;
}

}  // namespace nvmend
