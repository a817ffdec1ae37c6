#include "os/runner.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "base/error.h"
#include "os/channel.h"
#include "os/descriptor.h"
#include "os/signals.h"
#include "os/spawn.h"

namespace nvmend {
namespace {

using Clock = std::chrono::steady_clock;
constexpr size_t most_held_bytes = size_t{64} << 20;

/// One stream of a child, held back until there is too much of it.
struct HeldStream {
  Descriptor reader;
  int destination = -1;  ///< Where too much goes; -1 for nowhere.
  std::string& text;

  /// Reads once, and gives whether there may be more now.
  bool collect(bool& overflowed) {
    const std::string more = read_waiting(reader);
    if (more.empty()) {
      return false;
    }
    text += more;
    overflowed |= text.size() > most_held_bytes;
    if (overflowed) {
      pass_on();
    }
    return true;
  }

  /// Messages that cannot be written are dropped. A product is kept, so that `deliver` fails on it.
  void pass_on() {
    if (destination < 0 || write_all(destination, text) || destination != STDOUT_FILENO) {
      text.clear();
    } else {
      reader = Descriptor();
    }
  }
};

int milliseconds_left(const Launch& launch, Clock::time_point start) {
  if (!launch.time_limit) {
    return -1;
  }
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(start + *launch.time_limit - Clock::now());
  return static_cast<int>(std::max<long>(left.count(), 0));
}

Outcome wait_for(pid_t child, const Launch& launch, Channel& output_channel, Channel& errors_channel,
                 SignalWatch& signals) {
  Outcome outcome;
  HeldStream output{std::move(output_channel.reader), STDOUT_FILENO, outcome.output};
  HeldStream errors{std::move(errors_channel.reader), launch.streams == Streams::detached ? -1 : STDERR_FILENO,
                    outcome.errors};
  const auto collect = [&] {
    const bool has_more_output = output.collect(outcome.overflowed);
    return errors.collect(outcome.overflowed) || has_more_output;
  };
  const auto start = Clock::now();
  int status = 0;
  do {
    std::array<pollfd, 3> watched{
        {{signals.descriptor(), POLLIN, 0}, {output.reader.number(), POLLIN, 0}, {errors.reader.number(), POLLIN, 0}}};
    const int time_left = milliseconds_left(launch, start);
    if (time_left == 0 || poll(watched.data(), watched.size(), time_left) == 0) {
      // Not waited for: a process stuck in a driver may never die.
      kill(child, SIGKILL);
      return {.exit_code = 124};
    }
    collect();
    signals.forward_to(child);
  } while (waitpid(child, &status, WNOHANG) == 0);
  // A step of a killed nvcc may hold the channels open, and even write on, so only what they hold is taken.
  constexpr int most_last_reads = 1024;
  for (int reads = 0; reads < most_last_reads && collect(); ++reads) {
  }
  const Outcome ending = Outcome::of_status(status);
  outcome.exit_code = ending.exit_code;
  outcome.signal = ending.signal;
  if (!outcome.succeeded() && signals.received() != 0) {
    outcome.signal = signals.received();
  }
  return outcome;
}

Outcome run_watched(const Launch& launch, SignalWatch& signals) {
  const bool detached = launch.streams == Streams::detached;
  Channel errors = launch.streams == Streams::inherited ? Channel{}
                   : detached                           ? open_pipe()
                                                        : open_channel_like(STDERR_FILENO);
  const Descriptor input = launch.input || detached ? Descriptor::in_memory(launch.input.value_or("")) : Descriptor();
  Channel output = launch.streams == Streams::hold_both ? open_pipe() : Channel{};
  const bool joined =
      detached || (launch.streams == Streams::hold_errors && are_same_file(STDOUT_FILENO, STDERR_FILENO));
  const std::array<int, 3> streams{input.number(), joined ? errors.writer.number() : output.writer.number(),
                                   errors.writer.number()};

  const pid_t child = spawn(launch.words.front(), launch.words, launch.environment, [&] {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signals.restore();
    for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
      if (streams[stream] >= 0) {
        dup2(streams[stream], stream);
      }
    }
  });
  errors.writer = Descriptor();
  output.writer = Descriptor();
  return wait_for(child, launch, output, errors, signals);
}

}  // namespace

Outcome Outcome::of_status(int wait_status) {
  return {.exit_code = WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 0,
          .signal = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : 0};
}

Outcome run(const Launch& launch) {
  SignalWatch signals;
  return run_watched(launch, signals);
}

Outcome ask(const Words& words, Environment environment, std::chrono::seconds time_limit) {
  environment.set("LC_ALL", "C");
  SignalWatch signals;
  Outcome outcome;
  try {
    outcome = run_watched({words, std::move(environment), Streams::detached, std::nullopt, time_limit}, signals);
  } catch (const Error& error) {
    outcome = {.exit_code = 127, .errors = error.what()};
  }
  if (signals.received() != 0) {
    die_by(signals.received());
  }
  return outcome;
}

int deliver(const Outcome& outcome) {
  write_all(STDERR_FILENO, outcome.errors);
  if (!write_all(STDOUT_FILENO, outcome.output) && outcome.succeeded()) {
    if (errno == EPIPE) {
      die_by(SIGPIPE);
    }
    write_all(STDERR_FILENO, concat("nvmend: cannot write the compiler's output: ", std::strerror(errno), "\n"));
    return 1;
  }
  if (outcome.signal != 0) {
    die_by(outcome.signal);
  }
  return outcome.exit_code;
}

}  // namespace nvmend
