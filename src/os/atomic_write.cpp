#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "os/descriptor.h"
#include "os/private_files.h"

namespace nvmend {
namespace {

/// While it lives, a signal waits, so that it leaves no draft behind.
class SignalPause {
 public:
  SignalPause() {
    sigset_t pausing;
    sigfillset(&pausing);
    sigdelset(&pausing, SIGPIPE);
    sigdelset(&pausing, SIGXFSZ);  // `write_all` ignores these two.
    sigprocmask(SIG_BLOCK, &pausing, &previous_);
  }
  SignalPause(const SignalPause&) = delete;
  SignalPause& operator=(const SignalPause&) = delete;
  ~SignalPause() { sigprocmask(SIG_SETMASK, &previous_, nullptr); }

 private:
  sigset_t previous_{};
};

/// Closes the file, since a program cannot be run while it is open for writing.
bool fill(Descriptor file, std::string_view content, mode_t mode) {
  // NFS reports a full disk only when a descriptor is closed.
  return file && write_all(file.number(), content) && fchmod(file.number(), mode) == 0 &&
         close(dup(file.number())) == 0;
}

std::string path_of(const Descriptor& file) { return "/proc/self/fd/" + std::to_string(file.number()); }

bool put_in_place(const std::string& draft, const Path& file) {
  const bool is_done = std::rename(draft.c_str(), file.c_str()) == 0;
  if (!is_done) {
    unlink(draft.c_str());
  }
  return is_done;
}

/// The file has no name until it is whole, so that even SIGKILL leaves no half of it.
bool write_unnamed(const Path& file, std::string_view content, mode_t mode) {
  Descriptor writer(open((file.parent_path() / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600));
  const Descriptor unnamed(open(path_of(writer).c_str(), O_PATH | O_CLOEXEC));
  if (!unnamed || !fill(std::move(writer), content, mode)) {
    return false;
  }
  const auto name_it = [&](const std::string& name) {
    return linkat(AT_FDCWD, path_of(unnamed).c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
  };
  const std::string draft = concat(file.string(), ".", std::to_string(getpid()));
  return name_it(file) || (name_it(draft) && put_in_place(draft, file));
}

/// For NFS, and others that have no unnamed files.
bool write_named(const Path& file, std::string_view content, mode_t mode) {
  std::string draft = file.string() + ".XXXXXX";
  if (!fill(Descriptor(mkostemp(draft.data(), O_CLOEXEC)), content, mode)) {
    unlink(draft.c_str());
    return false;
  }
  return put_in_place(draft, file);
}

}  // namespace

bool write_file(const Path& file, std::string_view content, bool executable) {
  create_private_folders(file.parent_path());
  // A dependency file or PTX that is rewritten keeps the mode that the compiler gave it.
  struct stat old {};
  const bool keeps_mode = !executable && lstat(file.c_str(), &old) == 0 && S_ISREG(old.st_mode);
  const mode_t mode = keeps_mode ? (old.st_mode & 0666) | S_IRUSR : executable ? 0755 : 0644;
  const SignalPause pause;
  return write_unnamed(file, content, mode) || write_named(file, content, mode);
}

}  // namespace nvmend
