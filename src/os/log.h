#pragma once

#include <functional>
#include <string>

#include "base/text.h"

namespace nvmend {

/// The debug log. Switched off, it costs nothing.
class Log {
 public:
  Log() = default;
  /// `destination` is a file to append to, `stderr`, or empty for no log.
  explicit Log(const std::string& destination);

  explicit operator bool() const { return write_ != nullptr; }

  template <class... Parts>
  void operator()(const Parts&... parts) const {
    if (write_) {
      write_(concat(parts...));
    }
  }

 private:
  std::function<void(const std::string&)> write_;
};

}  // namespace nvmend
