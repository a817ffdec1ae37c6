#include "command/ptx_work.h"

namespace nvmend {

PtxWork PtxWork::of(const Command& command) {
  PtxWork work;
  for (const Argument& argument : command.all(Option::ptx_work)) {
    (argument.value.starts_with("lower=") ? work.lowerings : work.checked_targets)
        .emplace_back(after(argument.value, "="));
  }
  return work;
}

Words PtxWork::words() const {
  Words all;
  for (const std::string& family : lowerings) {
    all.push_back(concat(ptx_work_prefix, "lower=", family));
  }
  for (const std::string& target : checked_targets) {
    all.push_back(concat(ptx_work_prefix, "check=", target));
  }
  return all;
}

}  // namespace nvmend
