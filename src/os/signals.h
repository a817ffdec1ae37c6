#pragma once

#include <sys/types.h>

#include <csignal>

#include "os/descriptor.h"

namespace nvmend {

/// While it lives, the signals that end a build, and a child's end, arrive on a descriptor.
class SignalWatch {
 public:
  SignalWatch();
  SignalWatch(const SignalWatch&) = delete;
  SignalWatch& operator=(const SignalWatch&) = delete;
  ~SignalWatch() { restore(); }

  int descriptor() const { return descriptor_.number(); }
  /// Passes on what has arrived, but for what the terminal sent to the whole process group. Gives
  /// SIGWINCH if the terminal has changed its size, else 0.
  int forward_to(pid_t child);
  /// The last signal that asked us to stop, or 0.
  int received() const { return received_; }
  /// Puts signals back as our caller left them.
  void restore() const;

 private:
  sigset_t previous_mask_{};
  sighandler_t previous_child_action_;
  Descriptor descriptor_;
  int received_ = 0;
};

[[noreturn]] void die_by(int signal);

}  // namespace nvmend
