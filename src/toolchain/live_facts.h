#pragma once

#include <map>

#include "store/include_scan.h"
#include "toolchain/facts.h"
#include "toolchain/real_nvcc.h"
#include "toolchain/survey.h"

namespace nvmend {

/// The facts for one call on the machine that nvmend runs on.
class LiveFacts final : public Facts {
 public:
  /// With no path in `nvcc`, the toolkit is the one that the rest of the build uses.
  LiveFacts(Survey& survey, RealNvcc nvcc) : survey_(survey), nvcc_(std::move(nvcc)), store_(survey.store()) {}
  explicit LiveFacts(Survey& survey, const Path& nvcc = {})
      : LiveFacts(survey, {.path = nvcc, .environment = survey.settings().environment}) {}

  /// For a call of the host compiler: the toolkit whose folders it names, or else that of the build.
  LiveFacts(Survey& survey, const Command& command);

  const Store& store() const { return store_; }
  Survey& survey() { return survey_; }

  const Settings& settings() const override { return survey_.settings(); }
  bool has_toolkit() override;
  /// Throws if there is none, or if nvcc does not answer like one.
  const Toolkit& toolkit() override;
  std::vector<Toolkit> toolkits() override { return survey_.toolkits(); }
  std::vector<ToolkitVariable> toolkit_variables() override { return survey_.variables(); }
  bool can_compile_with(const Toolkit& toolkit) override { return survey_.can_compile_with(toolkit); }
  const Project& project() override { return survey_.project(); }
  RecordEntries recorded(Selection selection) override { return survey_.record().read(selection); }
  RecordEntries recorded(std::string_view word) override { return survey_.record().read_mentioning(word); }
  std::map<std::string, RecordEntry> compiles_of(const Words& hashes) override {
    return find_compiles_of(hashes, store_);
  }
  const Machine& probed_machine() override { return survey_.probed_machine(); }
  std::optional<HostCompiler> host_compiler(const std::string& name) override { return survey_.host_compiler(name); }
  const std::vector<HostCompiler>& spare_compilers() override { return survey_.spare_compilers(); }
  PairingResult test_compile(const HostCompiler& compiler, const Words& flags) override;
  std::optional<PyTorch> pytorch_of(const Path& python) override {
    return find_pytorch(python, settings().environment);
  }
  std::optional<std::string> read(const Path& file) override { return read_file(file); }
  Path resolve(const Path& file) override { return real_path(file); }
  std::vector<Path> find(const std::string& pattern) override { return expand_pattern(pattern); }
  Words strings_in(const Path& file, std::string_view marker) override { return strings_after(file, marker); }
  std::vector<ObjectFile> objects_in(const Path& file, Detail detail) override { return read_objects(file, detail); }
  bool builds_old_targets() override;
  bool is_host_header(const Path& file) override;
  bool is_own_file(std::string_view path) const override { return store_.is_unpacked(path); }
  Words reach(const Words& files, const Words& folders) override;
  Path unpack(const FileTree& files) override;
  std::optional<Path> device_link(const Words& arguments, const Path& product) override;

  /// The build may have changed its toolkit since.
  void forget_toolkit() { toolkit_.reset(); }

  /// True if something that `unpack` gave has been deleted or replaced since. It is then there again.
  bool renew_unpacked();

 private:
  Survey& survey_;
  RealNvcc nvcc_;
  const Store& store_;
  Words named_folders_;
  IncludeScan scan_;
  std::map<Path, bool> host_folders_;
  std::optional<Toolkit> toolkit_;
  std::map<Path, std::pair<FileTree, std::string>> unpacked_;  ///< With the stamps of their files.
  std::map<Words, std::optional<Path>> device_links_;
  std::map<std::pair<Path, Words>, PairingResult> trials_;
};

}  // namespace nvmend
