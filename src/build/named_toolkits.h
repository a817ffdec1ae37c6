#pragma once

#include <optional>
#include <string>
#include <vector>

#include "toolchain/facts.h"

namespace nvmend {

/// What one variable says about the toolkit.
struct Naming {
  std::string variable;
  std::string value;
  std::optional<Toolkit> toolkit;  ///< The toolkit that was meant, if there is one.
  bool is_usable = false;          ///< Builds can use the value as it stands.
  bool leads_to_nvcc = false;      ///< Also where that nvcc does not tell which toolkit it is.
};

/// The variables that name a toolkit, the weightiest first and `PATH` last. A view stands for its toolkit.
std::vector<Naming> read_namings(const Settings& settings, const Store& store);

bool is_same_toolkit(const Toolkit& one, const Toolkit& other);
/// Such as "CUDA 12.4 (/opt/cuda)".
std::string describe(const Toolkit& toolkit);

}  // namespace nvmend
