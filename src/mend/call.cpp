#include "mend/call.h"

#include "base/error.h"
#include "mend/mender.h"

namespace nvmend {
namespace {

std::vector<Argument> run_arguments(const Command& command) {
  std::vector<Argument> arguments = command.all(Option::run);
  append(arguments, command.all(Option::run_arguments));
  return arguments;
}

class Call {
 public:
  Call(const Settings& settings, Invocation& invocation)
      : invocation_(invocation),
        facts_(settings, invocation.nvcc()),
        runs_program_(invocation.command().has(Option::run)) {}

  int run() {
    const std::vector<Concern> concerns = concerns_of(invocation_, facts_);
    if (!concerns.empty()) {
      if (const auto ending = guarded([&] { return mender().build_for(concerns); })) {
        return finish(*ending);
      }
    }
    const Outcome first = invocation_.run_as_written(!runs_program_);
    const bool is_final = first.signal != 0 || first.overflowed ||
                          (first.succeeded() ? concerns.empty() : !invocation_.can_be_repeated());
    const auto ending = is_final ? std::nullopt : guarded([&] { return go_on_from(first); });
    return ending ? finish(*ending) : deliver(first);
  }

 private:
  std::optional<Ending> go_on_from(const Outcome& first) {
    if (!runs_program_ || first.succeeded()) {
      return mender().go_on_from(first, runs_program_);
    }
    // The failure may be the program's, which must not run twice. Building alone tells.
    const Outcome build = invocation_.run(request());
    return build.succeeded() ? std::nullopt : std::optional(mender().go_on_from(build, true));
  }

  int finish(const Ending& ending) {
    const int status = deliver(ending.outcome);
    if (!runs_program_ || !ending.built) {
      return status;
    }
    Command command = *ending.built;
    append(command.arguments, run_arguments(invocation_.command()));
    return deliver(invocation_.run(command, false));
  }

  /// A fault in nvmend must not cost the user a build.
  template <class Action>
  std::optional<Ending> guarded(const Action& action) {
    try {
      return action();
    } catch (const std::exception& error) {
      if (invocation_.probe().purpose != Purpose::question) {
        print_line(concat("could not try to mend this call: ", error.what()));
      }
      return std::nullopt;
    }
  }

  const Command& request() {
    if (!request_) {
      request_ = apply_edit(invocation_.command(), {run_arguments(invocation_.command()), {}});
    }
    return *request_;
  }

  Mender& mender() { return mender_ ? *mender_ : mender_.emplace(invocation_, request(), facts_); }

  Invocation& invocation_;
  LiveFacts facts_;
  bool runs_program_;
  std::optional<Command> request_;
  std::optional<Mender> mender_;
};

}  // namespace

bool stays_out(const Invocation& invocation, const Settings& settings) {
  return settings.mend == Grade::off || invocation.probe().purpose == Purpose::query || invocation.nvcc().is_nested ||
         !invocation.command().complete;
}

std::vector<Concern> concerns_of(const Invocation& invocation, Facts& facts) {
  try {
    const auto concerns =
        invocation.probe().purpose == Purpose::build ? check_fit(invocation.command(), facts) : std::vector<Concern>{};
    return concerns.empty() || invocation.can_be_repeated() ? concerns : std::vector<Concern>{};
  } catch (const Error& error) {
    invocation.log()("cannot check the targets: ", error.what());
    return {};
  }
}

int call_nvcc(const Settings& settings, const Words& arguments) {
  Invocation invocation(settings, arguments);
  if (settings.mend != Grade::off && invocation.probe().purpose == Purpose::build && !invocation.nvcc().is_nested) {
    std::ranges::for_each(invocation.problems(), print_line);
  }
  if (stays_out(invocation, settings)) {
    invocation.step_aside();
  }
  return Call(settings, invocation).run();
}

}  // namespace nvmend
