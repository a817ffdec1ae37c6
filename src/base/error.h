#pragma once

#include <stdexcept>

namespace nvmend {

/// The one exception type. Its text is a whole message for the user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace nvmend
