#pragma once

#include <map>
#include <string>

#include "os/yaml.h"
#include "toolchain/facts.h"

namespace nvmend {

/// A machine as a rule's example describes it. Compilers are named `gcc-N`, and live in `/gcc-N`.
class FakeFacts final : public Facts {
 public:
  explicit FakeFacts(const Yaml& example);
  explicit FakeFacts(const std::string& example) : FakeFacts(Yaml::parse(example, "example")) {}

  Settings& changeable_settings() { return settings_; }

  const Settings& settings() const override { return settings_; }
  const Toolkit& toolkit() override { return toolkit_; }
  bool has_toolkit() override { return true; }
  std::vector<Toolkit> toolkits() override { return toolkits_; }
  std::vector<ToolkitVariable> toolkit_variables() override;
  bool can_compile_with(const Toolkit& toolkit) override;
  const Project& project() override { return project_; }
  RecordEntries recorded(Selection selection) override;
  RecordEntries recorded(std::string_view /*word*/) override { return {}; }
  std::map<std::string, RecordEntry> compiles_of(const Words& hashes) override;
  const Machine& probed_machine() override { return nothing_; }
  std::optional<HostCompiler> host_compiler(const std::string& name) override;
  const std::vector<HostCompiler>& spare_compilers() override { return spares_; }
  PairingResult test_compile(const HostCompiler& compiler, const Words& flags) override;
  std::optional<PyTorch> pytorch_of(const Path& python) override;
  std::optional<std::string> read(const Path& file) override;
  std::vector<Path> find(const std::string& pattern) override;
  Words strings_in(const Path& file, std::string_view marker) override;
  std::vector<ObjectFile> objects_in(const Path& file, Detail detail) override;
  bool builds_old_targets() override { return builds_old_targets_; }
  bool is_host_header(const Path& file) override;
  bool is_own_file(std::string_view path) const override { return path.starts_with("/shims"); }
  Path resolve(const Path& file) override { return file; }
  Words reach(const Words& files, const Words& /*folders*/) override { return files; }
  Path unpack(const FileTree& files) override;
  std::optional<Path> device_link(const Words& /*arguments*/, const Path& /*product*/) override { return "/linked.o"; }

 private:
  Settings settings_;
  Toolkit toolkit_;
  std::vector<Toolkit> toolkits_;
  Project project_;
  std::map<std::string, RecordEntry> compiles_;
  Words stale_objects_;
  int newest_gcc_ = 0;
  bool builds_old_targets_ = true;
  Machine nothing_;
  std::string host_;
  std::string processor_;
  Words broken_;
  std::vector<HostCompiler> spares_;
  std::map<std::string, std::string> files_;
};

}  // namespace nvmend
