#include "os/channel.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>

namespace nvmend {

std::string read_waiting(Descriptor& reader) {
  std::array<char, 16384> buffer;
  const ssize_t size = reader ? read(reader.number(), buffer.data(), buffer.size()) : 0;
  if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) {
    reader = Descriptor();
  }
  return {buffer.data(), static_cast<size_t>(std::max<ssize_t>(size, 0))};
}

Channel open_pipe() {
  std::array<int, 2> ends{-1, -1};
  const int result = pipe2(ends.data(), O_CLOEXEC);
  Channel channel{Descriptor::checked(result < 0 ? result : ends[0], "open a pipe"), Descriptor(ends[1])};
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return channel;
}

Channel open_channel_like(int stream) {
  termios mode{};
  if (tcgetattr(stream, &mode) != 0) {
    return open_pipe();
  }
  Descriptor reader(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK));
  const char* name = reader && unlockpt(reader.number()) == 0 ? ptsname(reader.number()) : nullptr;
  Descriptor writer(name != nullptr ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1);
  if (!writer) {
    return open_pipe();
  }
  mode.c_oflag &= ~OPOST;  // The real terminal turns \n into \r\n, once.
  tcsetattr(writer.number(), TCSANOW, &mode);
  copy_window_size(stream, writer.number());
  return {std::move(reader), std::move(writer)};
}

void copy_window_size(int from, int to) {
  winsize size{};
  if (ioctl(from, TIOCGWINSZ, &size) == 0) {
    ioctl(to, TIOCSWINSZ, &size);
  }
}

}  // namespace nvmend
