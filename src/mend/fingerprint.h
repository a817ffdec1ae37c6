#pragma once

#include <chrono>
#include <optional>

#include "os/yaml.h"
#include "store/include_scan.h"
#include "toolchain/live_facts.h"

namespace nvmend {

/// Tells whether a command would meet the same tools and files as before.
class Fingerprinter {
 public:
  /// `program` is the nvcc or gcc that runs the commands.
  Fingerprinter(Path program, LiveFacts& facts) : program_(std::move(program)), facts_(facts) {}

  /// Nothing if what the command reads cannot be told, or has changed since this call began.
  std::optional<std::string> of(const Command& command);
  /// Headers are otherwise taken to be as they were first seen.
  void look_again() { scan_.forget_changed(); }

 private:
  Words tool_stamps(const Command& command, const HostCompiler& host, const Yaml& knowledge);
  bool is_settled(const std::string& file) const;
  bool add_stamps(Words& parts, const Words& files) const;
  bool add_sources(Words& parts, const Words& names, const Words& folders, const Words& toolchain_folders);

  Path program_;
  LiveFacts& facts_;
  IncludeScan scan_;
  std::chrono::system_clock::time_point start_ = std::chrono::system_clock::now();
};

}  // namespace nvmend
