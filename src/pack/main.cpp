// A step of the build: `nvmend-pack NAME < YAML > PACKED`.

#include <unistd.h>

#include "os/descriptor.h"
#include "os/packed_yaml.h"

int main(int count, char** words) {
  try {
    const auto value = nvmend::Yaml::parse(nvmend::read_to_end(STDIN_FILENO), words[count - 1]);
    return nvmend::write_all(STDOUT_FILENO, nvmend::pack_yaml(value)) ? 0 : 1;
  } catch (const std::exception& error) {
    nvmend::write_all(STDERR_FILENO, error.what());
    return 1;
  }
}
