#include "store/include_scan.h"
#include "targets.h"

namespace nvmend::fuzz {

void directives(std::string_view bytes) {
  for (const std::string& name : read_directives(bytes).names) {
    require(!name.empty(), "an included file has a name");
  }
  require(has(read_directives(concat("#include <first.h>\n", bytes)).names, "first.h"),
          "what follows an include does not hide it");
}

}  // namespace nvmend::fuzz
