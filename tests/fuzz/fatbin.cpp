#include "../unit/fake_facts.h"
#include "targets.h"
#include "toolchain/linked_code.h"

namespace nvmend::fuzz {

void fatbin(std::string_view bytes) {
  const Yaml object{.kind = Yaml::Kind::scalar, .key = "k.o", .scalar = std::string(bytes)};
  const Yaml files{.kind = Yaml::Kind::map, .key = "files", .children = {object}};
  FakeFacts facts(Yaml{.kind = Yaml::Kind::map, .children = {files}});
  require(common_targets({"k.o", "k.o"}, facts) == common_targets({"k.o"}, facts), "a file agrees with itself");
}

}  // namespace nvmend::fuzz
