#include "mend/outer_cache.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/embedded.h"
#include "os/descriptor.h"
#include "os/programs.h"
#include "toolchain/places.h"

namespace nvmend {
namespace {

/// Everything besides the command and the sources that decides what nvmend makes of them.
std::string fingerprint(const Invocation& invocation, Facts& facts) {
  const Settings& settings = facts.settings();
  const Machine machine = facts.machine();
  Words parts{NVMEND_VERSION,
              file_stamp(real_path(invocation.nvcc().path)),
              facts.toolkit().version.text(),
              gpu_names(machine.gpus),
              machine.driver ? machine.driver->text() : "",
              std::string(name_of(settings.mend)),
              settings.local_targets ? "local" : "",
              settings.environment.get("CUDAHOSTCXX"),
              settings.environment.get("NVCC_CCBIN"),
              settings.environment.get("NVCC_PREPEND_FLAGS"),
              settings.environment.get("NVCC_APPEND_FLAGS")};
  for (const EmbeddedFile& file : embedded_files()) {
    parts.push_back(hash_of(file.text));
  }
  append(parts, settings.disabled_rules);
  for (const std::string& file : settings.rule_files) {
    parts.push_back(read_file(file).value_or(""));
  }
  for (const Path& compiler : find_installed("compilers", settings)) {
    parts.push_back(file_stamp(compiler));
  }
  return hash_of(join(parts, "\n"));
}

}  // namespace

std::string calling_cache() {
  const Path parent = real_path(concat("/proc/", std::to_string(getppid()), "/exe"));
  return is_compiler_cache(parent) ? parent.filename() : "";
}

bool feeds_cache(const Invocation& invocation) {
  const Command& command = invocation.command();
  return command.tool == Tool::nvcc && command.phase() == Phase::preprocess && !calling_cache().empty();
}

void stamp_preprocessed(const Invocation& invocation, Outcome& outcome, Facts& facts) {
  // ccache preprocesses a file every time if one of its headers holds __TIME__. This program does, thanks to the next
  // line; and unlike a header written just now, it is old enough for ccache to trust.
  const std::string stamp =
      concat("\n# 1 \"", this_program().string(), "\"\n#pragma nvmend __TIME__ ", fingerprint(invocation, facts), "\n");
  if (invocation.command().writes_product_to_stdout()) {
    outcome.output += stamp;
  } else if (const Descriptor file{open(invocation.command().last_value(Option::output).value_or("").c_str(),
                                        O_WRONLY | O_APPEND | O_CLOEXEC)}) {
    write_all(file.number(), stamp);
  }
}

}  // namespace nvmend
