#include "mend/stand_in_cicc.h"

#include <cctype>

#include "base/error.h"
#include "command/edit.h"
#include "command/ptx_work.h"
#include "mend/long_command.h"
#include "os/programs.h"
#include "ptx/lower.h"
#include "rules/pattern.h"

namespace nvmend {
namespace {

constexpr std::string_view real_cicc_variable = "NVMEND_REAL_CICC";
constexpr std::string_view work_variable = "NVMEND_PTX_WORK";

/// Only what the target lacks counts. PTX for OptiX, say, is right although ptxas does not know its calls.
Outcome check_with_ptxas(const Path& file, const std::string& target, const Environment& environment) {
  const auto ptxas = find_program("ptxas", environment.get("PATH"));
  if (!ptxas) {
    return {};
  }
  const Outcome outcome = run(
      {{*ptxas, "-arch=" + target, "--compile-only", "-O0", file, "-o", "/dev/null"}, environment, Streams::detached});
  const Pattern is_about_target(R"(error +: .*(requires \.target|requires PTX ISA|not supported on \.target))");
  return is_about_target.find(outcome.errors) ? outcome : Outcome{.signal = outcome.signal};
}

/// What nvcc needs in place of its profile, which `dry_run` shows.
Environment environment_for_stand_in(const Command& command, std::string_view dry_run, Environment environment) {
  environment.unset("CICC_PATH");
  for (const std::string_view line : lines_of(dry_run)) {
    const std::string_view setting = line.starts_with("#$ ") ? line.substr(3) : "";
    const std::string_view name = setting.substr(0, setting.find('='));
    if (name != setting && is_identifier(name) && std::isalpha(static_cast<unsigned char>(name[0])) != 0) {
      environment.set(name, after(setting, "="));
    }
  }
  const auto real = find_program("cicc", concat(environment.get("CICC_PATH"), ":", environment.get("PATH")));
  if (!real) {
    throw Error("found no cicc in this toolkit");
  }
  const std::string folder = Store(environment).unpack(stand_in_files());
  environment.set("NVMEND_SELF", this_program().string());
  environment.set(real_cicc_variable, real->string());
  environment.set(work_variable, join(Command{command.all(Option::ptx_work)}.words(), " "));
  // Up to 12.4 nvcc runs plain `cicc`.
  environment.set("PATH", concat(folder, ":", environment.get("PATH")));
  environment.set("CICC_PATH", folder);
  return environment;
}

}  // namespace

FileTree stand_in_files() {
  return {{"cicc", concat("#!/bin/sh\nexec \"$NVMEND_SELF\" ", stand_in_command, " \"$@\"\n")}};
}

std::variant<Launch, Outcome> plan_with_stand_in(const Path& nvcc, const Command& command,
                                                 const Environment& environment,
                                                 std::vector<Descriptor>& options_files) {
  const auto line = [&](Option first, const std::vector<Argument>& left_out) {
    Words words{nvcc, std::string(spec_of(first).short_name)};
    append(words, words_that_fit(apply_edit(command, {left_out, {}}), options_files));
    return words;
  };
  // Up to 12.4, a dry run fails if it has threads and several targets.
  Outcome dry_run = ask(line(Option::dry_run, command.all({Option::ptx_work, Option::threads})), environment,
                        std::chrono::minutes{1});
  if (!dry_run.succeeded()) {
    return dry_run;
  }
  return Launch{line(Option::no_profile, command.all(Option::ptx_work)),
                environment_for_stand_in(command, dry_run.errors, environment)};
}

int act_as_cicc(const Environment& environment, const Words& arguments) {
  Words words{environment.get(real_cicc_variable)};
  append(words, arguments);
  const Outcome outcome = run({words, environment, Streams::inherited});
  const auto option = std::ranges::find(arguments, "-o");
  const Path file = option == arguments.end() || option + 1 == arguments.end() ? "" : *(option + 1);
  const auto text = outcome.succeeded() ? read_file(file) : std::nullopt;
  if (!text) {
    return deliver(outcome);
  }
  const PtxWork work = PtxWork::of(Command::parse(split(environment.get(work_variable), " "), Origin::mend));
  if (const std::string lowered = ptx::lower(*text, work.lowerings); lowered != *text && !write_file(file, lowered)) {
    throw Error(concat("cannot write ", file.string()));
  }
  const std::string_view declared = after(*text, "\n.target ");
  const std::string target(declared.substr(0, declared.find_first_of(", \n")));
  const Outcome check = has(work.checked_targets, target) ? check_with_ptxas(file, target, environment) : Outcome{};
  if (!check.succeeded()) {
    // With -ptx this is the user's product, which make would take for finished.
    std::filesystem::remove(file);
  }
  return deliver(check);
}

}  // namespace nvmend
