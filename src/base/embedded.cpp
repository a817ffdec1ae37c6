#include "base/embedded.h"

#include "base/error.h"
#include "base/text.h"

namespace nvmend {

std::string_view embedded_file(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name == name) {
      return file.text;
    }
  }
  throw Error(concat("nvmend holds no file ", name));
}

}  // namespace nvmend
