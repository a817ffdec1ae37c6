#include "ptx/lower.h"
#include "targets.h"

namespace nvmend::fuzz {

void ptx(std::string_view bytes) {
  static const Words families = nvmend::ptx::family_names();
  const std::string lowered = nvmend::ptx::lower(bytes, families);
  require(std::ranges::count(lowered, '\n') == std::ranges::count(bytes, '\n'), "every statement stays on its line");
  require(lowered == bytes || nvmend::ptx::lower(bytes, {}) == bytes, "with no family chosen, nothing changes");
}

}  // namespace nvmend::fuzz
