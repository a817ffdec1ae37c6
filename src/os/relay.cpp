#include "os/relay.h"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "os/channel.h"
#include "os/signals.h"
#include "os/spawn.h"

namespace nvmend {
namespace {

/// Keeps the first quarter, since the first error is often the cause, and the latest output.
class BoundedCopy {
 public:
  explicit BoundedCopy(size_t most_bytes) : head_bytes_(most_bytes / 4), tail_bytes_(most_bytes - head_bytes_) {}

  void add(std::string_view text) {
    text_ += text;
    if (text_.size() > head_bytes_ + 2 * tail_bytes_) {
      shorten();
    }
  }

  std::string take() {
    shorten();
    return is_cut_ ? text_.insert(head_bytes_, "\n[...]\n") : text_;
  }

 private:
  void shorten() {
    if (text_.size() > head_bytes_ + tail_bytes_) {
      text_.erase(head_bytes_, text_.size() - head_bytes_ - tail_bytes_);
      is_cut_ = true;
    }
  }

  size_t head_bytes_;
  size_t tail_bytes_;
  std::string text_;
  bool is_cut_ = false;
};

/// Passes on at most one read, and gives whether there may be more. Closing the channel when its stream is closed
/// lets the command see the broken pipe.
bool pass_on(Descriptor& reader, int stream, BoundedCopy& copy) {
  const std::string text = read_waiting(reader);
  copy.add(text);
  if (!write_all(stream, text) && errno == EPIPE) {
    reader = Descriptor();
  }
  return !text.empty() && reader;
}

}  // namespace

Outcome relay(const std::string& program, const Words& words, const Environment& environment, size_t most_bytes) {
  SignalWatch signals;
  Channel output = open_channel_like(STDOUT_FILENO);
  Channel errors = are_same_file(STDOUT_FILENO, STDERR_FILENO) ? Channel{} : open_channel_like(STDERR_FILENO);
  const pid_t child = spawn(program, words, environment, [&] {
    signals.restore();
    dup2(output.writer.number(), STDOUT_FILENO);
    dup2((errors.writer ? errors : output).writer.number(), STDERR_FILENO);
  });
  output.writer = Descriptor();
  errors.writer = Descriptor();

  BoundedCopy copy(most_bytes);
  int status = 0;
  do {
    std::array<pollfd, 3> watched{
        {{signals.descriptor(), POLLIN, 0}, {output.reader.number(), POLLIN, 0}, {errors.reader.number(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), -1);
    if (signals.forward_to(child) == SIGWINCH) {
      copy_window_size(STDOUT_FILENO, output.reader.number());
      copy_window_size(STDERR_FILENO, errors.reader.number());
      kill(child, SIGWINCH);  // It may have asked before the new size was there.
    }
    pass_on(output.reader, STDOUT_FILENO, copy);
    pass_on(errors.reader, STDERR_FILENO, copy);
  } while (waitpid(child, &status, WNOHANG) == 0);
  // A server that the build started may hold the channels open, and even write on, so only what they hold is taken.
  constexpr int most_last_reads = 256;
  for (int reads = 0; reads < most_last_reads; ++reads) {
    const bool has_more_output = pass_on(output.reader, STDOUT_FILENO, copy);
    if (!pass_on(errors.reader, STDERR_FILENO, copy) && !has_more_output) {
      break;
    }
  }
  Outcome outcome = Outcome::of_status(status);
  outcome.output = copy.take();
  return outcome;
}

}  // namespace nvmend
