#include "mend/invocation.h"

#include <unistd.h>

#include "command/tokens.h"
#include "mend/long_command.h"
#include "mend/moved_folders.h"
#include "mend/outer_cache.h"
#include "mend/stand_in_cicc.h"
#include "os/descriptor.h"
#include "os/programs.h"
#include "os/spawn.h"
#include "toolchain/toolkit.h"

namespace nvmend {
namespace {

std::optional<std::string> read_options_file(const std::string& file) {
  return read_file(file, most_options_file_bytes);
}

}  // namespace

Invocation::Invocation(const Settings& settings, Words arguments, const Route& route)
    : arguments_(std::move(arguments)),
      nvcc_(find_real_nvcc(settings, route)),
      command_(Command::read({arguments_, settings.environment.get("NVCC_PREPEND_FLAGS"),
                              settings.environment.get("NVCC_APPEND_FLAGS"), read_options_file})),
      probe_(recognise_probe(command_, working_folder())),
      log_(settings.log),
      problems_(settings.problems) {
  const bool has_launcher = nvcc_.launcher || !settings.launcher.empty();
  if (probe_.purpose == Purpose::query || nvcc_.is_nested || (has_launcher && calling_cache(settings.environment))) {
    nvcc_.launcher.reset();
  } else if (!settings.launcher.empty()) {
    nvcc_.launcher = find_program(settings.launcher, settings.environment.get("PATH"));
    if (!nvcc_.launcher) {
      problems_.push_back(
          concat("the launcher ", settings.launcher, " (NVMEND_LAUNCHER) is not a program; going on without it"));
    }
  }
  // ccache does not hash the variables.
  const bool hides_flags =
      nvcc_.launcher && without_nvcc_flags(nvcc_.environment).entries() != nvcc_.environment.entries();
  const auto moved = settings.session.moved_folders.empty()
                         ? std::nullopt
                         : std::optional(follow_moved_folders(command_, settings.session));
  if (command_.complete && (hides_flags || (moved && moved->words() != command_.words()))) {
    adopt(moved.value_or(command_));
  }
}

Invocation::Invocation(const Settings& settings, const Path& path, Words arguments)
    : arguments_(std::move(arguments)),
      nvcc_{.path = path, .environment = settings.environment},
      command_(Command::parse(with_response_files(arguments_))),
      probe_(recognise_probe(command_, working_folder())),
      log_(settings.log) {
  command_.tool = Tool::gcc;
  if (!settings.session.moved_folders.empty()) {
    if (const Command moved = follow_moved_folders(command_, settings.session); moved.words() != command_.words()) {
      adopt(moved);
    }
  }
}

void Invocation::adopt(const Command& command) {
  command_ = command;
  arguments_ = words_that_fit(command, options_files_);
  nvcc_.environment = without_nvcc_flags(std::move(nvcc_.environment));
}

Words Invocation::command_line(const Words& arguments) const {
  // sccache's server would look for a file in memory among its own descriptors.
  Words words =
      nvcc_.launcher && !names_file_in_memory(arguments) ? Words{*nvcc_.launcher, nvcc_.path} : Words{nvcc_.path};
  append(words, arguments);
  return words;
}

bool Invocation::can_be_repeated() const {
  Words files = command_.inputs();
  append(files, command_.list_values(Option::pre_include));
  return std::ranges::none_of(files, [](const std::string& file) { return file == "/dev/stdin" || is_stream(file); });
}

void Invocation::go_without(Cache cache) {
  if (nvcc_.launcher && cache_named(real_path(*nvcc_.launcher)) == cache) {
    nvcc_.launcher.reset();
  }
}

void Invocation::step_aside() const {
  if (!command_.complete) {
    log_("an options file cannot be read, or is past the limits of size or nesting; this call is not mended");
  }
  log_("becoming ", shell_line(command_line(arguments_)));
  become(command_line(arguments_), nvcc_.environment);
}

void Invocation::step_aside_for(const Command& command) {
  adopt(command);
  step_aside();
}

Outcome Invocation::run_as_written(bool holds_output) {
  return launch(command_line(arguments_), nvcc_.environment, holds_output);
}

// The command holds the flags of the variables, and an appended flag would beat ours.
Outcome Invocation::run(const Command& command, bool holds_output) {
  return run_in(without_nvcc_flags(nvcc_.environment), command, holds_output);
}

Outcome Invocation::run_in(const Environment& environment, const Command& command, bool holds_output) {
  std::vector<Descriptor> options_files;
  if (!command.has(Option::ptx_work)) {
    return launch(command_line(words_that_fit(command, options_files)), environment, holds_output);
  }
  // With no launcher: a cache could not tell this compile from a plain one.
  const auto planned = plan_with_stand_in(nvcc_.path, command, environment, options_files);
  const auto* compile = std::get_if<Launch>(&planned);
  return compile != nullptr ? launch(compile->words, compile->environment, holds_output) : std::get<Outcome>(planned);
}

std::optional<std::string> Invocation::errors_in_english(const Command& command) {
  if (!nvcc_.environment.translates_messages()) {
    return std::nullopt;
  }
  Environment environment = without_nvcc_flags(nvcc_.environment);
  environment.set("LC_ALL", "C");
  const Outcome outcome = run_in(environment, command, true);
  if (outcome.signal != 0) {
    deliver(outcome);
  }
  return outcome.errors;
}

Outcome Invocation::launch(const Words& words, const Environment& environment, bool holds_output) {
  if (!input_ && has(command_.inputs(), "-")) {
    input_ = read_to_end(STDIN_FILENO);
  }
  const Streams streams = !holds_output                         ? Streams::inherited
                          : command_.writes_product_to_stdout() ? Streams::hold_both
                                                                : Streams::hold_errors;
  if (log_) {
    log_("running ", shell_line(words));
  }
  Outcome outcome = nvmend::run({words, environment, streams, input_, std::nullopt});
  log_("exit status ", std::to_string(outcome.exit_code), ", signal ", std::to_string(outcome.signal), "\n",
       outcome.succeeded() ? "" : outcome.errors);
  return outcome;
}

}  // namespace nvmend
