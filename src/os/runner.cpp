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

/// Reads what is there now. False once the channel has ended.
bool collect(int source, Streams streams, Outcome& outcome) {
  std::array<char, 16384> buffer;
  ssize_t size = 0;
  while ((size = read(source, buffer.data(), buffer.size())) > 0) {
    outcome.errors.append(buffer.data(), size);
    outcome.overflowed |= outcome.errors.size() > most_held_bytes;
    if (outcome.overflowed) {
      write_all(STDERR_FILENO, streams == Streams::detached ? "" : outcome.errors);
      outcome.errors.clear();
    }
  }
  return size < 0 && (errno == EAGAIN || errno == EINTR);
}

int milliseconds_left(const Launch& launch, Clock::time_point start) {
  if (!launch.time_limit) {
    return -1;
  }
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(start + *launch.time_limit - Clock::now());
  return static_cast<int>(std::max<long>(left.count(), 0));
}

Outcome wait_for(pid_t child, const Launch& launch, int source, SignalWatch& signals) {
  Outcome outcome;
  const auto start = Clock::now();
  std::array<pollfd, 2> watched{{{signals.descriptor(), POLLIN, 0}, {source, POLLIN, 0}}};
  int status = 0;
  do {
    if (poll(watched.data(), watched.size(), milliseconds_left(launch, start)) == 0) {
      // Not waited for: a process stuck in a driver may never die.
      kill(child, SIGKILL);
      return {.exit_code = 124};
    }
    if (watched[1].revents != 0 && !collect(source, launch.streams, outcome)) {
      watched[1].fd = -1;
    }
    signals.forward_to(child);
  } while (waitpid(child, &status, WNOHANG) == 0);
  // A step of a killed nvcc may still hold the channel open, so its end is not waited for.
  if (watched[1].fd >= 0) {
    collect(source, launch.streams, outcome);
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
  const Descriptor output = launch.streams == Streams::hold_both ? Descriptor::in_memory("") : Descriptor();
  const bool joined =
      detached || (launch.streams == Streams::hold_errors && are_same_file(STDOUT_FILENO, STDERR_FILENO));
  const std::array<int, 3> streams{input.number(), joined ? errors.writer.number() : output.number(),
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
  Outcome outcome = wait_for(child, launch, errors.reader.number(), signals);
  if (output) {
    lseek(output.number(), 0, SEEK_SET);
    outcome.output = read_to_end(output.number());
  }
  return outcome;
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
