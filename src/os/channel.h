#pragma once

#include "os/descriptor.h"

namespace nvmend {

/// Carries a child's output to us. Reading never blocks.
struct Channel {
  Descriptor reader;
  Descriptor writer;
};

/// What one read gives; empty if nothing waits. At the end it closes the reader.
std::string read_waiting(Descriptor& reader);

Channel open_pipe();
/// A terminal of the same size if `stream` is one, so that compilers keep their colours; else a pipe.
Channel open_channel_like(int stream);
/// Does nothing unless both are terminals.
void copy_window_size(int from, int to);

}  // namespace nvmend
